"""The caller's arguments, checked and turned into requests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias
from uuid import uuid4

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.glue import models

from .._core.arguments import as_list, require_type

MAX_NAME_LENGTH = 255
MAX_RULESETS = 10

#: A table of the Glue Data Catalog, in either of AWS's two forms.
TableModel: TypeAlias = models.GlueTable | models.DataQualityGlueTable
#: "database.table", or a model for a table that needs more said about it.
Table: TypeAlias = str | TableModel
#: A result's id, its summary, or the result itself.
ResultRef: TypeAlias = str | models.ResultSummary | models.DataQualityResult
#: A run's id, its summary, or the run itself.
RunRef: TypeAlias = str | models.RunSummary | models.EvaluationRun


def name(value: object, what: str) -> str:
    """Return the value if Glue takes it as a name or id, and raise `InvalidInputError` about `what` if not."""
    if not isinstance(value, str) or not value.strip() or len(value) > MAX_NAME_LENGTH:
        raise InvalidInputError(f"{what} must be text of 1 to {MAX_NAME_LENGTH} characters, not {value!r:.80}")
    return value


def ruleset_names(rulesets: str | Iterable[str] | None) -> list[str]:
    """Each name once, in the order given."""
    return list(dict.fromkeys(name(one, "A ruleset's name") for one in as_list(rulesets)))


def result_id(ref: object) -> str:
    """The id that a `ResultRef` stands for."""
    is_model = isinstance(ref, models.ResultSummary | models.DataQualityResult)
    return name(getattr(ref, "result_id", None) if is_model else ref, "A result id")


def result_ids(refs: object) -> list[str]:
    """The ids of one `ResultRef` or several: each once, in the order given."""
    return list(dict.fromkeys(map(result_id, as_list(refs))))


def run_id(ref: object) -> str:
    """The id that a `RunRef` stands for."""
    return name(ref.run_id if isinstance(ref, models.RunSummary | models.EvaluationRun) else ref, "A run id")


def table_model(table: Table, predicate: str | None = None) -> TableModel:
    """The table as a model, with the predicate as its `pushDownPredicate`."""
    if isinstance(table, str) and "." in table:
        database, _, rest = table.partition(".")
        table = models.GlueTable(name(database, "The database's name"), name(rest, "The table's name"))
    if not isinstance(table, TableModel):
        raise InvalidInputError(
            f"A table is 'database.table', a GlueTable or a DataQualityGlueTable, not {table!r:.80}"
        )
    if predicate is None:
        return table
    require_type("predicate", predicate, str)
    options = table.additional_options or {}
    if not predicate.strip() or "pushDownPredicate" in options:
        raise InvalidInputError("The predicate is empty, or the table has one already")
    return attrs.evolve(table, additional_options={**options, "pushDownPredicate": predicate})


def data_source(table: Table, predicate: str | None = None) -> models.DataSource:
    """The table as a request names it."""
    model = table_model(table, predicate)
    if isinstance(model, models.GlueTable):
        return models.DataSource(glue_table=model)
    return models.DataSource(data_quality_glue_table=model)


@attrs.frozen(kw_only=True)
class RunSettings:
    """The arguments of `start_run`, which describes them, as the caller gave them."""

    table: Table | None
    rulesets: list[str] = attrs.field(converter=ruleset_names)
    role: str | None
    predicate: str | None
    number_of_workers: int | None
    timeout_minutes: int | None
    additional_tables: Mapping[str, Table] | None
    options: models.RunOptions | None
    client_token: str | None

    def request(self) -> models.StartRunRequest:
        """The request that starts this run. Raises `InvalidInputError` if a setting is missing or unusable."""
        if not (self.table and self.rulesets and self.role):
            missing = [key for key in ("table", "rulesets", "role") if not getattr(self, key)]
            raise InvalidInputError(f"A run needs table, rulesets and role. Missing: {', '.join(missing)}")
        if len(self.rulesets) > MAX_RULESETS:
            raise InvalidInputError(f"A run takes at most {MAX_RULESETS} rulesets, not {len(self.rulesets)}")
        for key, count in (("number_of_workers", self.number_of_workers), ("timeout_minutes", self.timeout_minutes)):
            if count is not None and (type(count) is not int or count < 1):
                raise InvalidInputError(f"{key} must be a whole number above zero, not {count!r:.80}")
        if self.options is not None:
            require_type("options", self.options, models.RunOptions)
        others = {name(alias, "An alias"): data_source(one) for alias, one in (self.additional_tables or {}).items()}
        return models.StartRunRequest(
            data_source=data_source(self.table, self.predicate),
            role=self.role,
            ruleset_names=self.rulesets,
            number_of_workers=self.number_of_workers,
            timeout=self.timeout_minutes,
            additional_data_sources=others or None,
            additional_run_options=self.options,
            client_token=name(self.client_token or str(uuid4()), "client_token"),
        )
