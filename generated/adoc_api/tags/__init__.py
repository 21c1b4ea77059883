# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.tags import add_tag_values, create_tag, search_tags
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "add_tag_values": ".api.tags.add_tag_values",
            "create_tag": ".api.tags.create_tag",
            "models": ".models",
            "search_tags": ".api.tags.search_tags",
        },
    )

__all__ = [
    "add_tag_values",
    "create_tag",
    "models",
    "search_tags",
]
