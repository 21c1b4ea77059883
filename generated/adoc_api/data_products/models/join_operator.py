# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class JoinOperator(OpenEnum):
    EQ = "eq"
    NEQ = "neq"


read_join_operator = JoinOperator._reader()
