# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class RunStatus(OpenEnum):
    STARTING = "STARTING"
    RUNNING = "RUNNING"
    STOPPING = "STOPPING"
    STOPPED = "STOPPED"
    SUCCEEDED = "SUCCEEDED"
    FAILED = "FAILED"
    TIMEOUT = "TIMEOUT"


read_run_status = RunStatus._reader()
