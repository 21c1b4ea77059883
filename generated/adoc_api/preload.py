# Written by `make generate` from generator/runtime/preload.py. Do not edit.
"""Imports that must not be left to a background thread."""

import sys
from importlib.util import find_spec


def prepare_for_threads() -> None:
    """Call this in the program's own thread, before a background thread makes the first request.

    Where rich is installed, importing httpx draws a random number. That can be put back only while the program draws
    none, so httpx is then imported here.
    """
    if "httpx" not in sys.modules and "rich.style" not in sys.modules and find_spec("rich"):
        from . import _httpx  # noqa: F401
