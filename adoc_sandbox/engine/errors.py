"""The engine's errors. Each message names its cause and is fit to show to the user."""

from adoc_api.errors import InvalidInputError


class DataError(InvalidInputError):
    """A data file cannot be read with certainty."""


class Refused(InvalidInputError):
    """A marker, variable or rule does not fit the data, or asks for what the sandbox cannot emulate."""
