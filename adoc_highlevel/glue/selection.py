"""Which results or runs the caller wants. Glue is sent the filter, and what comes back is checked against it."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import TypeAlias

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.glue import models

from .._core.times import Since, earliest_time
from . import inputs, slices

Item: TypeAlias = models.ResultSummary | models.DataQualityResult | models.RunSummary | models.EvaluationRun

_EPOCH = datetime.fromtimestamp(0, UTC)


def just_before(moment: datetime) -> datetime:
    """The `started_after` that includes what started at this very moment."""
    return max(moment, _EPOCH + timedelta(seconds=1)) - timedelta(milliseconds=1)


@attrs.frozen(kw_only=True)
class Selection:
    """A filter for results or runs. A field that is None selects everything.

    Attributes:
        table: The table. If it has predicates, only that slice is selected.
        job_name: The Glue job that made the result.
        job_run_id: The run of that job.
        started_after: The lower bound, which is excluded.
        started_before: The upper bound, which is excluded.
    """

    table: inputs.TableModel | None = None
    job_name: str | None = None
    job_run_id: str | None = None
    started_after: datetime | None = None
    started_before: datetime | None = None

    def result_filter(self) -> models.ResultFilter | None:
        """What a list of results is asked for."""
        if self == Selection():
            return None
        return models.ResultFilter(
            data_source=_whole_table(self.table) if self.table else None,
            job_name=self.job_name,
            job_run_id=self.job_run_id,
            started_after=self.started_after,
            started_before=self.started_before,
        )

    def run_filter(self) -> models.RunFilter:
        """What a list of runs is asked for. Glue requires a table."""
        if not self.table:
            raise InvalidInputError("A list of runs needs a table")
        return models.RunFilter(
            data_source=_whole_table(self.table), started_after=self.started_after, started_before=self.started_before
        )

    def matches(self, item: Item) -> bool:
        """Whether the item shows that it is selected."""
        return all(self._answers(item))

    def may_match(self, summary: Item) -> bool:
        """Whether nothing in a summary rules it out. It may lack a field that the whole result or run has."""
        return False not in self._answers(summary)

    def _answers(self, item: Item) -> Iterator[bool | None]:
        """For each part of the filter, whether the item passes it, or None if the item does not say."""
        if self.table:
            table = slices.table_of(item.data_source)
            yield slices.is_same_table(table, self.table) if table else None
            if slices.conditions(self.table):
                yield slices.is_same_slice(table, self.table) if slices.conditions(table) else None
        for field in ("job_name", "job_run_id"):
            if wanted := getattr(self, field):
                value = getattr(item, field, None)
                yield None if value is None else value == wanted
        if self.started_after:
            yield item.started_on > self.started_after if item.started_on else None
        if self.started_before:
            yield item.started_on < self.started_before if item.started_on else None


def select(
    *,
    table: inputs.Table | None = None,
    predicate: str | None = None,
    job_name: str | None = None,
    job_run_id: str | None = None,
    started_after: Since | None = None,
    started_before: Since | None = None,
) -> Selection:
    """Read the arguments of `list_results`, which describes them. Raises `InvalidInputError` for a wrong one."""
    if table is None and predicate is not None:
        raise InvalidInputError("A predicate needs a table")
    after = None if started_after is None else earliest_time(started_after, "started_after")
    before = None if started_before is None else earliest_time(started_before, "started_before")
    if after and before and after > before:
        raise InvalidInputError("started_after is later than started_before")
    return Selection(
        table=None if table is None else inputs.table_model(table, predicate),
        job_name=None if job_name is None else inputs.name(job_name, "job_name"),
        job_run_id=None if job_run_id is None else inputs.name(job_run_id, "job_run_id"),
        # A date includes its first moment.
        started_after=just_before(after) if after and not isinstance(started_after, datetime) else after,
        started_before=before,
    )


def _whole_table(table: inputs.TableModel) -> models.DataSource:
    """AWS does not say how it would compare predicates, so they are compared here."""
    return inputs.data_source(type(table)(table.database_name, table.table_name, catalog_id=table.catalog_id))
