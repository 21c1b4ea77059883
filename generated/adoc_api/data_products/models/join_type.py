# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `JoinType` enum."""

from ...types import OpenEnum


class JoinType(OpenEnum):
    """The values of a field of `JoinStep`, `PlainJoinStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INNER = "inner"
    LEFT = "left"
    RIGHT = "right"
    LEFT_ANTI = "left_anti"
    LEFT_SEMI = "left_semi"
    CROSS = "cross"
    SELF_JOIN = "self_join"
    OUTER = "outer"
    FULL = "full"
    FULLOUTER = "fullouter"


read_join_type = JoinType._reader()
