"""Makes Sail compute what Spark computes.

Sail reads Spark SQL, but left alone it truncates decimal quotients, mistypes a `CASE` and more, all without an error.
So each expression is rewritten with Spark's implicit conversions spelled out, and a function that has not been
compared with Spark is refused. The reference is Spark 4 with ANSI mode off: tests/integrations/spark holds the proof.
"""

from .expressions import OutputColumn, Rewriter, syntax_problem
from .values import UnsupportedSqlError, Value, is_unsupported

__all__ = ["OutputColumn", "Rewriter", "UnsupportedSqlError", "Value", "is_unsupported", "syntax_problem"]
