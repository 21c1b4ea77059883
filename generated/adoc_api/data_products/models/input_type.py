# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `InputType` enum."""

from ...types import OpenEnum


class InputType(OpenEnum):
    """The values of a field of `BuilderInput`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    DATA_OBJECT = "data_object"
    DATA_PRODUCT = "data_product"


read_input_type = InputType._reader()
