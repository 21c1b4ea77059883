"""What a call on many assets reports."""

from __future__ import annotations

import attrs

from adoc_api.errors import AdocError

#: An error's message names this many of the assets that failed. Its `result` has them all.
_FAILURES_SHOWN = 3


@attrs.frozen
class AssetFailure:
    """One asset that a call on many assets could not deal with.

    Attributes:
        asset: The asset's uid, or its id if only that was given.
        error: Why it failed.
    """

    asset: str | int
    error: AdocError


@attrs.frozen
class TaggingResult:
    """What `tag_assets` or `untag_assets` did. Each asset is in one of the lists, in the order given.

    An asset is named by its uid, or by its id if only that was given.

    Attributes:
        changed: The assets whose tags were changed.
        unchanged: The assets that were already as asked.
        failures: The assets that failed, each with its error. Such an asset may have had some of its tags changed.
    """

    changed: list[str | int]
    unchanged: list[str | int]
    failures: list[AssetFailure]

    def __str__(self) -> str:
        return f"{len(self.changed):,} changed, {len(self.unchanged):,} unchanged, {len(self.failures):,} failed"


class TaggingError(AdocError):
    """Some assets could not be tagged or untagged. The others were, and the call is safe to repeat.

    Attributes:
        result: What happened to each asset.
    """

    def __init__(self, result: TaggingResult) -> None:
        shown = [f"{failure.asset}: {failure.error}" for failure in result.failures[:_FAILURES_SHOWN]]
        if others := len(result.failures) - len(shown):
            shown.append(f"and {others:,} more")
        super().__init__(f"Assets: {result}. {'; '.join(shown)}")
        self.result = result
