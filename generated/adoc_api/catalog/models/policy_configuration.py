# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyConfiguration` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .row_storage import RowStorage
from .stored_rows import StoredRows


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyConfiguration(Model):
    """Whether and where the data plane stores the rows that pass and fail a policy.

    Attributes:
        rule_id: The policy's id.
        id: The id that the server gave it.
        categories_result_handling_config: `categoriesResultHandlingConfig` on the wire.
        categories_persistence_config: `categoriesPersistenceConfig` on the wire.
        persistence_folder_prefix: For data planes older than 26.3.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule_id: int
    """The policy's id."""
    id: int | None = None
    categories_result_handling_config: StoredRows | None = None
    categories_persistence_config: RowStorage | None = None
    persistence_folder_prefix: str | None = None
    """For data planes older than 26.3."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule_id = missing("PolicyConfiguration.ruleId") if (value := rest.pop("ruleId", None)) is None else value
        self.id = rest.pop("id", None)
        self.categories_result_handling_config = (
            None
            if (value := rest.pop("categoriesResultHandlingConfig", None)) is None
            else StoredRows.from_dict(value, consume)
        )
        self.categories_persistence_config = (
            None
            if (value := rest.pop("categoriesPersistenceConfig", None)) is None
            else RowStorage.from_dict(value, consume)
        )
        self.persistence_folder_prefix = rest.pop("persistenceFolderPrefix", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["ruleId"] = self.rule_id
            if self.id is not None:
                wire["id"] = self.id
            if self.categories_result_handling_config is not None:
                wire["categoriesResultHandlingConfig"] = self.categories_result_handling_config.to_dict()
            if self.categories_persistence_config is not None:
                wire["categoriesPersistenceConfig"] = self.categories_persistence_config.to_dict()
            if self.persistence_folder_prefix is not None:
                wire["persistenceFolderPrefix"] = self.persistence_folder_prefix
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule_id = self.rule_id
        other.id = self.id
        other.categories_result_handling_config = self.categories_result_handling_config
        other.categories_persistence_config = self.categories_persistence_config
        other.persistence_folder_prefix = self.persistence_folder_prefix
        other.additional_properties = self.additional_properties
