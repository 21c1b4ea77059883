# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `TagWriteMode` enum."""

from ...types import OpenEnum


class TagWriteMode(OpenEnum):
    """Which of a pipeline's two tag lists a request writes.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    TAGS = "TAGS"
    ASSOCIATIONS = "ASSOCIATIONS"


read_tag_write_mode = TagWriteMode._reader()
