# Written by `make generate` from generator/runtime/types.py. Do not edit.
"""What generated models are built from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, ClassVar, Self

from .errors import InvalidInputError


class Model:
    """The base of every model. Unknown keys live in `additional_properties` and are sent back as they came."""

    # `_api` and `_extras` are for handles. A class can have only one base that adds slots, and that is its model.
    __slots__ = ("__weakref__", "_api", "_extras")

    __attrs_attrs__: ClassVar[tuple[Any, ...]]

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON."""
        raise NotImplementedError

    def _copy_to(self, other: Any) -> None:
        """Set each of this model's fields on another object."""
        raise NotImplementedError

    def _type_error(self, error: AttributeError | TypeError) -> InvalidInputError:
        """Name the field that made `to_dict` fail. Types are checked only then, so that a right call pays nothing."""
        name, culprit = type(self).__name__, getattr(error, "obj", self)
        for field in self.__attrs_attrs__:
            value = getattr(self, field.name)
            if value is culprit or (isinstance(value, list) and any(item is culprit for item in value)):
                return InvalidInputError(f"{name}.{field.name} takes {field.type}, not {type(culprit).__name__}")
        return InvalidInputError(f"{name} holds a value of the wrong type: {error}")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Model) or other.__attrs_attrs__ is not self.__attrs_attrs__:
            return NotImplemented
        return self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        # Unknown keys stay out: they may hold a secret that the spec has not marked.
        values = ((field.name, getattr(self, field.name)) for field in self.__attrs_attrs__ if field.repr)
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in values if value is not None)})"


class UnknownVariant:
    """A member of a tagged union that the spec does not list, such as a new kind of marker.

    Args:
        tag: The value that names the variant, kept as `tag`.
        data: The whole object as it came, kept as `data`.
    """

    def __init__(self, tag: str | None, data: Mapping[str, Any]) -> None:
        self.tag = tag
        self.data = dict(data)

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, as it came."""
        return dict(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UnknownVariant) and other.data == self.data

    def __repr__(self) -> str:
        return f"UnknownVariant({self.tag!r})"


class _UnionMeta(type):
    variants: tuple[type, ...]

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, cls.variants)

    def __subclasscheck__(cls, other: type) -> bool:
        return other is cls or issubclass(other, cls.variants)


class TaggedUnion(metaclass=_UnionMeta):
    """What a union of models is at run time. Like `A | B` it works with `isinstance`, but a call explains itself.

    Attributes:
        variants: The classes that a value may have.
    """

    variants: ClassVar[tuple[type, ...]] = ()

    def __new__(cls, *args: object, **kwargs: object) -> Self:
        """Raise a `TypeError` that names the variants."""
        names = ", ".join(variant.__name__ for variant in cls.variants if variant is not UnknownVariant)
        raise TypeError(
            f"{cls.__name__} is a union of types and cannot be called. "
            f"Build one of its variants and pass that, with nothing around it: {names}"
        )


class _Members(dict[Any, Any]):
    """Caches an enum's known members by value."""

    def __init__(self, enum: type[OpenEnum]) -> None:
        self.enum = enum

    def __missing__(self, value: Any) -> OpenEnum:
        member = self.enum(value)
        if member.is_known:
            self[value] = member
        return member


class OpenEnum(StrEnum):
    """An enum that also takes values which the spec does not list."""

    @classmethod
    def _reader(cls) -> Callable[[str], Self]:
        """Return a function that does what `cls(text)` does at a tenth of the cost, which counts in long lists."""
        return _Members(cls).__getitem__

    @classmethod
    def _missing_(cls, value: object) -> Self:
        member = str.__new__(cls, value)
        member._name_ = member._value_ = str(value)
        return member

    @property
    def is_known(self) -> bool:
        """Whether the spec lists this value."""
        return self._value_ in type(self)._value2member_map_

    def __repr__(self) -> str:
        name = type(self).__name__
        return f"{name}.{self._name_}" if self.is_known else f"{name}({self._value_!r})"

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return type(self), (self._value_,)
