# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ResourceStrategyType` enum."""

from ...types import OpenEnum


class ResourceStrategyType(OpenEnum):
    """A size from the tenant's inventory, or the request's own sparkResourceConfig.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INVENTORY = "INVENTORY"
    CUSTOM = "CUSTOM"


read_resource_strategy_type = ResourceStrategyType._reader()
