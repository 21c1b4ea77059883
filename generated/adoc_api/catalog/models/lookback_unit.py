# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class LookbackUnit(OpenEnum):
    MINUTES = "MINUTES"
    HOURS = "HOURS"


read_lookback_unit = LookbackUnit._reader()
