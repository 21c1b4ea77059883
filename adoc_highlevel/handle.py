"""The base of the objects that verbs return."""

from typing import Self

from adoc_api import Client
from adoc_api.types import Model


class Handle(Model):
    """A model that can also act on what it describes. Subclasses name the model as their second base."""

    _api: Client

    @classmethod
    def of(cls, model: Model, api: Client) -> Self:
        """Turn a model into its handle, in place: a copy would cost a long list half as much again as decoding it."""
        model.__class__ = cls
        handle: Self = model  # type: ignore[assignment]
        handle._api = api
        return handle

    def _refresh(self, model: Model) -> None:
        for field in model.__attrs_attrs__:
            setattr(self, field.name, getattr(model, field.name))

    def __hash__(self) -> int:
        return hash(getattr(self, "id", None))
