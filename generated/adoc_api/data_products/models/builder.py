# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Builder` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .builder_input import BuilderInput
from .finalisers import Finalisers
from .resources import Resources
from .step import Step, read_step


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Builder(Model):
    """The request body of `put_builder`.

    Attributes:
        config: `config` on the wire.
        inputs: Each key is `input_` and the input's id, in lower case and with _ for each hyphen.
        transformations: The guide allows an empty list; the other source does not.
        finalisers: `finalisers` on the wire.
        preview: Try the steps on a few rows and write nothing.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    config: Resources
    inputs: dict[str, BuilderInput]
    """Each key is `input_` and the input's id, in lower case and with _ for each hyphen."""
    transformations: list[Step]
    """The guide allows an empty list; the other source does not."""
    finalisers: Finalisers
    preview: bool | None = None
    """Try the steps on a few rows and write nothing."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.config = (
            missing("Builder.config")
            if (value := rest.pop("config", None)) is None
            else Resources.from_dict(value, consume)
        )
        self.inputs = (
            {}
            if (value := rest.pop("inputs", None)) is None
            else {key: BuilderInput.from_dict(item, consume) for key, item in value.items()}
        )
        self.transformations = (
            [] if (value := rest.pop("transformations", None)) is None else [read_step(item) for item in value]
        )
        self.finalisers = (
            missing("Builder.finalisers")
            if (value := rest.pop("finalisers", None)) is None
            else Finalisers.from_dict(value, consume)
        )
        self.preview = rest.pop("preview", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["config"] = self.config.to_dict()
            wire["inputs"] = {key: item.to_dict() for key, item in self.inputs.items()}
            wire["transformations"] = [item.to_dict() for item in self.transformations]
            wire["finalisers"] = self.finalisers.to_dict()
            if self.preview is not None:
                wire["preview"] = self.preview
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.config = self.config
        other.inputs = self.inputs
        other.transformations = self.transformations
        other.finalisers = self.finalisers
        other.preview = self.preview
        other.additional_properties = self.additional_properties
