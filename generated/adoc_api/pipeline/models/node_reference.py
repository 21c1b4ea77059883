# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `NodeReference` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class NodeReference(Model):
    """A job's input or output. Either an asset (source and asset_uid) or another job (jobUid).

    Attributes:
        source: The asset's uid up to its first dot.
        asset_uid: The rest of the asset's uid.
        job_uid: The job's uid.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    source: str | None = None
    """The asset's uid up to its first dot."""
    asset_uid: str | None = None
    """The rest of the asset's uid."""
    job_uid: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.source = rest.pop("source", None)
        self.asset_uid = rest.pop("asset_uid", None)
        self.job_uid = rest.pop("jobUid", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.source is not None:
            wire["source"] = self.source
        if self.asset_uid is not None:
            wire["asset_uid"] = self.asset_uid
        if self.job_uid is not None:
            wire["jobUid"] = self.job_uid
        return wire

    def _copy_to(self, other: Any) -> None:
        other.source = self.source
        other.asset_uid = self.asset_uid
        other.job_uid = self.job_uid
        other.additional_properties = self.additional_properties
