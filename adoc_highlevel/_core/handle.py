"""The base of the objects that verbs return."""

from typing import Any, Generic, Self, TypeVar

from adoc_api import Client
from adoc_api.types import Model

T = TypeVar("T")


class Handle(Model):
    """A model that can also act on what it describes.

    A subclass names the model as its second base and has empty `__slots__`, which keeps long lists small.
    """

    __slots__ = ()
    _api: Client
    _extras: dict[str, Any]

    @classmethod
    def _from_model(cls, model: Model, api: Client) -> Self:
        """Make a handle that has the model's fields and acts through `api`."""
        handle = cls.__new__(cls)
        model._copy_to(handle)
        handle._api = api
        return handle

    def _refresh(self, model: Model) -> None:
        """Take the fields of a newer copy of the model."""
        model._copy_to(self)

    def __hash__(self) -> int:
        return hash(getattr(self, "id", None))


class Extra(Generic[T]):
    """A field of a handle that its model lacks. It is None until it is set."""

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, handle: Handle, _: type | None = None) -> T | None:
        extras: dict[str, T | None] = getattr(handle, "_extras", {})
        return extras.get(self._name)

    def __set__(self, handle: Handle, value: T | None) -> None:
        handle._extras = {**getattr(handle, "_extras", {}), self._name: value}
