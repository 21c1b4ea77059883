# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class ResourceStrategyType(OpenEnum):
    """A size from the tenant's inventory, or the request's own sparkResourceConfig."""

    INVENTORY = "INVENTORY"
    CUSTOM = "CUSTOM"


read_resource_strategy_type = ResourceStrategyType._reader()
