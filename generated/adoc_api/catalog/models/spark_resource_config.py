# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SparkResourceConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .data_bricks_spark_resource_config import DataBricksSparkResourceConfig
from .dataproc_spark_resource_config import DataprocSparkResourceConfig
from .livy_spark_resource_config import LivySparkResourceConfig
from .yunikorn_spark_resource_config import YunikornSparkResourceConfig


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SparkResourceConfig(Model):
    """The compute to run on. Fill in the part for your kind of cluster.

    Attributes:
        yunikorn: `yunikorn` on the wire.
        livy: `livy` on the wire.
        databricks: `databricks` on the wire.
        dataproc: `dataproc` on the wire.
        additional_configuration: Spark properties.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    yunikorn: YunikornSparkResourceConfig | None = None
    livy: LivySparkResourceConfig | None = attrs.field(kw_only=True, default=None)
    databricks: DataBricksSparkResourceConfig | None = attrs.field(kw_only=True, default=None)
    dataproc: DataprocSparkResourceConfig | None = attrs.field(kw_only=True, default=None)
    additional_configuration: dict[str, str] | None = attrs.field(kw_only=True, default=None)
    """Spark properties."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.yunikorn = (
            None
            if (value := rest.pop("yunikorn", None)) is None
            else YunikornSparkResourceConfig.from_dict(value, consume)
        )
        self.livy = (
            None if (value := rest.pop("livy", None)) is None else LivySparkResourceConfig.from_dict(value, consume)
        )
        self.databricks = (
            None
            if (value := rest.pop("databricks", None)) is None
            else DataBricksSparkResourceConfig.from_dict(value, consume)
        )
        self.dataproc = (
            None
            if (value := rest.pop("dataproc", None)) is None
            else DataprocSparkResourceConfig.from_dict(value, consume)
        )
        self.additional_configuration = rest.pop("additionalConfiguration", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.yunikorn is not None:
                wire["yunikorn"] = self.yunikorn.to_dict()
            if self.livy is not None:
                wire["livy"] = self.livy.to_dict()
            if self.databricks is not None:
                wire["databricks"] = self.databricks.to_dict()
            if self.dataproc is not None:
                wire["dataproc"] = self.dataproc.to_dict()
            if self.additional_configuration is not None:
                wire["additionalConfiguration"] = self.additional_configuration
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.yunikorn = self.yunikorn
        other.livy = self.livy
        other.databricks = self.databricks
        other.dataproc = self.dataproc
        other.additional_configuration = self.additional_configuration
        other.additional_properties = self.additional_properties
