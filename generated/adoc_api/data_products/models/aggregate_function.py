# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `AggregateFunction` enum."""

from ...types import OpenEnum


class AggregateFunction(OpenEnum):
    """The values of a field of `Aggregation`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SUM = "sum"
    SUM_DISTINCT = "sum_distinct"
    AVG = "avg"
    MIN = "min"
    MAX = "max"
    COUNT = "count"
    COUNT_DISTINCT = "count_distinct"
    COLLECT_LIST = "collect_list"
    COLLECT_SET = "collect_set"
    FIRST = "first"
    LAST = "last"


read_aggregate_function = AggregateFunction._reader()
