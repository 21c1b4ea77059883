# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class ObservationScope(OpenEnum):
    ALL = "ALL"
    NONE = "NONE"


read_observation_scope = ObservationScope._reader()
