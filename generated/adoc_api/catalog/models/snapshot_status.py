# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class SnapshotStatus(OpenEnum):
    INITIALISED = "INITIALISED"
    FINALISING = "FINALISING"
    FINALISED = "FINALISED"
    DISMISSED = "DISMISSED"


read_snapshot_status = SnapshotStatus._reader()
