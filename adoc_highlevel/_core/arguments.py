"""Reads the arguments of verbs, and refuses the wrong ones before any request."""

from collections.abc import Iterable, Mapping
from typing import Protocol, SupportsIndex, TypeVar, cast

from adoc_api.errors import InvalidInputError

T = TypeVar("T")


class Identified(Protocol):
    @property
    def id(self) -> int: ...


#: An id, a name or uid, or the thing itself.
Ref = int | str | Identified

#: By class name, so that the check imports no model.
_KINDS = {
    "Asset": "asset",
    "Datasource": "datasource",
    "Execution": "execution",
    "Executor": "execution",
    "Pipeline": "pipeline",
    "PipelineRun": "run",
    "PipelineSummary": "pipeline",
    "Policy": "policy",
    "Span": "span",
}


def id_or_name(kind: str, ref: object) -> int | str:
    """A thing of another kind is refused, since its id would name something else."""
    if isinstance(ref, str) and ref:
        return ref
    if hasattr(ref, "__index__") and not isinstance(ref, bool):
        return int(cast(SupportsIndex, ref))
    if _KINDS.get(type(ref).__name__.removeprefix("Async")) == kind:
        return cast(Identified, ref).id
    shown = repr(ref) if isinstance(ref, str | float | bool | None) else f"a {type(ref).__name__}"
    raise InvalidInputError(f"{shown} does not name any {kind}")


def id_of(kind: str, ref: object) -> int:
    """For the kinds that have no names, so that digits in a string can only be an id."""
    found = id_or_name(kind, ref)
    if isinstance(found, str) and not found.isdecimal():
        raise InvalidInputError(f"The {kind} id must be a number, not {found!r}")
    return int(found)


def as_list(values: Iterable[T] | None) -> list[T]:
    """A list, where one value alone counts as a list of one."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    return [] if values is None else [cast(T, values)]


def require_type(name: str, value: object, *classes: type) -> None:
    if not isinstance(value, classes):
        wanted = " or ".join(one.__name__ for one in classes)
        raise InvalidInputError(f"{name} must be of type {wanted}, not {type(value).__name__}")


def check_options(taker: str, given: Mapping[str, object], known: type) -> None:
    """`**options` would swallow a mistyped keyword, so compare them with their TypedDict."""
    if unknown := given.keys() - known.__annotations__.keys():
        raise TypeError(f"{taker} takes {', '.join(known.__annotations__)}; not {', '.join(sorted(unknown))}")
