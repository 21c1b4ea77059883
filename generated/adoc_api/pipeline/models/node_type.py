# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class NodeType(OpenEnum):
    """A FUNCTIONAL node is a job."""

    ASSET = "ASSET"
    FUNCTIONAL = "FUNCTIONAL"


read_node_type = NodeType._reader()
