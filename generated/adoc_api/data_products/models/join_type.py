# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class JoinType(OpenEnum):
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
