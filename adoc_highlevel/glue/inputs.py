"""The caller's arguments, checked and turned into requests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TypeAlias, TypedDict
from uuid import uuid4

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.glue import models

from .._core.arguments import check_options

MAX_NAME_LENGTH = 255
MAX_RULESETS = 10

Table: TypeAlias = "str | models.GlueTable | models.DataQualityGlueTable"


class RunSettings(TypedDict, total=False):
    """An evaluation run. The first three are required."""

    #: "database.table", or a model for a table that needs more said about it.
    table: Table | None
    rulesets: str | Iterable[str] | None
    role: str | None
    #: Chooses partitions, as the table's `pushDownPredicate`.
    predicate: str | None
    number_of_workers: int | None
    #: When Glue itself ends the run.
    timeout_minutes: int | None
    additional_tables: Mapping[str, Table] | None
    options: models.RunOptions | None
    #: Starts with the same token share one run. By default each has its own.
    client_token: str | None


def name(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > MAX_NAME_LENGTH:
        raise InvalidInputError(f"{what} must be text of 1 to {MAX_NAME_LENGTH} characters, not {value!r:.80}")
    return value


def names(values: str | Iterable[str], what: str) -> list[str]:
    """Each name once, in the order given."""
    return list(dict.fromkeys(name(value, what) for value in ([values] if isinstance(values, str) else values)))


def data_source(table: Table, predicate: str | None = None) -> models.DataSource:
    if isinstance(table, str) and "." in table:
        database, _, rest = table.partition(".")
        table = models.GlueTable(name(database, "The database's name"), name(rest, "The table's name"))
    if not isinstance(table, models.GlueTable | models.DataQualityGlueTable):
        raise InvalidInputError(
            f"A table is 'database.table', a GlueTable or a DataQualityGlueTable, not {table!r:.80}"
        )
    if predicate is not None:
        options = table.additional_options or {}
        if not predicate.strip() or "pushDownPredicate" in options:
            raise InvalidInputError("The predicate is empty, or the table has one already")
        table = attrs.evolve(table, additional_options={**options, "pushDownPredicate": predicate})
    if isinstance(table, models.GlueTable):
        return models.DataSource(glue_table=table)
    return models.DataSource(data_quality_glue_table=table)


def result_filter(
    table: Table | None,
    job_name: str | None,
    job_run_id: str | None,
    started_after: datetime | None,
    started_before: datetime | None,
) -> models.ResultFilter | None:
    for bound in (started_after, started_before):
        if not isinstance(bound, datetime | None):
            raise InvalidInputError(f"started_after and started_before take a datetime, not {bound!r:.80}")
    if started_after and started_before and started_after.timestamp() > started_before.timestamp():
        raise InvalidInputError("started_after is later than started_before")
    wanted = models.ResultFilter(
        data_source=None if table is None else data_source(table),
        job_name=None if job_name is None else name(job_name, "job_name"),
        job_run_id=None if job_run_id is None else name(job_run_id, "job_run_id"),
        started_after=started_after,
        started_before=started_before,
    )
    return None if wanted == models.ResultFilter() else wanted


def any_given(settings: RunSettings) -> bool:
    check_options("A run", settings, RunSettings)
    return any(value not in (None, "", (), []) for value in settings.values())


def start_request(settings: RunSettings) -> models.StartRunRequest:
    check_options("A run", settings, RunSettings)
    table, role = settings.get("table"), settings.get("role")
    rulesets = names(settings.get("rulesets") or (), "A ruleset's name")
    if not (table and rulesets and role):
        missing = [key for key, value in {"table": table, "rulesets": rulesets, "role": role}.items() if not value]
        raise InvalidInputError(f"A run needs table, rulesets and role. Missing: {', '.join(missing)}")
    if len(rulesets) > MAX_RULESETS:
        raise InvalidInputError(f"A run takes at most {MAX_RULESETS} rulesets, not {len(rulesets)}")
    workers, minutes = settings.get("number_of_workers"), settings.get("timeout_minutes")
    for key, count in {"number_of_workers": workers, "timeout_minutes": minutes}.items():
        if count is not None and (type(count) is not int or count < 1):
            raise InvalidInputError(f"{key} must be a whole number above zero, not {count!r:.80}")
    others = settings.get("additional_tables") or {}
    return models.StartRunRequest(
        data_source=data_source(table, settings.get("predicate")),
        role=role,
        ruleset_names=rulesets,
        number_of_workers=workers,
        timeout=minutes,
        additional_data_sources={name(alias, "An alias"): data_source(one) for alias, one in others.items()} or None,
        additional_run_options=settings.get("options"),
        client_token=name(settings.get("client_token") or str(uuid4()), "client_token"),
    )
