"""Data products. Submitted builders really run, through the code behind `Transformation.preview`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from adoc_sandbox.proxies import exemption

from .config import CUSTOMER_SPEND, CUSTOMERS, ORDERS
from .handlers import Handlers

if TYPE_CHECKING:
    from adoc_sandbox import Sandbox

__all__ = ["CUSTOMERS", "CUSTOMER_SPEND", "ORDERS", "Handlers", "environ", "rows"]


def environ(box: Sandbox) -> dict[str, str]:
    """Give the variables that point `DataProductClient()` at a sandbox.

    Args:
        box: A running sandbox.

    Returns:
        Names and values for `os.environ`.
    """
    return {
        "DATA_PRODUCTS_URL": box.url,
        "DATA_PRODUCTS_ORG": box.state.part(Handlers).section.org,
        "DATA_PRODUCTS_USER": box.access_key,
        "DATA_PRODUCTS_PASSWORD": box.secret_key,
        **exemption(),
    }


def rows(box: Sandbox, product_id: str) -> list[dict[str, Any]]:
    """Read what a product's jobs have written.

    Args:
        box: A running sandbox.
        product_id: The product.

    Returns:
        One dict for each row.

    Raises:
        KeyError: The sandbox has no such product.
    """
    return box.state.part(Handlers).rows(product_id)
