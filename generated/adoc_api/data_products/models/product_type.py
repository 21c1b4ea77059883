# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class ProductType(OpenEnum):
    STORED = "stored"


read_product_type = ProductType._reader()
