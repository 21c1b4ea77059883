# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class ObservationMode(OpenEnum):
    SCHEDULED = "SCHEDULED"
    FIXED = "FIXED"


read_observation_mode = ObservationMode._reader()
