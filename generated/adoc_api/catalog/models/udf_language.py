# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfLanguage` enum."""

from ...types import OpenEnum


class UdfLanguage(OpenEnum):
    """The values of a field of `UdfDefinition`, `UdfPackage`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SCALA = "SCALA"
    JAVA = "JAVA"
    PYTHON = "PYTHON"
    JAVASCRIPT = "JAVASCRIPT"
    EXPRESSION = "EXPRESSION"


read_udf_language = UdfLanguage._reader()
