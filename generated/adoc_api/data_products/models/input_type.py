# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class InputType(OpenEnum):
    DATA_OBJECT = "data_object"
    DATA_PRODUCT = "data_product"


read_input_type = InputType._reader()
