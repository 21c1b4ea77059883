# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class TagWriteMode(OpenEnum):
    """Which of a pipeline's two tag lists a request writes."""

    TAGS = "TAGS"
    ASSOCIATIONS = "ASSOCIATIONS"


read_tag_write_mode = TagWriteMode._reader()
