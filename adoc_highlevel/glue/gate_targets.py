"""What a gate judges, read from its arguments. An argument that does not apply is refused."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.glue import models

from . import inputs
from .selection import Selection, select

DEFAULT_MAX_AGE = "24h"
_FILTERS = ("table", "rulesets", "predicate")


class GivenResults(NamedTuple):
    """The results with these ids."""

    ids: list[str]


class ExistingRun(NamedTuple):
    """A run that someone else started."""

    run_id: str


class NewRun(NamedTuple):
    """A run that the gate starts."""

    request: models.StartRunRequest


class JobRun(NamedTuple):
    """The results of one run of an ETL job: all of them, or those of the named rulesets."""

    selection: Selection
    rulesets: list[str]


class Latest(NamedTuple):
    """The latest result of each ruleset, or of the named ones, on a table or on one slice of it."""

    table: inputs.TableModel
    rulesets: list[str]


Target: TypeAlias = GivenResults | ExistingRun | NewRun | JobRun | Latest


def choose_target(
    *,
    result_ids: list[str] | None,
    run_id: inputs.RunRef | None,
    latest: bool,
    job_name: str | None,
    job_run_id: str | None,
    settings: inputs.RunSettings,
) -> Target:
    """Decide what the arguments of `gate` ask for.

    Raises:
        InvalidInputError: They ask for nothing or for two things, or one of them does not apply.
    """
    values = attrs.asdict(settings, recurse=False) | {"rulesets": settings.rulesets or None}
    values |= {"result ids": result_ids, "run_id": run_id, "latest": latest or None}
    values |= {"job_name": job_name, "job_run_id": job_run_id}
    given = [name for name, value in values.items() if value is not None]

    def allow_only(chosen: str, *others: str) -> None:
        if extra := [name for name in given if name not in (chosen, *others)]:
            raise InvalidInputError(f"A gate judges exactly one thing, so {chosen} cannot go with {', '.join(extra)}")

    if result_ids is not None:
        allow_only("result ids")
        return GivenResults(result_ids)
    if run_id is not None:
        allow_only("run_id")
        return ExistingRun(inputs.run_id(run_id))
    if latest:
        allow_only("latest", *_FILTERS)
        if settings.table is None:
            raise InvalidInputError("latest needs a table")
        return Latest(inputs.table_model(settings.table, settings.predicate), settings.rulesets)
    if job_run_id is not None:
        allow_only("job_run_id", "job_name", *_FILTERS)
        selection = select(table=settings.table, predicate=settings.predicate, job_name=job_name, job_run_id=job_run_id)
        return JobRun(selection, settings.rulesets)
    if job_name is not None:
        raise InvalidInputError("job_name needs a job_run_id")
    if not given:
        raise InvalidInputError(
            "A gate needs exactly one of: result ids; run_id; job_run_id; table and latest; table, rulesets and role"
        )
    try:
        return NewRun(settings.request())
    except InvalidInputError as error:
        if settings.table and not settings.role:
            error._extend("To judge the table's latest results without a run, set latest=True (--latest)")
        raise
