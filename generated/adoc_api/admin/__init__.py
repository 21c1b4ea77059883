# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.admin import get_build_details
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "get_build_details": ".api.admin.get_build_details",
            "models": ".models",
        },
    )

__all__ = [
    "get_build_details",
    "models",
]
