# Written by `make generate` from adoc_highlevel/policies/verbs_async.py. Do not edit.
"""The client's verbs for policies."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, Unpack, overload

import adoc_highlevel as public
from adoc_api import Client, RetryConfig

from .._core import lookup as lookup
from .._core.arguments import Ref, as_list, id_or_name, require_type

if TYPE_CHECKING:
    from adoc_api.catalog.models import Execution, ExecutionStatus, MarkerConfig, PolicyType

    from .executor import WaitOptions
    from .inputs import PolicyExecutionInput, PolicyFilter


class PolicyVerbs:
    api: Client

    @overload
    def get_policy(self, identifier: Ref, /) -> public.Policy: ...
    @overload
    def get_policy(self, policy_type: PolicyType | None = None, identifier: Ref = ...) -> public.Policy: ...
    def get_policy(self, policy_type: Ref | None = None, identifier: Ref | None = None) -> public.Policy:
        """A policy by id or name. Given its type too, it comes with its rules in `details`."""
        from .policy import typed_policy

        if policy_type is not None and identifier is not None:
            return typed_policy(self.api, str(policy_type), identifier)
        ref = id_or_name("policy", policy_type if identifier is None else identifier)
        return public.Policy._from_model(lookup.find_any_policy(self.api, ref), self.api)

    def list_all_policies(self, policy_filter: PolicyFilter | None = None) -> Iterator[public.Policy]:
        """Every policy that matches, each with its `latest_execution`."""
        from .inputs import epoch_milliseconds

        def ids(kind: Literal["asset", "datasource"], refs: Sequence[Ref] | None) -> list[int] | None:
            return None if refs is None else [lookup.find_id(self.api, kind, ref) for ref in as_list(refs)]

        wanted = policy_filter or public.PolicyFilter()
        require_type("policy_filter", wanted, public.PolicyFilter)
        rows = lookup.policy_rows(
            self.api,
            only_active=wanted.active,
            rule_type=wanted.policy_types,
            enabled=wanted.enabled,
            result_status=wanted.last_execution_result,
            asset_ids=ids("asset", wanted.assets),
            assembly_ids=ids("datasource", wanted.data_sources),
            started_after=epoch_milliseconds(wanted.started_after),
            finished_before=epoch_milliseconds(wanted.finished_before),
        )
        for row in rows:
            policy = public.Policy._from_model(row.rule, self.api)
            policy.latest_execution = row.execution
            yield policy

    def policy_executions(self, identifier: Ref, policy_type: PolicyType | None = None) -> Iterator[Execution]:
        """A policy's executions, newest first."""
        from .policy import executions_of

        if policy_type is None or not isinstance(identifier, int):
            policy = self.get_policy(identifier)
            policy_type, identifier = policy.type, policy.id
        yield from executions_of(self.api, policy_type, identifier)

    def execute_policy(
        self,
        policy_type: PolicyType | str,
        policy_id: Ref,
        request: PolicyExecutionInput | None = None,
        *,
        sync: bool = True,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
        **options: Unpack[WaitOptions],
    ) -> public.Executor:
        """Start a policy and, with `sync`, wait for it.

        Options: `failure_strategy`, `sleep_interval`, `total_retries`, `timeout`, `transient_retry` and `on_poll`.
        """
        from .inputs import execution_body
        from .policy import typed_policy

        body = execution_body(request, incremental=incremental, pipeline_run_id=pipeline_run_id)
        policy_id = id_or_name("policy", policy_id)
        if isinstance(policy_id, str):
            policy_id = (typed_policy(self.api.with_retry(options.get("transient_retry")), policy_type, policy_id)).id
        executor = public.Executor.start(self.api, policy_type, policy_id, body, **options)
        if sync:
            executor.get_result()
        return executor

    def execute_dq_rule(self, policy_id: Ref, request: PolicyExecutionInput | None = None) -> public.Executor:
        """Start a data-quality policy, without waiting."""
        return self.execute_policy("DATA_QUALITY", policy_id, request, sync=False)

    def execute_reconciliation_rule(
        self, policy_id: Ref, request: PolicyExecutionInput | None = None
    ) -> public.Executor:
        """Start a reconciliation policy, without waiting."""
        return self.execute_policy("RECONCILIATION", policy_id, request, sync=False)

    def execute_freshness_rule(self, policy_id: Ref, request: PolicyExecutionInput | None = None) -> public.Executor:
        """Start a freshness policy, without waiting."""
        return self.execute_policy("DATA_CADENCE", policy_id, request, sync=False)

    def get_policy_execution_status(
        self, policy_type: PolicyType | str, execution_id: Ref, *, transient_retry: RetryConfig | None = None
    ) -> ExecutionStatus:
        return public.Executor(self.api, policy_type, execution_id).get_status(transient_retry=transient_retry)

    def get_policy_execution_result(
        self, policy_type: PolicyType | str, execution_id: Ref, **options: Unpack[WaitOptions]
    ) -> public.ExecutionResult:
        """Wait for an execution that has been started already."""
        return public.Executor(self.api, policy_type, execution_id).get_result(**options)

    def gate(
        self,
        *policies: int | str | public.Policy | public.Executor,
        marker: MarkerConfig | None = None,
        incremental: bool = False,
        fail_on_warning: bool = False,
        min_rows: int | None = None,
        timeout: float | None = 3600,
        pipeline_run_id: Ref | None = None,
        on_poll: Callable[[dict[str, str]], object] | None = None,
    ) -> public.QualityReport:
        """Run policies side by side, and return their report only if all passed.

        Raises `QualityError` if one did not, and `WaitTimeout` or the request's error if there is no verdict; then it
        cancels what it started. An executor is waited for as it is. `on_poll` gets each policy's status by name.
        """
        from .gate import run_gate

        return run_gate(
            self.api,
            policies,
            marker=marker,
            incremental=incremental,
            fail_on_warning=fail_on_warning,
            min_rows=min_rows,
            timeout=timeout,
            pipeline_run_id=pipeline_run_id,
            on_poll=on_poll,
        )
