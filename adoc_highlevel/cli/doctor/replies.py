"""Reads one small page of each main kind of thing, and compares each reply with its spec."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from adoc_api import Client, catalog, errors, pipeline, tags
from adoc_api.catalog.models import PolicyType
from adoc_api.values import DECODING_ERRORS

from ..._core.concurrency import map_concurrently
from .findings import Finding, Status
from .reading import RawReader, describe, load_spec
from .shapes import Comparison

PAGE_SIZE = 5
_REPORT_IT = "Send the output of 'adoc doctor --json' to this client's maintainers."
#: For each kind of policy: its types, and the endpoints for the policy, its executions, one of those, and its result.
_KINDS = {
    "quality": (
        [PolicyType.DATA_QUALITY],
        catalog.get_data_quality_policy,
        catalog.list_data_quality_executions,
        catalog.get_data_quality_execution,
        catalog.get_data_quality_result,
    ),
    "reconciliation": (
        [PolicyType.RECONCILIATION, PolicyType.EQUALITY],
        catalog.get_reconciliation_policy,
        catalog.list_reconciliation_executions,
        catalog.get_reconciliation_execution,
        catalog.get_reconciliation_result,
    ),
}


def check_replies(api: Client) -> list[Finding]:
    """Return a finding for each kind of reply."""

    def findings_of(check: Callable[[_Checker], None]) -> list[Finding]:
        check(checker := _Checker(api))
        return checker.findings

    checks: list[Callable[[_Checker], None]] = [
        _check_catalog,
        _check_policy_list,
        *(partial(_check_policies, kind=kind) for kind in _KINDS),
        _check_pipelines,
    ]
    return [finding for findings in map_concurrently(findings_of, checks) for finding in findings]


def _check_catalog(checker: "_Checker") -> None:
    checker.read("asset types", catalog.list_asset_types)
    checker.read("datasources", catalog.list_datasources)
    page = checker.read("assets", catalog.list_assets, optional=True, page=0, size=PAGE_SIZE)
    asset_id = page.assets[0].asset_id if page and page.assets else None
    checker.read("asset", catalog.find_assets, ids=asset_id and [asset_id])
    checker.read("asset children", catalog.list_child_assets, optional=True, asset_id=asset_id)
    checker.read("tags", tags.search_tags, optional=True, page=0, size=PAGE_SIZE)


def _check_policy_list(checker: "_Checker") -> None:
    checker.read("policies", catalog.list_policies, page=0, size=PAGE_SIZE, with_latest_execution=True)


def _check_policies(checker: "_Checker", kind: str) -> None:
    types, get_policy, list_executions, get_execution, get_result = _KINDS[kind]
    page = checker.read(
        f"{kind} policies",
        catalog.list_policies,
        page=0,
        size=PAGE_SIZE,
        rule_type=types,
        with_latest_execution=True,
    )
    rows = [row for row in (page.rules if page else []) if row.rule.type in types]
    rows.sort(key=lambda row: row.execution is None)  # A policy that has run has more to show.
    policy_id = rows[0].rule.id if rows else None
    checker.read(f"{kind} policy", get_policy, ref=policy_id)
    page = checker.read(f"{kind} executions", list_executions, policy_id=policy_id, page=0, size=PAGE_SIZE)
    executions = [row.execution for row in (page.executions if page else [])]
    execution_id = next((execution.id for execution in executions if execution.finished_at), None)
    checker.read(f"{kind} execution", get_execution, execution_id=execution_id)
    checker.read(f"{kind} result", get_result, execution_id=execution_id)


def _check_pipelines(checker: "_Checker") -> None:
    page = checker.read("pipelines", pipeline.list_pipelines, page=0, size=PAGE_SIZE, limit=PAGE_SIZE)
    rows = sorted(page.pipelines if page else [], key=lambda row: row.latest_run_id is None)
    pipeline_id = rows[0].pipeline_summary.id if rows else None
    checker.read("pipeline", pipeline.get_pipeline, ref=pipeline_id)
    page = checker.read("runs", pipeline.list_runs, pipeline_id=pipeline_id, page=0, size=PAGE_SIZE, limit=PAGE_SIZE)
    run_id = page.runs[0].id if page and page.runs else None
    page = checker.read("spans", pipeline.list_spans, run_id=run_id, only_root_span=True)
    span_id = page.spans[0].id if page and page.spans else None
    checker.read("span events", pipeline.list_span_events, optional=True, span_id=span_id)


class _Checker:
    """Calls endpoints, and collects a finding for each."""

    def __init__(self, api: Client) -> None:
        self._api = api
        self.findings: list[Finding] = []

    def read(self, check: str, endpoint: ModuleType, *, optional: bool = False, **arguments: Any) -> Any:
        """Check one reply, and return its model, or None if there is none.

        Args:
            check: The name of the finding.
            endpoint: A generated endpoint.
            optional: Whether some servers are known to lack the operation.
            arguments: The endpoint's arguments. If one is None, an earlier reply had no row, and nothing is read.
        """
        operation = endpoint.OPERATION
        if None in arguments.values():
            self.findings.append(
                Finding(check, Status.SKIPPED, "No earlier reply had one to read.", operation=operation.name)
            )
            return None
        try:
            reply = endpoint.sync(client=RawReader(self._api), **arguments)
        except errors.AdocError as error:
            status, advice = _judge(error, optional)
            self.findings.append(Finding(check, status, describe(error), advice, operation.name))
            return None
        service = endpoint.__name__.split(".")[1]
        comparison = Comparison(load_spec(service), operation.name, reply)
        try:
            model = operation.read(reply)  # This empties the reply, so it must come after the comparison.
        except DECODING_ERRORS:
            model = None
        self.findings.append(self._finding(check, operation.name, comparison, is_readable=model is not None))
        return model

    def _finding(self, check: str, operation: str, comparison: Comparison, *, is_readable: bool) -> Finding:
        differences = [f"{path} {problem}" for path, problem in sorted(comparison.mismatches.items())]
        differences += [f"{path} has a value that the spec does not list" for path in sorted(comparison.new_values)]
        if not is_readable:
            status, summary = Status.FAILED, "The client cannot read this reply."
        elif comparison.mismatches:
            status, summary = Status.FAILED, "The reply does not match the spec."
        elif comparison.new_values:
            status, summary = Status.WARNING, "The reply has new values. The client keeps them as text."
        else:
            status, summary = Status.OK, "The reply matches the spec."
        unknown = {self._api.redact(path): kind for path, kind in sorted(comparison.unknown_fields.items())}
        advice = None if status == Status.OK else _REPORT_IT
        return Finding(check, status, summary, advice, operation, differences, unknown)


def _judge(error: errors.AdocError, optional: bool) -> tuple[Status, str]:
    if error.status == 403:
        return Status.WARNING, "If your jobs need this, ask your administrator to let these keys read it."
    if optional and error.status in (404, 405, 501):
        return Status.WARNING, "This server may lack the call. If your jobs need it, ask whether it can be upgraded."
    if error.transient:
        return Status.FAILED, "Try again later, with a longer --timeout if no answer came."
    return Status.FAILED, _REPORT_IT
