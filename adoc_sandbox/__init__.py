"""A stateful stand-in for ADOC, AWS Glue Data Quality and the data product service, on real HTTP.

pytest imports this package at every start, for the plugin, so nothing loads until it is asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from adoc_sandbox.checking import FileReport, check, check_async
    from adoc_sandbox.faults import Fault
    from adoc_sandbox.request_log import LoggedRequest
    from adoc_sandbox.sandbox import Sandbox

__all__ = ["Fault", "FileReport", "LoggedRequest", "Sandbox", "check", "check_async"]

_MODULES = {
    "Fault": "faults",
    "LoggedRequest": "request_log",
    "Sandbox": "sandbox",
    "FileReport": "checking",
    "check": "checking",
    "check_async": "checking",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from adoc_api.extras import needs

    with needs("sandbox"):
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
