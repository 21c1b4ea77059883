"""The base of the objects that verbs return."""

from adoc_api import Client
from adoc_api.types import Model


class Handle(Model):
    """A model that can also act on what it describes. Subclasses name the model as their second base."""

    _api: Client

    def __init__(self, model: Model, api: Client) -> None:
        self.__dict__ = model.__dict__  # Taken over, not copied: a list makes thousands of these.
        self._api = api

    def _refresh(self, model: Model) -> None:
        vars(self).update(vars(model))

    def __hash__(self) -> int:
        return hash(vars(self).get("id"))
