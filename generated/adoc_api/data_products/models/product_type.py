# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ProductType` enum."""

from ...types import OpenEnum


class ProductType(OpenEnum):
    """The values of a field of `SchemaDetails`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    STORED = "stored"


read_product_type = ProductType._reader()
