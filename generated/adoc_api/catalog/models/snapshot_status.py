# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SnapshotStatus` enum."""

from ...types import OpenEnum


class SnapshotStatus(OpenEnum):
    """The values of a field of `Snapshot`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INITIALISED = "INITIALISED"
    FINALISING = "FINALISING"
    FINALISED = "FINALISED"
    DISMISSED = "DISMISSED"


read_snapshot_status = SnapshotStatus._reader()
