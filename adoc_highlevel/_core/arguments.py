"""Reads the arguments of verbs, and refuses the wrong ones before any request."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, Protocol, SupportsIndex, TypeVar, cast, overload

from adoc_api.errors import InvalidInputError

T = TypeVar("T")


class Identified(Protocol):
    """Anything that has an id, such as a handle or a model."""

    @property
    def id(self) -> int:
        """The id that the server gave it."""


#: An id, a name or uid, or the thing itself.
Ref = int | str | Identified

#: For each kind of thing, its service and the models that describe one. They are imported only when needed.
_MODELS = {
    "asset": ("catalog", ["Asset"]),
    "datasource": ("catalog", ["Datasource"]),
    "execution": ("catalog", ["Execution"]),
    "policy": ("catalog", ["Policy"]),
    "pipeline": ("pipeline", ["Pipeline", "PipelineListing"]),
    "run": ("pipeline", ["PipelineRun"]),
    "span": ("pipeline", ["Span"]),
}


def id_or_name(kind: str, ref: object) -> int | str:
    """Return the id or the name that an argument stands for.

    Args:
        kind: What the argument must name, such as "policy".
        ref: An id, a name, or the thing itself.

    Raises:
        InvalidInputError: It is none of these. A thing of another kind is refused: its id would name something else.
    """
    if isinstance(ref, str) and ref:
        return ref
    if hasattr(ref, "__index__") and not isinstance(ref, bool):
        return int(cast(SupportsIndex, ref))
    if _is_of_kind(ref, kind):
        return cast(Identified, ref).id
    shown = repr(ref) if isinstance(ref, str | float | bool | None) else f"a {type(ref).__name__}"
    raise InvalidInputError(f"{shown} does not name any {kind}")


def _is_of_kind(ref: object, kind: str) -> bool:
    """A class that is not a model, such as `Executor`, states its kind in `_ref_kind`."""
    if getattr(ref, "_ref_kind", None) == kind:
        return True
    service, names = _MODELS.get(kind, ("", []))
    return any(isinstance(ref, getattr(import_module(f"adoc_api.{service}.models"), name)) for name in names)


def id_of(kind: str, ref: object) -> int:
    """Like `id_or_name`, for the kinds that have no names, so that digits in a string can only be an id."""
    found = id_or_name(kind, ref)
    if isinstance(found, str) and not found.isdecimal():
        raise InvalidInputError(f"The {kind} id must be a number, not {found!r}")
    return int(found)


@overload
def as_list(values: Iterable[T] | None) -> list[T]: ...
@overload
def as_list(values: object) -> list[Any]: ...
def as_list(values: object) -> list[Any]:
    """Return a list, where one value alone counts as a list of one."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    return [] if values is None else [values]


def require_type(name: str, value: object, *classes: type) -> None:
    """Raise `InvalidInputError`, naming the argument, unless its value is an instance of one of the classes."""
    if not isinstance(value, classes):
        wanted = " or ".join(one.__name__ for one in classes)
        raise InvalidInputError(f"{name} must be of type {wanted}, not {type(value).__name__}")
