"""The one parser of a policy file, which is also the sandbox's config. docs/sandbox-data.md describes the format."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from . import settings
from .errors import PolicyFileError, unknown
from .rules import COMPARISONS, Rule, Thresholds, parse_rule
from .settings import Json
from .variables import variables_in

FORMAT_VERSION = 1
_KEYS = ("version", "shop", "datasources", "policies", "glue", "data_products")
_POLICY_KEYS = (
    *("asset", "compare_to", "description", "enabled", "success", "warning", "scoring", "incremental", "filter"),
    *("variables", "schedule", "tags", "labels", "min_duration", "wire", "rules"),
)
_SCORING = ("worst_rule", "weighted")
#: Under a policy's `wire`, these would contradict the rest of the file, or be ignored by the server.
_NOT_FOR_WIRE = ("id", "name", "type", "version", "archived", "scheduled", "schedule")


class Schedule(NamedTuple):
    """When a tenant runs a policy by itself. Without a `time_zone`, the policy keeps the one that it has."""

    cron: str
    time_zone: str | None = None


@dataclass(frozen=True)
class FilePolicy:
    """A policy as a file gives it. The fields are the file's keys, and `stated` holds those that it has."""

    name: str
    asset: str
    rules: tuple[Rule, ...]
    thresholds: Thresholds = field(default_factory=Thresholds)
    description: str | None = None
    compare_to: str | None = None
    incremental: str | None = None
    filter: str | None = None
    variables: Mapping[str, object] = field(default_factory=dict)
    min_duration: float = 0
    enabled: bool = True
    scoring: str = "worst_rule"
    schedule: Schedule | None = None
    tags: tuple[str, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)
    wire: Json = field(default_factory=dict)
    stated: frozenset[str] = frozenset()

    @property
    def type(self) -> str:
        """The wire's word for the type of policy."""
        if self.compare_to:
            return "RECONCILIATION"
        return "DATA_CADENCE" if any(rule.kind == "freshness" for rule in self.rules) else "DATA_QUALITY"

    @property
    def assets(self) -> list[str]:
        """The uid of its table, or of a reconciliation's two."""
        return [self.asset, self.compare_to] if self.compare_to else [self.asset]

    @property
    def variable_names(self) -> set[str]:
        """The variables that its filter and `sql` rules use."""
        conditions = [self.filter or "", *(rule.options["condition"] for rule in self.rules if rule.kind == "sql")]
        return {name for condition in conditions for name in variables_in(condition)}


@dataclass(frozen=True)
class PolicyFile:
    """A whole file. `sections` holds its top-level keys as they were read."""

    sections: Json
    policies: dict[str, FilePolicy]


def read_policy_file(path: str | os.PathLike[str]) -> PolicyFile:
    """Read and check a file, without looking at any data."""
    from .yaml_file import parse_yaml, read_text

    with settings.at(os.fspath(path)):
        return parse_document(parse_yaml(read_text(Path(path))))


def parse_document(document: object) -> PolicyFile:
    """Check a file's content, or a dict of the same shape."""
    version = settings.mapping(document).get("version", FORMAT_VERSION)
    if not isinstance(version, int | str) or str(version) != str(FORMAT_VERSION):
        shown = version if isinstance(version, int | float | str) else type(version).__name__
        raise PolicyFileError(f"version: this release reads format {FORMAT_VERSION}, not {shown!r}")
    sections = settings.mapping(document, _KEYS)
    settings.boolean(sections.get("shop", False), "shop")
    policies = {}
    for name, entry in settings.section(sections, "policies").items():
        with settings.at(f"policies.{name}"):
            policies[name] = parse_policy(name, entry)
    return PolicyFile(sections, policies)


def choose(policies: Mapping[str, FilePolicy], names: Iterable[str]) -> list[FilePolicy]:
    """The policies with these names, or all of them if no name is given."""
    chosen = list(dict.fromkeys(names)) or list(policies)
    if not chosen:
        raise PolicyFileError("it has no policies")
    for name in chosen:
        if name not in policies:
            raise PolicyFileError(unknown("policy", name, policies))
    return [policies[name] for name in chosen]


def parse_policy(name: str, entry: object) -> FilePolicy:
    """Read one entry of `policies`."""
    given = settings.mapping(entry, _POLICY_KEYS, required=("asset", "rules"))
    thresholds = Thresholds().updated(given)
    policy = FilePolicy(
        name,
        settings.text(given["asset"], "asset"),
        _rules(given, thresholds),
        thresholds,
        description=_optional_text(given, "description"),
        compare_to=settings.text(given["compare_to"], "compare_to") if "compare_to" in given else None,
        incremental=_optional_text(given, "incremental"),
        filter=_optional_text(given, "filter"),
        variables=settings.section(given, "variables"),
        min_duration=settings.number(given.get("min_duration", 0), "min_duration", 0, 86_400),
        enabled=settings.boolean(given.get("enabled", True), "enabled"),
        scoring=settings.text(given.get("scoring", "worst_rule"), "scoring"),
        schedule=_schedule(given.get("schedule")),
        tags=() if given.get("tags") in (None, []) else tuple(dict.fromkeys(settings.names(given["tags"], "tags"))),
        labels={key: settings.text(text, f"labels.{key}") for key, text in settings.section(given, "labels").items()},
        wire=settings.wire_fields(given["wire"]) if "wire" in given else {},
        stated=frozenset(given),
    )
    _check_as_a_whole(policy)
    return policy


def _optional_text(given: Mapping[str, Any], key: str) -> str | None:
    return None if given.get(key) is None else settings.text(given[key], key)


def _rules(given: Mapping[str, Any], thresholds: Thresholds) -> tuple[Rule, ...]:
    rules = []
    for number, entry in enumerate(settings.items(given["rules"], "rules"), 1):
        with settings.at(f"rule {number}"):
            rule = parse_rule(entry, thresholds)
            if rule.kind != "wire" and (rule.kind in COMPARISONS) != ("compare_to" in given):
                raise PolicyFileError(f"{' and '.join(COMPARISONS)} need 'compare_to', and no other rule goes with it")
            if "mappings" in rule.options and "compare_to" not in given:
                raise PolicyFileError("mappings need 'compare_to'")
            if rule.kind == "wire":
                from .wire_schema import check_item

                check_item(dict(rule.options))
        rules.append(rule)
    return tuple(rules)


def _schedule(value: object) -> Schedule | None:
    if value is None:
        return None
    with settings.at("schedule"):
        given = settings.mapping({"cron": value} if isinstance(value, str) else value, Schedule._fields, ("cron",))
        schedule = Schedule(settings.text(given["cron"], "cron"), _optional_text(given, "time_zone"))
        if not 5 <= len(schedule.cron.split()) <= 7:
            raise PolicyFileError(f"expected a cron expression like '0 6 * * *', not {schedule.cron!r}")
        if schedule.time_zone:
            _check_zone(schedule.time_zone)
    return schedule


def _check_zone(name: str) -> None:
    from zoneinfo import ZoneInfo

    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise PolicyFileError(f"time_zone: expected a name like Europe/Berlin, not {name!r}") from None


def _check_as_a_whole(policy: FilePolicy) -> None:
    if policy.scoring not in _SCORING:
        raise PolicyFileError(unknown("scoring", policy.scoring, _SCORING))
    if policy.scoring == "weighted" and not any(rule.weight for rule in policy.rules):
        raise PolicyFileError("scoring: every rule has the weight 0")
    if policy.type == "DATA_CADENCE" and any(rule.kind not in ("freshness", "row_count") for rule in policy.rules):
        raise PolicyFileError("rules: only row_count goes with freshness; put the others in a policy of their own")
    for variable, value in policy.variables.items():
        if variable not in policy.variable_names:
            raise PolicyFileError(f"variables: no filter or sql rule uses ${variable}")
        if value is None or isinstance(value, Mapping | list):
            raise PolicyFileError(f"variables.{variable}: expected text or a number")
    for key in _NOT_FOR_WIRE:
        if key in policy.wire:
            raise PolicyFileError(f"wire: {key!r} cannot be set here")
    if policy.wire:
        from .wire_schema import check_settings

        check_settings(policy.wire, policy.type)
