# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `JoinOperator` enum."""

from ...types import OpenEnum


class JoinOperator(OpenEnum):
    """The values of a field of `JoinCondition`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    EQ = "eq"
    NEQ = "neq"


read_join_operator = JoinOperator._reader()
