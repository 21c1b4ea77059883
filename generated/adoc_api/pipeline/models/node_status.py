# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class NodeStatus(OpenEnum):
    ACTIVE = "ACTIVE"
    STALE = "STALE"
    DELETED = "DELETED"


read_node_status = NodeStatus._reader()
