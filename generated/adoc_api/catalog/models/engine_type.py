# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `EngineType` enum."""

from ...types import OpenEnum


class EngineType(OpenEnum):
    """The values of a field of `PolicyDefinition`, `PolicyExecutionRequest`, `Policy` and others.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SPARK = "SPARK"
    JDBC_SQL = "JDBC_SQL"
    POD = "POD"


read_engine_type = EngineType._reader()
