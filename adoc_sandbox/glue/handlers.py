"""The six operations."""

import asyncio
import logging
import secrets
import time
from itertools import islice

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.errors import unknown
from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.service import Json, Refusal, Request, State, found, not_emulated

from .config import read_section
from .evaluation import evaluate_ruleset
from .protocol import AwsService

DEFAULT_PAGE_SIZE = 100
RUN_DEFAULTS = {"NumberOfWorkers": 5, "Timeout": 2880}
_EQUAL_FILTERS = ("JobName", "JobRunId", "EvaluationRunMode", "DataQualityEvaluationConfig")
_SUMMARY = ("ResultId", "DataSource", "StartedOn", *_EQUAL_FILTERS)
_SETTINGS = ("DataSource", "Role", "RulesetNames", "AdditionalDataSources", "AdditionalRunOptions", *RUN_DEFAULTS)
_PREDICATES = ("pushDownPredicate", "catalogPartitionPredicate")

log = logging.getLogger("adoc_sandbox")


class Handlers(AwsService):
    """`results` and `runs` hold the wire form of each, by id, oldest first."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.rulesets, self.results = read_section(state.config)
        self.runs: dict[str, Json] = {}
        self._starts: dict[str, tuple[Json, str]] = {}
        self._pages: dict[str, int] = {}

    def get_glue_data_quality_result(self, request: Request) -> Json:
        result_id = request.body["ResultId"]
        return found(self.results.get(result_id), f"The result {result_id!r}")

    def batch_get_data_quality_result(self, request: Request) -> Json:
        """AWS promises no order, so the sandbox does not keep the caller's."""
        ids = sorted(set(request.body["ResultIds"]))
        missing = [one for one in ids if one not in self.results]
        results = [self.results[one] for one in ids if one in self.results]
        return {"Results": results, "ResultsNotFound": missing} if missing else {"Results": results}

    def list_data_quality_results(self, request: Request) -> Json:
        """Newest first. A token marks a place among the results, so new ones do not shift the pages."""
        token, size = request.body.get("NextToken"), int(request.body.get("MaxResults", DEFAULT_PAGE_SIZE))
        if token and token not in self._pages:
            raise Refusal(422, "NextToken did not come from this sandbox")
        results, wanted = list(self.results.values()), request.body.get("Filter", {})
        places = reversed(range(self._pages[token] if token else len(results)))
        page = list(islice((place for place in places if _matches(results[place], wanted)), size + 1))
        reply: Json = {
            "Results": [{key: results[n][key] for key in _SUMMARY if key in results[n]} for n in page[:size]]
        }
        if len(page) > size:
            reply["NextToken"] = secrets.token_urlsafe()
            self._pages[reply["NextToken"]] = page[size - 1]
        return reply

    def start_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        settings = dict(request.body)
        token = settings.pop("ClientToken", None)
        if token in self._starts:
            earlier, run_id = self._starts[token]
            if earlier != settings:
                raise Refusal(409, "This ClientToken started a run with other settings")
            return {"RunId": run_id}
        self._check(settings)
        run_id, now = _new_id("dqrun"), _now()
        progress = {"RunId": run_id, "Status": "RUNNING", "StartedOn": now, "LastModifiedOn": now}
        run = self.runs[run_id] = RUN_DEFAULTS | {key: settings[key] for key in _SETTINGS if key in settings} | progress
        if token:
            self._starts[token] = settings, run_id
        self.state.spawn(self._perform(run))
        return {"RunId": run_id}

    def get_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        run_id = request.body["RunId"]
        return found(self.runs.get(run_id), f"The run {run_id!r}")

    def cancel_data_quality_ruleset_evaluation_run(self, request: Request) -> Json:
        run = self.get_data_quality_ruleset_evaluation_run(request)
        if run["Status"] != "RUNNING":
            raise Refusal(422, f"The run is {run['Status']} already")
        _finish(run, "STOPPED")
        return {}

    def _check(self, settings: Json) -> None:
        if ("GlueTable" in settings["DataSource"]) == ("DataQualityGlueTable" in settings["DataSource"]):
            raise Refusal(422, "DataSource needs either GlueTable or DataQualityGlueTable")
        table = _table(settings)
        if table.get("PreProcessingQuery"):
            raise not_emulated("PreProcessingQuery")
        for option in table.get("AdditionalOptions", {}).keys() - _PREDICATES:
            raise Refusal(422, unknown("table option", option, _PREDICATES))
        asset = self.state.part(Registry).asset(_uid(table))
        found(asset and asset.path, f"The table {_uid(table)!r}")
        for name in settings["RulesetNames"]:
            if name not in self.rulesets:
                raise Refusal(404, unknown("ruleset", name, self.rulesets))

    async def _perform(self, run: Json) -> None:
        try:
            outcomes, problem = await asyncio.to_thread(self._evaluate, run), None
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

    def _evaluate(self, run: Json) -> dict[str, Json]:
        named = _table(run)
        table, predicates = self.state.config.table(_uid(named)), list(named.get("AdditionalOptions", {}).values())
        return {name: evaluate_ruleset(self.rulesets[name], table, predicates) for name in run["RulesetNames"]}


def _table(holder: Json) -> Json:
    source = holder.get("DataSource", {})
    return dict(source.get("GlueTable") or source.get("DataQualityGlueTable") or {})


def _uid(table: Json) -> str:
    return f"{table.get('DatabaseName')}.{table.get('TableName')}"


def _matches(result: Json, wanted: Json) -> bool:
    started = result.get("StartedOn", float("nan"))  # without a time, it is outside every range
    return (
        all(result.get(key) == wanted[key] for key in _EQUAL_FILTERS if key in wanted)
        and (not _table(wanted) or _uid(_table(wanted)) == _uid(_table(result)))
        and ("StartedAfter" not in wanted or started > wanted["StartedAfter"])
        and ("StartedBefore" not in wanted or started < wanted["StartedBefore"])
    )


def _finish(run: Json, status: str) -> None:
    now = _now()
    run.update(Status=status, CompletedOn=now, LastModifiedOn=now, ExecutionTime=int(now - run["StartedOn"]))


def _new_id(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(20)}"


def _now() -> float:
    return round(time.time(), 3)
