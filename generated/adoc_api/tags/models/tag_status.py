# Written by `make generate` from the tags spec in openapi/. Do not edit.
from ...types import OpenEnum


class TagStatus(OpenEnum):
    UNSPECIFIED_STATUS = "UNSPECIFIED_STATUS"
    ACTIVE = "ACTIVE"
    RETIRED = "RETIRED"
    MERGED = "MERGED"
    DELETED = "DELETED"


read_tag_status = TagStatus._reader()
