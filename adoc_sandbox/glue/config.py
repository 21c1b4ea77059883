"""The config's `glue` section: rulesets, and ready-made results. docs/glue.md describes it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path

from jsonschema_rs import Draft202012Validator

from adoc_api.glue.models import DataQualityResult
from adoc_highlevel.policies.files import settings
from adoc_highlevel.policies.files.errors import PolicyFileError
from adoc_highlevel.policies.files.rules import COMPARISONS, Rule, parse_rule
from adoc_sandbox.config import Config
from adoc_sandbox.routing import router
from adoc_sandbox.scoring import why_not_runnable
from adoc_sandbox.service import Json


@dataclass(frozen=True)
class Ruleset:
    """A ruleset that the rule engine can evaluate.

    Attributes:
        rules: Its rules.
        filter: A condition that chooses the rows to check.
        variables: The values of the variables in its SQL.
        table: The uid of the table that it was written for, if it comes from a policy.
    """

    rules: tuple[Rule, ...]
    filter: str | None = None
    variables: Mapping[str, object] = field(default_factory=dict)
    table: str | None = None


def read_section(config: Config) -> tuple[dict[str, Ruleset], dict[str, Json]]:
    """The rulesets by name, and the results by id. Each runnable policy about one table is a ruleset too."""
    rulesets = {
        name: Ruleset(policy.rules, policy.filter, policy.variables, policy.asset)
        for name, policy in config.policies.items()
        if not policy.compare_to and not why_not_runnable(policy)
    }
    results: dict[str, Json] = {}
    with settings.at(f"{config.origin}: glue"):
        section = settings.mapping({} if config.glue is None else config.glue, ("rulesets", "results"))
        with settings.at("rulesets"):
            for name, entries in settings.mapping(section.get("rulesets") or {}).items():
                rulesets[name] = Ruleset(tuple(_rules(name, entries)))
        for result in _results(section.get("results") or [], "results", config.base):
            if results.setdefault(result["ResultId"], result) != result:
                raise PolicyFileError(f"results: two different results have the id {result['ResultId']!r}")
    return rulesets, results


def _rules(name: str, entries: object) -> Iterator[Rule]:
    for number, entry in enumerate(settings.items(entries, name), 1):
        with settings.at(f"{name}: rule {number}"):
            rule = parse_rule(entry)
            if rule.kind in COMPARISONS:
                raise PolicyFileError(f"{rule.kind} compares two tables, and a ruleset checks one")
        yield rule


def _results(entry: object, place: str, base: Path | None) -> Iterator[Json]:
    """Read a result, a batch reply, a JSON file of either, or a list of those. A file cannot name another file."""
    with settings.at(place):
        if base and isinstance(entry, str | PathLike):
            yield from _results(_read_file(base / entry), str(entry), None)
        elif isinstance(entry, list | tuple):
            for number, item in enumerate(entry, 1):
                yield from _results(item, f"item {number}", base)
        elif "Results" in (given := settings.mapping(entry)):
            yield from _results(given["Results"], "Results", None)
        else:
            yield _wire_form(given)


def _read_file(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise PolicyFileError(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise PolicyFileError(f"{path.name} is not valid JSON: {error}") from None


def _wire_form(given: Json) -> Json:
    """boto3 gives times as datetimes and the AWS command line as text; on the wire they are numbers."""
    settings.mapping(given, required=("ResultId",))
    plain = {key: value for key, value in given.items() if key != "ResponseMetadata"}
    try:
        result = DataQualityResult.from_dict(json.loads(json.dumps(plain, default=str))).to_dict()
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError, RecursionError) as error:
        raise PolicyFileError(f"not a Glue result: {error}") from None
    for problem in _result_schema().iter_errors(result):
        raise PolicyFileError(f"{'.'.join(map(str, problem.instance_path))}: {problem.message:.200}")
    return result


@cache
def _result_schema() -> Draft202012Validator:
    components = router().named("getGlueDataQualityResult").document["components"]
    return Draft202012Validator({"$ref": "#/components/schemas/DataQualityResult", "components": components})
