"""Writes a tenant's policies into a file."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from adoc_api import Client

from ..._core.concurrency_async import run_blocking
from ..._core.lookup_async import not_found
from . import settings, tenant_async, yaml_editing
from .document import parse_document
from .errors import PolicyFileError
from .from_wire import unsupported_settings
from .plan import PullReport
from .pulling import pulled_entry
from .records import TenantPolicy
from .renaming import renamed
from .settings import Json
from .tables import Table
from .yaml_file import parse_yaml, read_text


async def pull(
    api: Client, to: str | os.PathLike[str], names: Sequence[str], datasources: Mapping[str, str]
) -> PullReport:
    """Write the named policies, or all that a file can hold. Whatever else the file has stays as it is."""
    is_long = not names or len(names) > tenant_async.MOST_LOOKED_UP_SINGLY
    policies = await tenant_async.live_policies(api) if is_long else []
    if names:
        found = await tenant_async.find_policies(api, dict.fromkeys(names), policies)
        for name in names:
            if name not in found:
                raise not_found("policy", name)
        policies = list({policy.id: policy for policy in found.values()}.values())
    ids = [each for policy in policies if policy.body for each in policy.body.asset_ids]
    tables = await tenant_async.tables_by_id(api, ids)
    with settings.at(os.fspath(to)):
        return await run_blocking(partial(_write, Path(to), policies, tables, datasources, all_required=bool(names)))


def _write(
    path: Path,
    policies: list[TenantPolicy],
    tables: Mapping[int | None, Table],
    datasources: Mapping[str, str],
    *,
    all_required: bool,
) -> PullReport:
    text = read_text(path) if path.exists() else ""
    document = parse_yaml(text)
    sections = parse_document({"version": 1} if document is None else document).sections
    entries = settings.section(sections, "policies")
    names_in_file = {on_tenant: in_file for in_file, on_tenant in datasources.items()}
    times_named = Counter(policy.name for policy in policies)
    report = PullReport()
    for policy in sorted(policies, key=lambda policy: policy.name):
        old = entries.get(policy.name)
        try:
            if times_named[policy.name] > 1:
                raise PolicyFileError("several policies have this name")
            entry = entries[policy.name] = _entry(policy, tables, names_in_file, old)
        except PolicyFileError as error:
            if all_required:
                raise PolicyFileError(f"cannot pull {policy.name!r}: {error}") from None
            report.skipped[policy.name] = str(error)
            continue
        (report.added if old is None else report.unchanged if entry == old else report.updated).append(policy.name)
        if unsupported_settings(entry.get("wire", {})) or any("wire" in rule for rule in entry["rules"]):
            report.in_wire_form.append(policy.name)
    if report.added or report.updated or document is None:
        yaml_editing.save(path, yaml_editing.edited(text, sections | {"policies": entries}))
    return report


def _entry(
    policy: TenantPolicy, tables: Mapping[int | None, Table], names_in_file: Mapping[str, str], old: Json | None
) -> Json:
    if policy.body is None:
        raise PolicyFileError(f"no way to write a {policy.type} policy from a file is known")
    if policy.archived:
        raise PolicyFileError("it is archived")
    if policy.is_composite:
        raise PolicyFileError("it is part of a composite policy")
    if any(each not in tables for each in policy.body.asset_ids):
        raise PolicyFileError("it is not on a table that the catalog shows")
    own = [tables[each] for each in policy.body.asset_ids]
    return pulled_entry(policy.name, policy.body, own, [renamed(table.uid, names_in_file) for table in own], old)
