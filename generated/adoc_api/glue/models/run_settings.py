# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RunSettings` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .data_source import DataSource
from .run_options import RunOptions


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunSettings(Model):
    """A part of `StartRunRequest`, `EvaluationRun`.

    Attributes:
        data_source: A table, in one of two forms.
        role: The IAM role that the run acts as.
        ruleset_names: At most 10 items.
        number_of_workers: The number of workers.
        timeout: In minutes.
        additional_data_sources: Other tables that the rules mention, by alias.
        additional_run_options: `AdditionalRunOptions` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    data_source: DataSource | None = None
    role: str | None = None
    """The IAM role that the run acts as."""
    ruleset_names: list[str] | None = None
    number_of_workers: int | None = None
    timeout: int | None = None
    """In minutes."""
    additional_data_sources: dict[str, DataSource] | None = None
    """Other tables that the rules mention, by alias."""
    additional_run_options: RunOptions | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.data_source = (
            None if (value := rest.pop("DataSource", None)) is None else DataSource.from_dict(value, consume)
        )
        self.role = rest.pop("Role", None)
        self.ruleset_names = rest.pop("RulesetNames", None)
        self.number_of_workers = rest.pop("NumberOfWorkers", None)
        self.timeout = rest.pop("Timeout", None)
        self.additional_data_sources = (
            None
            if (value := rest.pop("AdditionalDataSources", None)) is None
            else {key: DataSource.from_dict(item, consume) for key, item in value.items()}
        )
        self.additional_run_options = (
            None if (value := rest.pop("AdditionalRunOptions", None)) is None else RunOptions.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.data_source is not None:
                wire["DataSource"] = self.data_source.to_dict()
            if self.role is not None:
                wire["Role"] = self.role
            if self.ruleset_names is not None:
                wire["RulesetNames"] = self.ruleset_names
            if self.number_of_workers is not None:
                wire["NumberOfWorkers"] = self.number_of_workers
            if self.timeout is not None:
                wire["Timeout"] = self.timeout
            if self.additional_data_sources is not None:
                wire["AdditionalDataSources"] = {
                    key: item.to_dict() for key, item in self.additional_data_sources.items()
                }
            if self.additional_run_options is not None:
                wire["AdditionalRunOptions"] = self.additional_run_options.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.data_source = self.data_source
        other.role = self.role
        other.ruleset_names = self.ruleset_names
        other.number_of_workers = self.number_of_workers
        other.timeout = self.timeout
        other.additional_data_sources = self.additional_data_sources
        other.additional_run_options = self.additional_run_options
        other.additional_properties = self.additional_properties
