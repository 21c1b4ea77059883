# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class Frequency(OpenEnum):
    HOURLY = "HOURLY"
    DAILY = "DAILY"
    WEEKLY = "WEEKLY"
    MONTHLY = "MONTHLY"
    QUARTERLY = "QUARTERLY"
    YEARLY = "YEARLY"


read_frequency = Frequency._reader()
