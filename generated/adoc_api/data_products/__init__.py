# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.builders import get_builder, get_builder_state, put_builder, run_builder
    from .api.jobs import get_compute, get_compute_log
    from .api.products import (
        get_data_object_schema,
        get_product,
        get_product_schema,
        get_product_validations,
        put_product_schema,
    )
    from .api.tokens import log_in, refresh_tokens
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "get_builder": ".api.builders.get_builder",
            "get_builder_state": ".api.builders.get_builder_state",
            "get_compute": ".api.jobs.get_compute",
            "get_compute_log": ".api.jobs.get_compute_log",
            "get_data_object_schema": ".api.products.get_data_object_schema",
            "get_product": ".api.products.get_product",
            "get_product_schema": ".api.products.get_product_schema",
            "get_product_validations": ".api.products.get_product_validations",
            "log_in": ".api.tokens.log_in",
            "models": ".models",
            "put_builder": ".api.builders.put_builder",
            "put_product_schema": ".api.products.put_product_schema",
            "refresh_tokens": ".api.tokens.refresh_tokens",
            "run_builder": ".api.builders.run_builder",
        },
    )

__all__ = [
    "get_builder",
    "get_builder_state",
    "get_compute",
    "get_compute_log",
    "get_data_object_schema",
    "get_product",
    "get_product_schema",
    "get_product_validations",
    "log_in",
    "models",
    "put_builder",
    "put_product_schema",
    "refresh_tokens",
    "run_builder",
]
