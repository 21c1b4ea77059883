# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagKeyType` enum."""

from ...types import OpenEnum


class TagKeyType(OpenEnum):
    """The values of a field of `CreateTagRequest`, `TagKey`, `TagPair`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    UNSPECIFIED_TYPE = "UNSPECIFIED_TYPE"
    GOVERNED = "GOVERNED"
    USER = "USER"


read_tag_key_type = TagKeyType._reader()
