"""The helpers of `adoc_sandbox.data_products`, under their shorter name."""

from .data_products import CUSTOMER_SPEND, CUSTOMERS, ORDERS, environ, rows

__all__ = ["CUSTOMERS", "CUSTOMER_SPEND", "ORDERS", "environ", "rows"]
