# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Finalisers` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .write_config import WriteConfig


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Finalisers(Model):
    """A part of `Builder`.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        enable_quality: `enable_quality` on the wire.
        write_config: The three lists belong to the mode `merge`, which needs them all.
        enable_profiling: `enable_profiling` on the wire.
        enable_classification: `enable_classification` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    enable_quality: bool
    write_config: WriteConfig
    enable_profiling: bool
    enable_classification: bool
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("Finalisers.input") if (value := rest.pop("input", None)) is None else value
        self.enable_quality = (
            missing("Finalisers.enable_quality") if (value := rest.pop("enable_quality", None)) is None else value
        )
        self.write_config = (
            missing("Finalisers.write_config")
            if (value := rest.pop("write_config", None)) is None
            else WriteConfig.from_dict(value, consume)
        )
        self.enable_profiling = (
            missing("Finalisers.enable_profiling") if (value := rest.pop("enable_profiling", None)) is None else value
        )
        self.enable_classification = (
            missing("Finalisers.enable_classification")
            if (value := rest.pop("enable_classification", None)) is None
            else value
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["enable_quality"] = self.enable_quality
            wire["write_config"] = self.write_config.to_dict()
            wire["enable_profiling"] = self.enable_profiling
            wire["enable_classification"] = self.enable_classification
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.enable_quality = self.enable_quality
        other.write_config = self.write_config
        other.enable_profiling = self.enable_profiling
        other.enable_classification = self.enable_classification
        other.additional_properties = self.additional_properties
