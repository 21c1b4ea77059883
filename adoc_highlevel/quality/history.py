"""How the quality of a policy's data, or of a Glue table, has fared over time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, overload

import attrs

from .._core.flat_rows import cell_text, joined
from .._core.jsonable import jsonable
from . import chart, trend
from .flat_rows import RULE, rules_of
from .history_entry import ENTRY, HistoryEntry
from .report import QualityReport

if TYPE_CHECKING:
    import pandas

_UNKNOWN_TIME = datetime.max.replace(tzinfo=UTC)


class QualityHistory(Sequence[HistoryEntry]):
    """A list of executions, oldest first. `str()` sums it up, and a notebook shows it as a chart and a table.

    An execution of a range of time stands at the start of that range, and any other at its own time. A backfill is
    therefore in the order of its days, in whatever order they ran.

    Args:
        name: The name of the policy or table.
        entries: The executions, in any order.

    Attributes:
        name: The name of the policy or table.

    Example:
        history = adoc.get_policy("orders-quality").history(since="30d")
        print([entry.slice for entry in history.failed])
    """

    def __init__(self, name: str, entries: Iterable[HistoryEntry]) -> None:
        self.name = name
        by_time = sorted(entries, key=lambda entry: entry.time or _UNKNOWN_TIME)
        self._entries = sorted(
            _mark_superseded(by_time), key=lambda entry: entry.slice_start or entry.time or _UNKNOWN_TIME
        )

    @overload
    def __getitem__(self, index: int) -> HistoryEntry: ...
    @overload
    def __getitem__(self, index: slice) -> list[HistoryEntry]: ...
    def __getitem__(self, index: int | slice) -> HistoryEntry | list[HistoryEntry]:
        return self._entries[index]

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def failed(self) -> list[HistoryEntry]:
        """The executions that a gate would block. Those whose slice was checked again later have `superseded` set."""
        return [entry for entry in self._entries if entry.passed is False]

    def to_pandas(self, *, rules: bool = False) -> pandas.DataFrame:
        """Give the history as a DataFrame.

        Args:
            rules: Give a row for each rule of each execution, with the execution's `time` and `slice`.

        Returns:
            By default, a row for each execution.

        Raises:
            MissingExtraError: pandas is not installed.
        """
        if not rules:
            return ENTRY.to_pandas(self._entries)
        owners = ENTRY.to_pandas(entry for entry in self._entries for _ in entry.check.rules)
        return owners[["time", "slice"]].join(RULE.to_pandas(rules_of(entry.check for entry in self._entries)))

    def to_dict(self) -> dict[str, Any]:
        """Give the history as values that strict JSON can hold.

        Returns:
            A dict with `name` and `entries`. An entry has the columns of `to_pandas`, and `rules` as in a report.
        """
        checks = QualityReport([entry.check for entry in self._entries]).to_dict()["checks"]
        entries = [
            {**jsonable(ENTRY.of(entry)), "failed_rules": entry.failed_rules, "rules": check["rules"]}
            for entry, check in zip(self._entries, checks, strict=True)
        ]
        return {"name": self.name, "entries": entries}

    def to_html(self) -> str:
        """Give the history as a page.

        Returns:
            One HTML page with a chart and tables, which loads nothing else.
        """
        return chart.page(self.name, self._entries)

    def __str__(self) -> str:
        lines = [f"{cell_text(self.name)}: {trend.headline(self._entries)}"]
        if self._entries:
            lines.append("".join(mark.character for mark in trend.trend_line(self._entries)))
        for entry in self.failed:
            why = cell_text(joined(entry.failed_rules) or entry.check.reason)
            lines.append(f"{trend.label(entry)}  {cell_text(entry.status)}  {why}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<QualityHistory of {self.name!r}: {trend.headline(self._entries)}>"

    def _repr_html_(self) -> str:
        return chart.for_notebook(self.name, self._entries)


def _mark_superseded(by_time: Sequence[HistoryEntry]) -> list[HistoryEntry]:
    """Only an execution that judged the data, and so has a score, takes the place of an earlier one."""
    latest: dict[tuple[object, ...], int] = {
        (entry.check.name, entry.slice, entry.slice_start): index
        for index, entry in enumerate(by_time)
        if entry.slice_start and entry.finished and (entry.passed or entry.score is not None)
    }
    return [
        attrs.evolve(entry, superseded=True)
        if index < latest.get((entry.check.name, entry.slice, entry.slice_start), index)
        else entry
        for index, entry in enumerate(by_time)
    ]
