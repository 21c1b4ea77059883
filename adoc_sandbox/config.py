"""The sandbox's config: its datasources and policies. docs/sandbox-data.md describes the format."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import shop
from .engine import (
    ConfigError,
    Refused,
    Rows,
    Rule,
    Table,
    Thresholds,
    Variables,
    discover,
    evaluate,
    open_table,
    parse_rule,
    settings,
)
from .engine.errors import unknown
from .engine.query import variables_in
from .engine.rules import COMPARISONS

__all__ = ["Config", "ConfigError", "ConfigSource", "Policy", "load_config"]

FORMAT_VERSION = 1
_KEYS = ("version", "shop", "datasources", "policies", "glue", "data_products")
_POLICY_KEYS = (
    *("asset", "rules", "compare_to", "description", "incremental"),
    *("success", "warning", "filter", "variables", "min_duration"),
)


@dataclass(frozen=True)
class Policy:
    name: str
    asset: str
    rules: tuple[Rule, ...]
    thresholds: Thresholds
    description: str = ""
    compare_to: str | None = None
    incremental: str | None = None
    filter: str | None = None
    variables: Mapping[str, object] = field(default_factory=dict)
    min_duration: float = 0

    @property
    def type(self) -> str:
        if self.compare_to:
            return "RECONCILIATION"
        return "DATA_CADENCE" if any(rule.kind == "freshness" for rule in self.rules) else "DATA_QUALITY"

    @property
    def assets(self) -> list[str]:
        return [self.asset, self.compare_to] if self.compare_to else [self.asset]

    @property
    def variable_names(self) -> set[str]:
        conditions = [self.filter or "", *(rule.options.get("condition", "") for rule in self.rules)]
        return {name for condition in conditions for name in variables_in(condition)}


@dataclass(eq=False)
class Config:
    origin: str = "config"
    """What to call the config in a message."""
    base: Path = field(default_factory=Path.cwd)
    """The folder that relative paths start from."""
    datasources: dict[str, Path] = field(default_factory=dict)
    policies: dict[str, Policy] = field(default_factory=dict)
    glue: Any = None
    data_products: Any = None

    def assets(self, datasource: str | None = None) -> dict[str, Path]:
        """The tables that are on the disk now, by asset uid."""
        return {
            f"{name}.{table}": path
            for name, folder in self.datasources.items()
            if datasource in (None, name)
            for table, path in discover(folder).items()
        }

    def table(self, uid: str) -> Table:
        path = self.assets(uid.partition(".")[0]).get(uid)
        if path is None:
            raise Refused(unknown("asset", uid, self.assets()))
        return open_table(path)


ConfigSource = Config | Mapping[str, Any] | str | os.PathLike[str] | None


def load_config(source: ConfigSource = None) -> Config:
    """Reads and checks a config: a dict, a YAML file, a folder of data files, or None for the built-in shop."""
    if isinstance(source, Config):
        return source
    if source is None or isinstance(source, Mapping):
        with settings.at("config"):
            return _read({"shop": True} if source is None else source, Config())
    path = Path(os.path.abspath(source))
    with settings.at(os.fspath(source)):
        if path.is_dir():
            return _read({"datasources": {path.name.replace(".", "_") or "data": path}}, Config(str(source), path))
        if path.suffix.lower() in (".csv", ".tsv", ".gz", ".parquet", ".pq"):
            raise ConfigError("this is a data file; give the folder that holds it, or a YAML config")
        from .engine.yaml_file import read_yaml

        return _read(read_yaml(path), Config(str(source), path.parent))


def _read(document: object, config: Config) -> Config:
    version = settings.mapping(document).get("version", FORMAT_VERSION)
    if str(version) != str(FORMAT_VERSION):
        raise ConfigError(f"version: this release reads format {FORMAT_VERSION}, not {version!r}")
    given = settings.mapping(document, _KEYS)
    config.glue, config.data_products = given.get("glue"), given.get("data_products")
    if not isinstance(given.get("shop", False), bool):
        raise ConfigError("shop: expected true or false")
    if given.get("shop"):
        _add_shop(config)
    for name, folder in _section(given, "datasources").items():
        with settings.at(f"datasources.{name}"):
            config.datasources[name] = _datasource(name, folder, config.base)
    for name, entry in _section(given, "policies").items():
        with settings.at(f"policies.{name}"):
            config.policies[name] = _policy(name, entry)
            _try_on_no_rows(config.policies[name], config)
    return config


def _section(given: Mapping[str, Any], key: str) -> dict[str, Any]:
    with settings.at(key):
        return settings.mapping({} if given.get(key) is None else given[key])


def _add_shop(config: Config) -> None:
    folder, owner = Path(tempfile.mkdtemp(prefix="adoc-shop-")), os.getpid()

    def remove() -> None:
        if os.getpid() == owner:  # not when a forked child ends
            shutil.rmtree(folder, ignore_errors=True)

    weakref.finalize(config, remove)
    config.datasources.update(shop.write(folder))
    config.policies.update({name: _policy(name, entry) for name, entry in shop.POLICIES.items()})


def _datasource(name: str, folder: object, base: Path) -> Path:
    if "." in name:
        raise ConfigError("a datasource's name cannot hold a dot, since an asset's uid is split at the first one")
    path = base / os.path.expanduser(folder if isinstance(folder, os.PathLike) else settings.text(folder, "folder"))
    if not path.is_dir():
        raise ConfigError(f"{path} is not a folder")
    discover(path)
    return path


def _policy(name: str, entry: object) -> Policy:
    if name.isdecimal():
        raise ConfigError("a name of digits alone would be taken for a policy's id")
    given = settings.mapping(entry, _POLICY_KEYS, required=("asset", "rules"))
    thresholds = Thresholds().updated(given)
    rules = []
    for number, item in enumerate(settings.items(given["rules"], "rules"), 1):
        with settings.at(f"rule {number}"):
            rules.append(parse_rule(item, thresholds))
            if (rules[-1].kind in COMPARISONS) != ("compare_to" in given):
                raise ConfigError(f"{' and '.join(COMPARISONS)} need 'compare_to', and no other rule goes with it")
    texts: dict[str, Any] = {
        key: settings.text(given[key], key)
        for key in ("asset", "description", "compare_to", "incremental", "filter")
        if key in given
    }
    duration = settings.number(given.get("min_duration", 0), "min_duration", 0, 86_400)
    variables = _section(given, "variables")
    policy = Policy(
        name, rules=tuple(rules), thresholds=thresholds, variables=variables, min_duration=duration, **texts
    )
    if policy.type == "DATA_CADENCE" and any(rule.kind not in ("freshness", "row_count") for rule in rules):
        raise ConfigError("rules: only row_count goes with freshness; put the others in a policy of their own")
    for variable, value in variables.items():
        if variable not in policy.variable_names:
            raise ConfigError(f"variables: no filter or sql rule uses ${variable}")
        if value is None or isinstance(value, Mapping | list):
            raise ConfigError(f"variables.{variable}: expected text or a number")
    return policy


def _try_on_no_rows(policy: Policy, config: Config) -> None:
    """Finds unknown datasources and columns, and wrong SQL or patterns, now rather than at the first run.

    A table that does not exist yet is no mistake, since the job under test may create it. Such a policy is checked
    when it runs.
    """
    for uid in policy.assets:
        datasource, _, table_name = uid.partition(".")
        if datasource not in config.datasources:
            raise ConfigError(f"asset {uid!r}: {unknown('datasource', datasource, config.datasources)}")
        if not table_name:
            raise ConfigError(f"asset {uid!r} names no table; write it like '{datasource}.sales.orders'")
    if any(uid not in config.assets(uid.partition(".")[0]) for uid in policy.assets):
        return
    tables = [config.table(uid) for uid in policy.assets]
    if policy.incremental:
        with settings.at("incremental"):
            for table in tables:
                table.column(policy.incremental)
    left, right = (Rows(table, "false") for table in (tables[0], tables[-1]))
    defaults = Variables(policy.variables)
    if policy.filter and variables_in(policy.filter) <= policy.variables.keys():
        with settings.at("filter"):
            evaluate(left, [], other=right, where=policy.filter, variables=defaults)
    for number, rule in enumerate(policy.rules, 1):
        if variables_in(rule.options.get("condition", "")) <= policy.variables.keys():
            with settings.at(f"rule {number}"):
                evaluate(left, [rule], other=right if policy.compare_to else None, variables=defaults)
