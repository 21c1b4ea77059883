# Written by `make generate` from generator/runtime/lazy.py. Do not edit.
"""Package attributes that are imported on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy_names(
    namespace: dict[str, Any], origins: dict[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """Return a package's `__getattr__` and `__dir__`. An origin is `module` or `module:attribute`."""

    def find(name: str) -> Any:
        if name not in origins:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        path, _, attribute = origins[name].partition(":")
        module = import_module(path, namespace["__name__"])
        namespace[name] = getattr(module, attribute) if attribute else module
        return namespace[name]

    return find, lambda: sorted({*namespace, *origins})
