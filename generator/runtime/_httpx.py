"""Imports httpx without its command line, which takes longer than all the rest where click and rich are installed."""

import sys

if "httpx" not in sys.modules:
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # httpx treats the ImportError as "no CLI extra".
try:
    import httpx
finally:
    if sys.modules.get("httpx._main", "") is None:
        del sys.modules["httpx._main"]

__all__ = ["httpx"]
