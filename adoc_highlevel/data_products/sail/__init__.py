"""Rewrites Spark SQL so that Sail computes what Spark computes.

Sail reads Spark SQL, but left alone it truncates decimal quotients, mistypes a `CASE` and more, all without an error.
So each expression is rewritten with Spark's implicit conversions spelled out, and a function that is not listed in
`functions.txt` is refused. The reference is Spark 4 with ANSI mode off. Nothing in this package calls an engine.
"""

from .parsing import expression_problem, syntax_problem
from .rewriter import OutputColumn, Rewriter
from .values import UnsupportedSqlError, Value, is_unsupported

__all__ = [
    "OutputColumn",
    "Rewriter",
    "UnsupportedSqlError",
    "Value",
    "expression_problem",
    "is_unsupported",
    "syntax_problem",
]
