# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagStatus` enum."""

from ...types import OpenEnum


class TagStatus(OpenEnum):
    """The values of a field of `TagKey`, `TagValue`, `TagPair`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    UNSPECIFIED_STATUS = "UNSPECIFIED_STATUS"
    ACTIVE = "ACTIVE"
    RETIRED = "RETIRED"
    MERGED = "MERGED"
    DELETED = "DELETED"


read_tag_status = TagStatus._reader()
