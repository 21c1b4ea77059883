# Written by `make generate` from adoc_highlevel/policies/listing_async.py. Do not edit.
"""Lists policies. Each row is checked against the filter here too, since a server may ignore a part of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal

from adoc_api import Client
from adoc_api.catalog import models

from .._core.arguments import Ref, as_list, require_type
from .._core.concurrency import map_concurrently
from .._core.lookup import find_id, policy_rows
from .._core.times import earliest_time
from .inputs import PolicyFilter, backing_assets, epoch_milliseconds, policy_types
from .policy import Policy


def matching_policies(api: Client, wanted: PolicyFilter | None) -> Iterator[Policy]:
    """The policies that match a filter, each with its latest execution."""
    wanted = PolicyFilter() if wanted is None else wanted
    require_type("policy_filter", wanted, PolicyFilter)
    if wanted.failed or wanted.failed_since is not None:
        return _failed(
            api, wanted, None if wanted.failed_since is None else earliest_time(wanted.failed_since, "failed_since")
        )
    return _listed(api, wanted)


def _failed(api: Client, wanted: PolicyFilter, since: datetime | None) -> Iterator[Policy]:
    from .past_results import executions_by_policy, latest_failure

    recent = executions_by_policy(api, since) if since else {}

    def failure_of(policy: Policy) -> models.Execution | None:
        rows = recent.get(policy.id, [])
        if wanted.failed:  # Only its latest execution counts.
            latest = [models.ExecutionListing(policy.latest_execution)] if policy.latest_execution else []
            rows = rows[:1] if since else latest
        return latest_failure(api, policy, rows)

    policies = list(_listed(api, wanted))
    for policy, failure in zip(policies, map_concurrently(failure_of, policies), strict=True):
        if failure:
            policy.latest_failure = failure
            yield policy


def _listed(api: Client, wanted: PolicyFilter) -> Iterator[Policy]:
    is_filtered = wanted != PolicyFilter()
    asset_ids, source_ids = _ids(api, "asset", wanted.assets), _ids(api, "datasource", wanted.data_sources)
    after, before = epoch_milliseconds(wanted.started_after), epoch_milliseconds(wanted.finished_before)
    rows = policy_rows(
        api,
        only_active=wanted.active,
        rule_type=policy_types(wanted),
        enabled=wanted.enabled,
        result_status=wanted.last_execution_result,
        asset_ids=asset_ids,
        assembly_ids=source_ids,
        started_after=after,
        finished_before=before,
    )
    for row in rows:
        if not is_filtered or (
            _settings_match(row.rule, wanted)
            and _assets_match(row.rule, wanted, asset_ids)
            and _execution_matches(row.execution, wanted.last_execution_result, after, before)
        ):
            policy = Policy._from_model(row.rule, api)
            policy.latest_execution = row.execution
            yield policy


def _ids(api: Client, kind: Literal["asset", "datasource"], refs: Sequence[Ref] | None) -> list[int] | None:
    return None if refs is None else [find_id(api, kind, ref) for ref in as_list(refs)]


def _settings_match(policy: models.Policy, wanted: PolicyFilter) -> bool:
    return (
        policy.type in (policy_types(wanted) or [policy.type])
        and (wanted.enabled is None or policy.enabled in (None, wanted.enabled))
        and not (wanted.active and policy.archived)
    )


def _assets_match(policy: models.Policy, wanted: PolicyFilter, asset_ids: list[int] | None) -> bool:
    """A server may also take a schema's uid to mean its tables, so those rows stay."""
    assets = [asset for asset in backing_assets(policy) if asset.table_asset_id is not None]
    if asset_ids is None or not assets:
        return True
    parents = tuple(f"{ref}." for ref in as_list(wanted.assets) if isinstance(ref, str))
    return any(
        asset.table_asset_id in asset_ids or (asset.table_asset_uid or "").startswith(parents) for asset in assets
    )


def _execution_matches(
    latest: models.Execution | None, verdict: str | None, after: int | None, before: int | None
) -> bool:
    if latest is None:
        return verdict is None and after is None and before is None
    started, finished = epoch_milliseconds(latest.started_at), epoch_milliseconds(latest.finished_at)
    return (
        verdict in (None, latest.result_status or latest.execution_status)
        and (after is None or started is None or started >= after)
        and (before is None or (finished is not None and finished <= before))
    )
