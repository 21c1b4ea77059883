"""The engine's errors. Each message names its cause and is fit to show to the user."""

from collections.abc import Iterable
from difflib import get_close_matches


class EngineError(ValueError):
    """The base of the errors below."""


class ConfigError(EngineError):
    """The sandbox's config is wrong."""


class DataError(EngineError):
    """A data file cannot be read with certainty."""


class Refused(EngineError):
    """A marker, variable or rule does not fit the data, or asks for what the sandbox cannot emulate."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not among the known ones."""
    names = list(known)
    if close := get_close_matches(str(name)[:100], names, 1, 0.7):
        return f"unknown {what} {name!r}; did you mean {close[0]!r}?"
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return f"unknown {what} {name!r}; " + (f"expected one of {listed}" if names else "there are none")
