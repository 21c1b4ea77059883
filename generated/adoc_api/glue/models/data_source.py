# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `DataSource` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .data_quality_glue_table import DataQualityGlueTable
from .glue_table import GlueTable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataSource(Model):
    """A table, in one of two forms.

    Attributes:
        glue_table: A table of the Glue Data Catalog.
        data_quality_glue_table: A table that a query may reshape before it is checked.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    glue_table: GlueTable | None = None
    data_quality_glue_table: DataQualityGlueTable | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.glue_table = (
            None if (value := rest.pop("GlueTable", None)) is None else GlueTable.from_dict(value, consume)
        )
        self.data_quality_glue_table = (
            None
            if (value := rest.pop("DataQualityGlueTable", None)) is None
            else DataQualityGlueTable.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.glue_table is not None:
                wire["GlueTable"] = self.glue_table.to_dict()
            if self.data_quality_glue_table is not None:
                wire["DataQualityGlueTable"] = self.data_quality_glue_table.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.glue_table = self.glue_table
        other.data_quality_glue_table = self.data_quality_glue_table
        other.additional_properties = self.additional_properties
