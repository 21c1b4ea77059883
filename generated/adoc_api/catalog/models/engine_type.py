# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class EngineType(OpenEnum):
    SPARK = "SPARK"
    JDBC_SQL = "JDBC_SQL"
    POD = "POD"


read_engine_type = EngineType._reader()
