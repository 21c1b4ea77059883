# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `NodeType` enum."""

from ...types import OpenEnum


class NodeType(OpenEnum):
    """A FUNCTIONAL node is a job.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ASSET = "ASSET"
    FUNCTIONAL = "FUNCTIONAL"


read_node_type = NodeType._reader()
