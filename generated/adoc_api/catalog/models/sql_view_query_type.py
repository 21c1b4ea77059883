# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class SqlViewQueryType(OpenEnum):
    SQL_QUERY = "SQL_QUERY"
    FILTER = "FILTER"
    AGGREGATION_PIPELINE = "AGGREGATION_PIPELINE"


read_sql_view_query_type = SqlViewQueryType._reader()
