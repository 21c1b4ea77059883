"""For Airflow 3.3.1 and later: a connection type and its hook, a gate operator, and tracking of whole DAGs.

Each name loads on first use, and raises `MissingExtraError` then if Airflow is missing or is not a supported version.
Importing the package alone must do nothing, because every Airflow that starts imports it for `plugin` and `provider`.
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
            from .support import require_supported

            require_supported()
            return getattr(import_module(modules[name], __name__), name)
