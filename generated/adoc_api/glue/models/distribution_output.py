# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `DistributionOutput` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .output_table import OutputTable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DistributionOutput(Model):
    """A part of `ProfileOutput`.

    Attributes:
        write_distribution_results_enabled: `WriteDistributionResultsEnabled` on the wire.
        catalog_table_config: Where a run writes one kind of output.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    write_distribution_results_enabled: bool | None = None
    catalog_table_config: OutputTable | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.write_distribution_results_enabled = rest.pop("WriteDistributionResultsEnabled", None)
        self.catalog_table_config = (
            None if (value := rest.pop("CatalogTableConfig", None)) is None else OutputTable.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.write_distribution_results_enabled is not None:
                wire["WriteDistributionResultsEnabled"] = self.write_distribution_results_enabled
            if self.catalog_table_config is not None:
                wire["CatalogTableConfig"] = self.catalog_table_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.write_distribution_results_enabled = self.write_distribution_results_enabled
        other.catalog_table_config = self.catalog_table_config
        other.additional_properties = self.additional_properties
