# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class ExecutionMode(OpenEnum):
    MANUAL = "MANUAL"
    SCHEDULED = "SCHEDULED"
    WEBHOOK = "WEBHOOK"
    API = "API"


read_execution_mode = ExecutionMode._reader()
