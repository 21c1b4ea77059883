# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetActivity` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetActivity(Model):
    """The answer of `get_asset_activity`.

    Attributes:
        comment_count: `commentCount` on the wire.
        up_vote_count: `upVoteCount` on the wire.
        down_vote_count: `downVoteCount` on the wire.
        upvoted: `upvoted` on the wire.
        downvoted: `downvoted` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    comment_count: int | None = None
    up_vote_count: int | None = None
    down_vote_count: int | None = None
    upvoted: bool | None = None
    downvoted: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.comment_count = rest.pop("commentCount", None)
        self.up_vote_count = rest.pop("upVoteCount", None)
        self.down_vote_count = rest.pop("downVoteCount", None)
        self.upvoted = rest.pop("upvoted", None)
        self.downvoted = rest.pop("downvoted", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.comment_count is not None:
            wire["commentCount"] = self.comment_count
        if self.up_vote_count is not None:
            wire["upVoteCount"] = self.up_vote_count
        if self.down_vote_count is not None:
            wire["downVoteCount"] = self.down_vote_count
        if self.upvoted is not None:
            wire["upvoted"] = self.upvoted
        if self.downvoted is not None:
            wire["downvoted"] = self.downvoted
        return wire

    def _copy_to(self, other: Any) -> None:
        other.comment_count = self.comment_count
        other.up_vote_count = self.up_vote_count
        other.down_vote_count = self.down_vote_count
        other.upvoted = self.upvoted
        other.downvoted = self.downvoted
        other.additional_properties = self.additional_properties
