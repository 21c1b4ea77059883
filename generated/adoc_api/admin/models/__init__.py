# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .build_details import BuildDetails
    from .error_detail import ErrorDetail
    from .error_response import ErrorResponse
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "BuildDetails": ".build_details:BuildDetails",
            "ErrorDetail": ".error_detail:ErrorDetail",
            "ErrorResponse": ".error_response:ErrorResponse",
        },
    )

__all__ = [
    "BuildDetails",
    "ErrorDetail",
    "ErrorResponse",
]
