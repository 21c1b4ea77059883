"""Glue's results and runs as the rows of tables and histories."""

from __future__ import annotations

from datetime import datetime

import attrs

from adoc_api.glue import models

from .._core.flat_rows import Column, FlatRow
from ..quality.checks import Check
from ..quality.history_entry import HistoryEntry
from . import slices, verdicts

_TABLE = Column(str, lambda one: slices.table_name(slices.table_of(one.data_source)))
_SLICE = Column(str, lambda one: slices.slice_text(slices.table_of(one.data_source)))

RESULT_SUMMARY: FlatRow[models.ResultSummary] = FlatRow(
    result_id=Column(str),
    started_on=Column(datetime),
    table=_TABLE,
    slice=_SLICE,
    job_name=Column(str),
    job_run_id=Column(str),
)

RUN_SUMMARY: FlatRow[models.RunSummary] = FlatRow(
    run_id=Column(str), started_on=Column(datetime), status=Column(str), table=_TABLE, slice=_SLICE
)


def result_entry(result: models.DataQualityResult) -> HistoryEntry:
    """A result, judged as a gate with default settings judges it."""
    return _entry(verdicts.result_check(result), result, finished=True)


def run_entries(run: models.EvaluationRun) -> list[HistoryEntry]:
    """An entry for each ruleset of a run that failed, lacks results or has not ended. Other runs have none."""
    ended = verdicts.has_ended(run)
    return [
        _entry(attrs.evolve(check, name=name, reason=check.reason if ended else None), run, finished=ended)
        for check in verdicts.run_checks(run)
        for name in run.ruleset_names or [check.name]
    ]


def _entry(check: Check, item: models.DataQualityResult | models.EvaluationRun, *, finished: bool) -> HistoryEntry:
    table = slices.table_of(item.data_source)
    return HistoryEntry(
        check=check,
        time=item.started_on,
        slice=slices.slice_text(table),
        slice_start=slices.day_of(table),
        finished=finished,
    )
