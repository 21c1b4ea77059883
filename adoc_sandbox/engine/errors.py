"""The engine's errors. Each message names its cause and is fit to show to the user."""

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.errors import PolicyFileError, unknown

__all__ = ["ConfigError", "DataError", "EngineError", "Refused", "unknown"]

#: The base of all the errors here.
EngineError = InvalidInputError
#: The sandbox's config is wrong.
ConfigError = PolicyFileError


class DataError(EngineError):
    """A data file cannot be read with certainty."""


class Refused(EngineError):
    """A marker, variable or rule does not fit the data, or asks for what the sandbox cannot emulate."""
