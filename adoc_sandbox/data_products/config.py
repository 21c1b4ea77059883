"""The config's `data_products` section. docs/data-products.md describes it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import UUID

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError
from adoc_highlevel.data_products.columns import service_schema
from adoc_highlevel.policies.files import settings
from adoc_highlevel.policies.files.errors import PolicyFileError, unknown

if TYPE_CHECKING:
    from adoc_sandbox.config import Config

ORG = "sandbox"
#: The shop's two data objects, and its product.
ORDERS = "00000000-0000-4000-8000-000000000001"
CUSTOMERS = "00000000-0000-4000-8000-000000000002"
CUSTOMER_SPEND = "00000000-0000-4000-8000-000000000003"

_SHOP_OBJECTS = {ORDERS: "lake.sales.orders", CUSTOMERS: "lake.sales.customers"}
_SHOP_SCHEMA = {"customer_id": "BIGINT", "spent": "DECIMAL", "orders": "BIGINT"}


@dataclass
class Product:
    """A product in the config. Each of its jobs takes at least `min_duration` seconds."""

    name: str
    schema: models.TableSchema | None
    min_duration: float = 0


@dataclass
class Section:
    """The whole section. `objects` and `products` are keyed by id."""

    org: str
    token_lifetime: int
    objects: dict[str, Path]
    products: dict[str, Product]


def read_section(config: Config) -> Section:
    """Read the section. A config that has the shop's assets also gets its data objects and product."""
    assets = config.assets()
    with settings.at("data_products"):
        given = settings.mapping(config.data_products or {}, ("org", "token_lifetime", "objects", "products"))
        lifetime = int(settings.number(given.get("token_lifetime", 18_000), "token_lifetime", 1))
        section = Section(settings.text(given.get("org", ORG), "org"), lifetime, {}, {})
        if all(uid in assets for uid in _SHOP_OBJECTS.values()):
            section.objects = {identifier: assets[uid] for identifier, uid in _SHOP_OBJECTS.items()}
            section.products[CUSTOMER_SPEND] = Product("customer-spend", service_schema(_SHOP_SCHEMA))
        for identifier, uid in _entries(given, "objects").items():
            with settings.at(f"objects.{identifier}"):
                if settings.text(uid, "asset") not in assets:
                    raise PolicyFileError(unknown("asset", uid, assets))
                section.objects[identifier] = assets[uid]
        for identifier, entry in _entries(given, "products").items():
            with settings.at(f"products.{identifier}"):
                section.products[identifier] = _product(identifier, entry)
    return section


def _entries(given: dict[str, Any], key: str) -> dict[str, Any]:
    with settings.at(key):
        return {_uuid(name): entry for name, entry in settings.mapping(given.get(key) or {}).items()}


def _uuid(name: str) -> str:
    try:
        return str(UUID(name))
    except ValueError:
        raise PolicyFileError(f"{name!r} is not a UUID") from None


def _product(identifier: str, entry: object) -> Product:
    given = settings.mapping(entry or {}, ("name", "schema", "min_duration"))
    duration = settings.number(given.get("min_duration", 0), "min_duration", 0, 86_400)
    product = Product(settings.text(given.get("name", identifier), "name"), None, duration)
    if "schema" in given:
        with settings.at("schema"):
            try:
                product.schema = service_schema(settings.mapping(given["schema"]))
            except InvalidInputError as error:
                raise PolicyFileError(str(error)) from None
    return product
