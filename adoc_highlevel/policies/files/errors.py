"""The error for a mistake in a policy file, and the wording for a name that is not known."""

from collections.abc import Iterable

from adoc_api.errors import InvalidInputError


class PolicyFileError(InvalidInputError):
    """A policy file, or the sandbox's config, is wrong. The message names the file, the key and the cause."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not among the known ones."""
    from difflib import get_close_matches

    names = list(known)
    if close := get_close_matches(str(name)[:100], names, 1, 0.7):
        return f"unknown {what} {name!r}; did you mean {close[0]!r}?"
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return f"unknown {what} {name!r}; " + (f"expected one of {listed}" if names else "there are none")
