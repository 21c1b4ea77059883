"""The sandbox's config: a policy file, with the data that its `datasources` name. See docs/sandbox-data.md."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files import settings
from adoc_highlevel.policies.files.document import (
    FilePolicy,
    PolicyFile,
    parse_document,
    parse_policy,
    read_policy_file,
)
from adoc_highlevel.policies.files.errors import PolicyFileError, unknown
from adoc_highlevel.policies.files.variables import variables_in

from . import shop
from .engine import Refused, Rows, Table, Variables, discover, evaluate, open_table

__all__ = [
    "Config",
    "ConfigSource",
    "PolicyFileError",
    "load_config",
    "read_config",
    "require_datasources",
    "try_on_no_rows",
]


@dataclass(eq=False)
class Config:
    """What a sandbox serves.

    Attributes:
        origin: What to call the config in a message.
        base: The folder that relative paths start from.
        datasources: Each datasource's folder.
        policies: The policies that the sandbox starts with.
        glue: The settings of the Glue service, as they were written.
        data_products: The settings of the data product service, as they were written.
    """

    origin: str = "config"
    base: Path = field(default_factory=Path.cwd)
    datasources: dict[str, Path] = field(default_factory=dict)
    policies: dict[str, FilePolicy] = field(default_factory=dict)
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
        """The table with this uid, as it is on the disk now."""
        path = self.assets(uid.partition(".")[0]).get(uid)
        if path is None:
            raise Refused(unknown("asset", uid, self.assets()))
        return open_table(path)


ConfigSource = Config | Mapping[str, Any] | str | os.PathLike[str] | None


def load_config(source: ConfigSource = None) -> Config:
    """Read a config, and try its policies on its tables.

    Args:
        source: A dict, a YAML file, a folder of data files, or None for the built-in shop.

    Raises:
        PolicyFileError: The config is wrong. The message names the file, the key and the cause.
    """
    if isinstance(source, Config):
        return source
    config, document = read_config(source)
    with settings.at(config.origin):
        paths = config.assets() if document.policies else {}
        for name, policy in document.policies.items():
            with settings.at(f"policies.{name}"):
                if name.isdecimal():
                    raise PolicyFileError("a name of digits alone would be taken for a policy's id")
                require_datasources(policy, config)
                # A table that does not exist yet is no mistake, since the job under test may create it.
                if all(uid in paths for uid in policy.assets):
                    try_on_no_rows(policy, [open_table(paths[uid]) for uid in policy.assets])
    return config


def read_config(source: Mapping[str, Any] | str | os.PathLike[str] | None) -> tuple[Config, PolicyFile]:
    """A config, and the file that it was read from, without opening any table."""
    if source is None or isinstance(source, Mapping):
        config = Config()
        with settings.at(config.origin):
            document = parse_document({"shop": True} if source is None else source)
    elif (path := Path(os.path.abspath(source))).is_dir():
        config = Config(os.fspath(source), path)
        document = parse_document({"datasources": {path.name.replace(".", "_") or "data": path}})
    elif path.suffix.lower() in (".csv", ".tsv", ".gz", ".parquet", ".pq"):
        raise PolicyFileError(f"{os.fspath(source)}: this is a data file; give the folder that holds it, or a config")
    else:
        config, document = Config(os.fspath(source), path.parent), read_policy_file(source)

    config.glue, config.data_products = document.sections.get("glue"), document.sections.get("data_products")
    if document.sections.get("shop"):
        _add_shop(config)
    with settings.at(config.origin):
        for name, folder in settings.section(document.sections, "datasources").items():
            with settings.at(f"datasources.{name}"):
                config.datasources[name] = _datasource(name, folder, config.base)
    config.policies.update(document.policies)
    return config, document


def _add_shop(config: Config) -> None:
    folder, owner = Path(tempfile.mkdtemp(prefix="adoc-shop-")), os.getpid()

    def remove() -> None:
        if os.getpid() == owner:  # not when a forked child ends
            shutil.rmtree(folder, ignore_errors=True)

    weakref.finalize(config, remove)
    config.datasources.update(shop.write(folder))
    config.policies.update({name: parse_policy(name, entry) for name, entry in shop.POLICIES.items()})


def _datasource(name: str, folder: object, base: Path) -> Path:
    if "." in name:
        raise PolicyFileError("a datasource's name cannot hold a dot, since an asset's uid is split at the first one")
    path = base / os.path.expanduser(folder if isinstance(folder, os.PathLike) else settings.text(folder, "folder"))
    if not path.is_dir():
        raise PolicyFileError(f"{path} is not a folder")
    discover(path)
    return path


def require_datasources(policy: FilePolicy, config: Config) -> None:
    """Refuse a policy whose assets are not tables of the config's datasources."""
    for uid in policy.assets:
        datasource, _, table_name = uid.partition(".")
        if datasource not in config.datasources:
            raise PolicyFileError(f"asset {uid!r}: {unknown('datasource', datasource, config.datasources)}")
        if not table_name:
            raise PolicyFileError(f"asset {uid!r} names no table; write it like '{datasource}.sales.orders'")


def try_on_no_rows(policy: FilePolicy, tables: list[Table]) -> None:
    """Find unknown columns, and wrong SQL or patterns, and name the rule that has them."""

    def has_its_values(sql: str | None) -> bool:
        return variables_in(sql or "") <= policy.variables.keys()

    if policy.incremental:
        with settings.at("incremental"):
            for table in tables:
                table.column(policy.incremental)
    left, right = Rows(tables[0], "false"), Rows(tables[1], "false") if policy.compare_to else None
    defaults, where = Variables(policy.variables), policy.filter if has_its_values(policy.filter) else None
    rules = {
        number: rule
        for number, rule in enumerate(policy.rules, 1)
        if rule.kind != "wire" and has_its_values(rule.options.get("condition"))
    }
    try:
        evaluate(left, list(rules.values()), other=right, where=where, variables=defaults)
    except InvalidInputError:  # one trial reads a large file once; only a failure needs one for each part
        with settings.at("filter"):
            evaluate(left, [], other=right, where=where, variables=defaults)
        for number, rule in rules.items():
            with settings.at(f"rule {number}"):
                evaluate(left, [rule], other=right, variables=defaults)
        raise
