"""The operations on results and evaluation runs."""

import asyncio
import logging
import secrets
from functools import partial

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.errors import unknown
from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.service import Json, Refusal, Request, State, found, not_emulated

from .config import Ruleset, read_section
from .evaluation import evaluate_ruleset
from .listing import batch, epoch_seconds, in_range, table_uid
from .rulesets import RulesetHandlers

RUN_DEFAULTS = {"NumberOfWorkers": 5, "Timeout": 2880}
_EQUAL_FILTERS = ("JobName", "JobRunId", "EvaluationRunMode", "DataQualityEvaluationConfig")
_RESULT_SUMMARY = ("ResultId", "DataSource", "StartedOn", *_EQUAL_FILTERS)
_RUN_SUMMARY = ("RunId", "Status", "StartedOn", "DataSource")
_SETTINGS = ("DataSource", "Role", "RulesetNames", "AdditionalDataSources", "AdditionalRunOptions", *RUN_DEFAULTS)
_PREDICATES = ("pushDownPredicate", "catalogPartitionPredicate")

log = logging.getLogger("adoc_sandbox")


class Handlers(RulesetHandlers):
    """Serves every Glue operation.

    Attributes:
        results: The wire form of each result, by id, oldest first.
        runs: The same for the evaluation runs.
    """

    def __init__(self, state: State) -> None:
        rulesets, self.results = read_section(state.config)
        super().__init__(state, rulesets)
        self.runs: dict[str, Json] = {}
        self._starts: dict[str, tuple[Json, str]] = {}

    def get_glue_data_quality_result(self, request: Request) -> Json:
        """One result."""
        result_id = request.body["ResultId"]
        return found(self.results.get(result_id), f"The result {result_id!r}")

    def batch_get_data_quality_result(self, request: Request) -> Json:
        """Several results, and the ids that are unknown."""
        return batch("Results", self.results, request.body["ResultIds"])

    def list_data_quality_results(self, request: Request) -> Json:
        """A page of the results that match the filter, newest first."""
        wanted = request.body.get("Filter", {})
        return self.pages.reply("Results", self.results, request.body, _RESULT_SUMMARY, partial(_matches, wanted))

    def batch_get_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        """Several runs, and the ids that are unknown."""
        return batch("Runs", self.runs, request.body["RunIds"])

    def list_data_quality_ruleset_evaluation_runs(self, request: Request) -> Json:
        """A page of the runs that match the filter, newest first."""
        wanted = request.body.get("Filter", {})
        return self.pages.reply("Runs", self.runs, request.body, _RUN_SUMMARY, partial(_matches, wanted))

    def start_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        """Start a run, unless this client token has started one already."""
        settings = dict(request.body)
        token = settings.pop("ClientToken", None)
        if token in self._starts:
            earlier, run_id = self._starts[token]
            if earlier != settings:
                raise Refusal(409, "This ClientToken started a run with other settings")
            return {"RunId": run_id}
        self._check_table(settings)
        rulesets = {name: self.runnable_ruleset(name) for name in settings["RulesetNames"]}
        run_id, now = _new_id("dqrun"), epoch_seconds()
        progress = {"RunId": run_id, "Status": "RUNNING", "StartedOn": now, "LastModifiedOn": now}
        run = self.runs[run_id] = RUN_DEFAULTS | {key: settings[key] for key in _SETTINGS if key in settings} | progress
        if token:
            self._starts[token] = settings, run_id
        self.state.spawn(self._perform(run, rulesets))
        return {"RunId": run_id}

    def get_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        """One run, as it stands."""
        run_id = request.body["RunId"]
        return found(self.runs.get(run_id), f"The run {run_id!r}")

    def cancel_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        """Stop a run that has not ended."""
        run = self.get_data_quality_ruleset_evaluation_run(request)
        if run["Status"] != "RUNNING":
            raise Refusal(422, f"The run is {run['Status']} already")
        _finish(run, "STOPPED")
        return {}

    def _check_table(self, settings: Json) -> None:
        if ("GlueTable" in settings["DataSource"]) == ("DataQualityGlueTable" in settings["DataSource"]):
            raise Refusal(422, "DataSource needs either GlueTable or DataQualityGlueTable")
        table = _table(settings)
        if table.get("PreProcessingQuery"):
            raise not_emulated("PreProcessingQuery")
        for option in table.get("AdditionalOptions", {}).keys() - _PREDICATES:
            raise Refusal(422, unknown("table option", option, _PREDICATES))
        asset = self.state.part(Registry).asset(table_uid(table))
        found(asset and asset.path, f"The table {table_uid(table)!r}")

    async def _perform(self, run: Json, rulesets: dict[str, Ruleset]) -> None:
        try:
            outcomes, problem = await asyncio.to_thread(self._evaluate, run, rulesets), None
        except Exception as error:
            if not isinstance(error, InvalidInputError):
                log.exception("Glue run %s crashed", run["RunId"])
            outcomes, problem = {}, str(error)
        if run["Status"] != "RUNNING":
            return
        if problem is not None:
            _finish(run, "FAILED")
            run["ErrorString"] = problem
            return
        _finish(run, "SUCCEEDED")
        shared = {key: run[key] for key in ("DataSource", "StartedOn", "CompletedOn")}
        shared |= {"RulesetEvaluationRunId": run["RunId"], "EvaluationRunMode": "ON_DEMAND"}
        for name, outcome in outcomes.items():
            result_id = _new_id("dqresult")
            self.results[result_id] = {"ResultId": result_id, "RulesetName": name, **shared, **outcome}
            run.setdefault("ResultIds", []).append(result_id)

    def _evaluate(self, run: Json, rulesets: dict[str, Ruleset]) -> dict[str, Json]:
        named = _table(run)
        table, predicates = self.state.config.table(table_uid(named)), list(named.get("AdditionalOptions", {}).values())
        return {name: evaluate_ruleset(ruleset, table, predicates) for name, ruleset in rulesets.items()}


def _table(holder: Json) -> Json:
    source = holder.get("DataSource", {})
    return dict(source.get("GlueTable") or source.get("DataQualityGlueTable") or {})


def _matches(wanted: Json, item: Json) -> bool:
    """Whether a result or a run passes a list's filter."""
    return (
        all(item.get(key) == wanted[key] for key in _EQUAL_FILTERS if key in wanted)
        and (not _table(wanted) or table_uid(_table(wanted)) == table_uid(_table(item)))
        and ("RulesetName" not in wanted or wanted["RulesetName"] in item["RulesetNames"])
        and in_range(item, "Started", wanted)
    )


def _finish(run: Json, status: str) -> None:
    now = epoch_seconds()
    run.update(Status=status, CompletedOn=now, LastModifiedOn=now, ExecutionTime=int(now - run["StartedOn"]))


def _new_id(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(20)}"
