# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class UdfLanguage(OpenEnum):
    SCALA = "SCALA"
    JAVA = "JAVA"
    PYTHON = "PYTHON"
    JAVASCRIPT = "JAVASCRIPT"
    EXPRESSION = "EXPRESSION"


read_udf_language = UdfLanguage._reader()
