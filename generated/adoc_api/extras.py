# Written by `make generate` from generator/runtime/extras.py. Do not edit.
"""A one-line error for an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import MissingExtraError


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wrap the imports that the named extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"This needs {error.name}, from adoc-client's '{extra}' extra: in the project's folder, "
            f'run pip install ".[{extra}]"'
        ) from None
