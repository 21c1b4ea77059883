# Written by `make generate` from the tags spec in openapi/. Do not edit.
from ...types import OpenEnum


class TagKeyType(OpenEnum):
    UNSPECIFIED_TYPE = "UNSPECIFIED_TYPE"
    GOVERNED = "GOVERNED"
    USER = "USER"


read_tag_key_type = TagKeyType._reader()
