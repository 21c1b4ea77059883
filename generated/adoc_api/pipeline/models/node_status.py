# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `NodeStatus` enum."""

from ...types import OpenEnum


class NodeStatus(OpenEnum):
    """The values of a field of `GraphNode`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ACTIVE = "ACTIVE"
    STALE = "STALE"
    DELETED = "DELETED"


read_node_status = NodeStatus._reader()
