"""Seeded schemathesis runs of one service's bundled spec against a sandbox."""

import json
import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path

import schemathesis
from schemathesis.engine import events, from_schema

SPECS = Path(__file__).parents[2] / "openapi"
ADOC_SERVICES = ["pipeline", "catalog", "tags", "admin"]
SEED = int(os.environ.get("CONTRACT_SEED", "1"))
EFFORT = int(os.environ.get("CONTRACT_EFFORT", "1"))  # multiplies the number of random examples


def bundled_spec(service):
    return json.loads((resources.files("adoc_api") / service / "openapi.json").read_text(encoding="utf-8"))


def operations_of(document):
    """Each operation by its id."""
    return {
        operation["operationId"]: operation
        for item in document["paths"].values()
        for operation in item.values()
        if "operationId" in operation
    }


@dataclass
class Findings:
    failures: list = field(default_factory=list)
    # operationId -> how often each ("positive" or "negative", status) was seen
    replies: dict = field(default_factory=lambda: defaultdict(Counter))
    # (operationId, operationId, status of the second) for each link that was followed
    links: set = field(default_factory=set)

    def answered(self, mode, statuses):
        """The operations that gave one of these statuses to positive, or to negative, data."""
        return {name for name, seen in self.replies.items() if any(m == mode and s in statuses for m, s in seen)}

    def assert_none(self):
        assert not self.failures, f"With CONTRACT_SEED={SEED}:\n\n" + "\n\n".join(self.failures)


def fuzz(
    box, service, *, phases=("coverage", "fuzzing"), examples=10, headers=None, only=None, document=None, **config
):
    """Run every schemathesis check, on valid and invalid data, and report what happened.

    The phases are "coverage" (boundary values), "fuzzing" (random values) and "stateful" (sequences through links).
    `headers` replaces ADOC's keys, `only` names some operations, and `document` stands in for the bundled spec. Other
    keywords are top-level settings of schemathesis.toml, such as `checks` and `parameters`.
    """
    document = document or bundled_spec(service)
    settings = {
        "seed": SEED,
        "base-url": document["servers"][0]["url"].replace("{url}", box.url),
        "headers": {"accessKey": box.access_key, "secretKey": box.secret_key} if headers is None else headers,
        "suppress-health-check": ["all"],
        "cache": {"enabled": False},
        "analysis": {"constants": {"enabled": False}},
        "generation": {"mode": "all", "max-examples": examples * EFFORT, "database": "none", "no-shrink": True},
        "phases": {name: {"enabled": name in phases} for name in ("examples", "coverage", "fuzzing", "stateful")},
        # 400 means that the request broke the spec. 422 is for one that fits it but makes no sense or is not emulated.
        "checks": {"positive_data_acceptance": {"expected-statuses": ["2xx", "401", "404", "405", "409", "422"]}},
    }
    settings["phases"]["stateful"]["inference"] = {"algorithms": []}  # follow only the links that the spec declares
    settings = schemathesis.Config.from_dict(_merged(settings, config))
    document = _with_nulls_apart(document)
    if only:
        document["paths"] = _keeping(only, document["paths"])
    schema = schemathesis.openapi.from_dict(document, config=settings)

    findings = Findings()
    for event in from_schema(schema).execute():
        if isinstance(event, events.ScenarioFinished):
            _record(event.recorder, findings)
        elif isinstance(event, events.NonFatalError):
            findings.failures.append(f"{event.label}: {event.info.format()}")
        elif isinstance(event, events.FatalError):
            raise event.exception
    return findings


def _with_nulls_apart(node):
    """The coverage phase ignores `format` beside `type: [string, "null"]`, so say the same thing with `anyOf`."""
    if isinstance(node, list):
        return [_with_nulls_apart(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == ["string", "null"] and "format" in node:
        return {"anyOf": [node | {"type": "string"}, {"type": "null"}]}
    return {key: _with_nulls_apart(value) for key, value in node.items()}


def _keeping(names, node):
    """`node` without the other operations, or the links to them."""
    if not isinstance(node, dict):
        return node
    return {
        key: _keeping(names, value)
        for key, value in node.items()
        if not (isinstance(value, dict) and "operationId" in value) or value["operationId"] in names
    }


def _merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _record(recorder, findings):
    def name(case_id):
        return recorder.cases[case_id].value.operation.definition.raw["operationId"]

    for case_id, interaction in recorder.interactions.items():
        node, response = recorder.cases[case_id], interaction.response
        if response is None:
            continue
        if node.value.meta:
            findings.replies[name(case_id)][node.value.meta.generation.mode.value, response.status_code] += 1
        if node.is_transition_applied:
            findings.links.add((name(node.parent_id), name(case_id), response.status_code))
        for check in recorder.checks.get(case_id, ()):
            if info := check.failure_info:
                reply = f"{response.status_code} {response.content[:300]!r}"
                findings.failures.append(f"{name(case_id)}: {info.failure}\n{info.code_sample[:1000]}\n-> {reply}")
