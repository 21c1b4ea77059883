# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SqlViewQueryType` enum."""

from ...types import OpenEnum


class SqlViewQueryType(OpenEnum):
    """The values of a field of `SqlView`, `SqlViewQuery`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SQL_QUERY = "SQL_QUERY"
    FILTER = "FILTER"
    AGGREGATION_PIPELINE = "AGGREGATION_PIPELINE"


read_sql_view_query_type = SqlViewQueryType._reader()
