"""Airflow 3: a connection type and hook, a gate operator, and tracking of whole DAGs.

Names load on first use, because Airflow imports this package for `provider` while it is still starting up itself.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["AdocGateOperator", "AdocHook", "track_dag"]

if TYPE_CHECKING:
    from .hook import AdocHook
    from .operator import AdocGateOperator
    from .tracking import track_dag
else:

    def __getattr__(name: str) -> object:
        from adoc_api.extras import needs

        modules = {"AdocGateOperator": ".operator", "AdocHook": ".hook", "track_dag": ".tracking"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with needs("airflow"):
            return getattr(import_module(modules[name], __name__), name)
