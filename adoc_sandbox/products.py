"""The helpers of `adoc_sandbox.data_products`, under their shorter name."""

from .data_products import CUSTOMER_SPEND, CUSTOMERS, ORDERS, Handlers, environ, rows

__all__ = ["CUSTOMERS", "CUSTOMER_SPEND", "ORDERS", "Handlers", "environ", "rows"]
