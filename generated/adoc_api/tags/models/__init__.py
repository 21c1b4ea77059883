# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .add_values_request import AddValuesRequest
    from .create_tag_request import CreateTagRequest
    from .tag import Tag
    from .tag_key import TagKey
    from .tag_key_type import TagKeyType
    from .tag_page import TagPage
    from .tag_pair import TagPair
    from .tag_service_error import TagServiceError
    from .tag_status import TagStatus
    from .tag_value import TagValue
    from .tag_value_list import TagValueList
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "AddValuesRequest": ".add_values_request:AddValuesRequest",
            "CreateTagRequest": ".create_tag_request:CreateTagRequest",
            "Tag": ".tag:Tag",
            "TagKey": ".tag_key:TagKey",
            "TagKeyType": ".tag_key_type:TagKeyType",
            "TagPage": ".tag_page:TagPage",
            "TagPair": ".tag_pair:TagPair",
            "TagServiceError": ".tag_service_error:TagServiceError",
            "TagStatus": ".tag_status:TagStatus",
            "TagValue": ".tag_value:TagValue",
            "TagValueList": ".tag_value_list:TagValueList",
        },
    )

__all__ = [
    "AddValuesRequest",
    "CreateTagRequest",
    "Tag",
    "TagKey",
    "TagKeyType",
    "TagPage",
    "TagPair",
    "TagServiceError",
    "TagStatus",
    "TagValue",
    "TagValueList",
]
