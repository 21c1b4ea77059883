"""One run, gathered to be looked at: its span tree, lineage, events and quality results."""

from typing import TYPE_CHECKING

from adoc_api.lazy import lazy_names

if TYPE_CHECKING:
    from .view import RunView, gather
else:
    __getattr__, __dir__ = lazy_names(globals(), {"RunView": ".view:RunView", "gather": ".view:gather"})

__all__ = ["RunView", "gather"]
