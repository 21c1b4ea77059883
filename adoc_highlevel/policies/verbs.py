# Written by `make generate` from adoc_highlevel/policies/verbs_async.py. Do not edit.
"""The client's verbs for policies. Each imports its handles when it is called, so that a new client starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeAlias, overload

from adoc_api import Client, RetryConfig
from adoc_api.errors import AdocError

from .._core import lookup as lookup
from .._core.arguments import Ref, id_or_name
from .._core.lazy_list import LazyList

if TYPE_CHECKING:
    from datetime import date, tzinfo

    from adoc_api.catalog.models import Execution, ExecutionStatus, MarkerConfig, PolicyType

    from ..quality.report import QualityReport
    from .executor import Executor
    from .inputs import PolicyExecutionInput, PolicyFilter
    from .policy import Policy
    from .results import ExecutionResult, FailureStrategy

#: What a gate checks: a policy to run (its name, its id or itself), or an execution that has started (or its result).
GateTarget: TypeAlias = "Ref | ExecutionResult"


class PolicyVerbs:
    """The part of the client that finds policies, runs them and gates on them."""

    api: Client

    def gate(
        self,
        *policies: GateTarget | Iterable[GateTarget] | LazyList[Policy],
        marker: MarkerConfig | None = None,
        day: date | str | None = None,
        date_column: str | None = None,
        date_format: str | None = None,
        time_zone: str | tzinfo | None = None,
        incremental: bool = False,
        fail_on_warning: bool = False,
        min_rows: int | None = None,
        timeout: float | None = 3600,
        pipeline_run_id: Ref | None = None,
        on_poll: Callable[[dict[str, str]], object] | None = None,
    ) -> QualityReport:
        """Run policies concurrently, and raise unless all of them pass.

        A policy that read no rows does not pass. If a policy is running already, the gate waits for its turn and then
        starts its own execution. If the gate ends without a verdict, it cancels the executions that it started.

        Args:
            *policies: Names, ids or policies, or lists of them. An execution that has started is waited for as it is.
            marker: Which rows to check, from a builder such as `bounds_id_marker_config`. By default, all of them.
            day: Check one calendar day: a `date`, or text such as `"2027-01-02"`. It needs `date_column`.
            date_column: The date or time column that `day` applies to.
            date_format: That column's Java date pattern, if it holds text. By default it is `yyyy-MM-dd`.
            time_zone: The zone in which `day` begins and ends. By default it is UTC.
            incremental: Check only what is new since the policy's last incremental run.
            fail_on_warning: Whether a WARNING blocks too.
            min_rows: The fewest rows that pass. By default only a reported count of 0 blocks, and 0 allows that. With a
                positive number, a result without a row count blocks too. Freshness policies count no rows.
            timeout: Seconds for the whole gate, or None for no limit.
            pipeline_run_id: The pipeline run to link the executions to.
            on_poll: Called after each round of polls, with each policy's status by name.

        Returns:
            The report, in which every check has passed.

        Raises:
            QualityError: A policy did not pass. The error's `report` says why.
            WaitTimeout: The time ran out. The message names each missing verdict and its last status.
            InvalidInputError: The arguments contradict each other, or one cannot apply. Nothing was started.
            NotFoundError: A policy does not exist. Nothing was started.

        Example:
            report = adoc.gate("orders-quality", day="2027-01-01", date_column="ordered_on")
        """
        from .gate import run_gate
        from .gate_options import choose_marker

        chosen = choose_marker(
            marker=marker,
            day=day,
            date_column=date_column,
            date_format=date_format,
            time_zone=time_zone,
            incremental=incremental,
        )
        return run_gate(
            self.api,
            policies,
            marker=chosen,
            incremental=incremental,
            fail_on_warning=fail_on_warning,
            min_rows=min_rows,
            timeout=timeout,
            pipeline_run_id=pipeline_run_id,
            on_poll=on_poll,
        )

    @overload
    def get_policy(self, identifier: Ref, /) -> Policy: ...
    @overload
    def get_policy(self, policy_type: PolicyType | None = None, identifier: Ref = ...) -> Policy: ...
    def get_policy(self, policy_type: Ref | None = None, identifier: Ref | None = None) -> Policy:
        """Get a policy, as `get_policy(identifier)` or `get_policy(policy_type, identifier)`.

        Args:
            policy_type: The policy's type. With it, the policy comes with its rules in `details`.
            identifier: The policy's name, or its id as an int.

        Returns:
            The policy.

        Raises:
            NotFoundError: There is no such policy.

        Example:
            policy = adoc.get_policy("orders-quality")
        """
        from .policy import Policy, typed_policy

        if policy_type is not None and identifier is not None:
            return typed_policy(self.api, str(policy_type), identifier)
        ref = id_or_name("policy", policy_type if identifier is None else identifier)
        return Policy._from_model(lookup.find_any_policy(self.api, ref), self.api)

    def list_all_policies(self, policy_filter: PolicyFilter | None = None) -> LazyList[Policy]:
        """List policies.

        Args:
            policy_filter: Which ones to list. By default, all of them.

        Returns:
            The policies, each with its `latest_execution`, as a lazy list.

        Example:
            policies = adoc.list_all_policies(PolicyFilter(assets=["lake.sales.orders"]))
        """
        from .flat_rows import POLICY
        from .listing import matching_policies

        return LazyList(matching_policies(self.api, policy_filter), POLICY)

    def policy_executions(self, identifier: Ref, policy_type: PolicyType | None = None) -> LazyList[Execution]:
        """List a policy's executions.

        Args:
            identifier: The policy's name, its id as an int, or the policy itself.
            policy_type: The policy's type. With an id, it saves a request.

        Returns:
            The executions, newest first, as a lazy list.
        """
        from .flat_rows import EXECUTION
        from .history import executions_of

        def executions() -> Iterator[Execution]:
            if policy_type is not None and isinstance(identifier, int):
                rows = executions_of(self.api, policy_type, identifier)
            else:
                rows = (self.get_policy(identifier)).get_executions()
            yield from rows

        return LazyList(executions(), EXECUTION)

    def execute_policy(
        self,
        policy_type: PolicyType | str,
        policy_id: Ref,
        request: PolicyExecutionInput | None = None,
        *,
        sync: bool = True,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
        failure_strategy: FailureStrategy | None = None,
        sleep_interval: float | None = None,
        total_retries: int = -1,
        timeout: float | None = None,
        transient_retry: RetryConfig | None = None,
        on_poll: Callable[[ExecutionStatus], object] | None = None,
    ) -> Executor:
        """Run one policy. To stop a job on bad data, use `gate`.

        Args:
            policy_type: DATA_QUALITY, RECONCILIATION or DATA_CADENCE.
            policy_id: The policy's name, its id as an int, or the policy itself.
            request: How to run it. By default it reads every row.
            sync: Whether to wait for the verdict.
            incremental: Read only what is new since the last incremental run.
            pipeline_run_id: The pipeline run to link the execution to.
            failure_strategy: Which outcomes raise. By default, as with `DoNotFail`, none does, and a failure is logged.
            sleep_interval: A fixed pause between polls. By default they start quickly and slow to one in 5 s.
            total_retries: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
            timeout: Seconds to wait. By default there is no limit.
            transient_retry: The retry settings for this execution's requests.
            on_poll: Called with each status.

        Returns:
            The execution. Its `get_result` gives the verdict.

        Raises:
            InvalidInputError: The arguments contradict each other, or the type cannot be run.
            ConflictError: An earlier execution of the policy is still running.
            QualityError: The verdict is one that the strategy fails on.
            WaitTimeout: The wait ran out, and the strategy is not `DoNotFail`.

        Example:
            executor = adoc.execute_policy(PolicyType.DATA_QUALITY, "orders-quality")
        """
        from .endpoints import endpoints_for
        from .executor import start_execution
        from .inputs import execution_body
        from .policy import typed_policy, use_engines_of
        from .waiting import WaitOptions

        options = WaitOptions(failure_strategy, sleep_interval, total_retries, timeout, transient_retry, on_poll)
        options.validate()
        endpoints_for(policy_type)
        body = execution_body(policy_type, request, incremental=incremental, pipeline_run_id=pipeline_run_id)
        ref = id_or_name("policy", policy_id)
        try:
            policy = typed_policy(self.api.with_retry(transient_retry), policy_type, ref)
        except AdocError as error:
            # Keys may be allowed to run a policy and not to read it. The server then chooses the engine.
            if isinstance(ref, str) or error.transient:
                raise
        else:
            ref = policy.id
            use_engines_of(policy, body)
        executor = start_execution(self.api, policy_type, int(ref), body, options)
        if sync:
            executor.get_result()
        return executor

    def execute_dq_rule(
        self,
        policy_id: Ref,
        request: PolicyExecutionInput | None = None,
        *,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
    ) -> Executor:
        """Start a data-quality policy, without waiting.

        Args:
            policy_id: The policy's name, its id as an int, or the policy itself.
            request: How to run it. By default it reads every row.
            incremental: Read only what is new since the last incremental run.
            pipeline_run_id: The pipeline run to link the execution to.

        Returns:
            The execution. Its `get_result` waits for the verdict.

        Raises:
            ConflictError: An earlier execution of the policy is still running.
        """
        return self.execute_policy(
            "DATA_QUALITY", policy_id, request, sync=False, incremental=incremental, pipeline_run_id=pipeline_run_id
        )

    def execute_reconciliation_rule(
        self,
        policy_id: Ref,
        request: PolicyExecutionInput | None = None,
        *,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
    ) -> Executor:
        """Start a reconciliation policy, without waiting.

        Args:
            policy_id: The policy's name, its id as an int, or the policy itself.
            request: How to run it. By default it reads every row.
            incremental: Read only what is new since the last incremental run.
            pipeline_run_id: The pipeline run to link the execution to.

        Returns:
            The execution. Its `get_result` waits for the verdict.

        Raises:
            ConflictError: An earlier execution of the policy is still running.
        """
        return self.execute_policy(
            "RECONCILIATION", policy_id, request, sync=False, incremental=incremental, pipeline_run_id=pipeline_run_id
        )

    def execute_freshness_rule(
        self,
        policy_id: Ref,
        request: PolicyExecutionInput | None = None,
        *,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
    ) -> Executor:
        """Start a freshness policy, without waiting.

        Args:
            policy_id: The policy's name, its id as an int, or the policy itself.
            request: How to run it. By default it reads every row.
            incremental: Read only what is new since the last incremental run.
            pipeline_run_id: The pipeline run to link the execution to.

        Returns:
            The execution. Its `get_result` waits for the verdict.

        Raises:
            ConflictError: An earlier execution of the policy is still running.
        """
        return self.execute_policy(
            "DATA_CADENCE", policy_id, request, sync=False, incremental=incremental, pipeline_run_id=pipeline_run_id
        )

    def get_policy_execution_status(
        self, policy_type: PolicyType | str, execution_id: Ref, *, transient_retry: RetryConfig | None = None
    ) -> ExecutionStatus:
        """Ask once how an execution stands.

        Args:
            policy_type: The type of its policy.
            execution_id: The execution's id.
            transient_retry: The retry settings for this request.

        Returns:
            The verdict if there is one, else the progress.

        Raises:
            NotFoundError: There is no such execution.
        """
        from .executor import Executor

        return Executor(self.api, policy_type, execution_id).get_status(transient_retry=transient_retry)

    def get_policy_execution_result(
        self,
        policy_type: PolicyType | str,
        execution_id: Ref,
        *,
        failure_strategy: FailureStrategy | None = None,
        sleep_interval: float | None = None,
        total_retries: int = -1,
        timeout: float | None = None,
        transient_retry: RetryConfig | None = None,
        on_poll: Callable[[ExecutionStatus], object] | None = None,
    ) -> ExecutionResult:
        """Wait for the verdict of an execution that has been started already.

        Args:
            policy_type: The type of its policy.
            execution_id: The execution's id.
            failure_strategy: Which outcomes raise. By default, as with `DoNotFail`, none does, and a failure is logged.
            sleep_interval: A fixed pause between polls. By default they start quickly and slow to one in 5 s.
            total_retries: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
            timeout: Seconds to wait. By default there is no limit.
            transient_retry: The retry settings for this execution's requests.
            on_poll: Called with each status.

        Returns:
            The result. Under `DoNotFail`, a wait that gets no verdict gives ERRORED, with `synthetic` set.

        Raises:
            QualityError: The verdict is one that the strategy fails on.
            WaitTimeout: The wait ran out, and the strategy is not `DoNotFail`.
        """
        from .executor import Executor

        return Executor(self.api, policy_type, execution_id).get_result(
            failure_strategy=failure_strategy,
            sleep_interval=sleep_interval,
            total_retries=total_retries,
            timeout=timeout,
            transient_retry=transient_retry,
            on_poll=on_poll,
        )
