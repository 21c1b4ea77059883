"""A gate inside a tracked block. Tracking only links and records it: the verdict always comes from the server."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from adoc_api import Client

from .._core.connection import connect
from . import waiting
from .lifecycle import Block

if TYPE_CHECKING:
    from datetime import date, tzinfo

    from adoc_api.catalog.models import MarkerConfig

    from .._core.arguments import Ref
    from .._core.lazy_list import AsyncLazyList
    from ..policies.policy_async import AsyncPolicy
    from ..policies.verbs import GateTarget
    from ..quality.report import QualityReport


class GatingBlock(Block):
    """Gives blocks their `gate` and `gate_async`."""

    @abstractmethod
    def span(self, uid: str, /, **context: object) -> Block:
        """Return a new span inside this block."""

    def gate(
        self,
        *policies: GateTarget | Iterable[GateTarget],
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
        """Run the client's `gate`, linked to this run.

        It is recorded as a span `gate`, with the report in an event `gate.passed` or `gate.failed`.

        Args:
            *policies: Policies by id, name or object, executions that have started, or lists of these.
            marker: Check only this slice of the data.
            day: Check only this calendar day.
            date_column: The column that `day` applies to.
            date_format: That column's Java pattern, if it holds text.
            time_zone: The zone of `day`.
            incremental: Check only what is new since each policy's last execution.
            fail_on_warning: Block on a warning too.
            min_rows: Block unless each policy read this many rows. By default, only a count of 0 blocks.
            timeout: The longest wait for the verdict in seconds, or None for no limit.
            pipeline_run_id: Link the executions to this run, in place of the block's own.
            on_poll: Called after each poll, with each policy's status by name.

        Returns:
            The report, if every policy passed.

        Raises:
            QualityError: A policy did not pass. Its `report` says why.
            WaitTimeout: There was no verdict in time.
            AdocError: A request failed, or an argument is wrong.

        Example:
            run.gate("orders-quality", day="2027-01-02", date_column="ordered_at")
        """
        from ..policies.verbs import PolicyVerbs

        with self.span("gate") as span, _recording_failure(span):
            verbs = PolicyVerbs()
            verbs.api = _client(span)
            report = verbs.gate(
                *policies,
                marker=marker,
                day=day,
                date_column=date_column,
                date_format=date_format,
                time_zone=time_zone,
                incremental=incremental,
                fail_on_warning=fail_on_warning,
                min_rows=min_rows,
                timeout=timeout,
                pipeline_run_id=_own_run(span) if pipeline_run_id is None else pipeline_run_id,
                on_poll=on_poll,
            )
            return _record(span, report)

    async def gate_async(
        self,
        *policies: GateTarget | Iterable[GateTarget] | AsyncLazyList[AsyncPolicy],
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
        """Run `gate` without holding up the event loop.

        Args:
            *policies: Policies by id, name or object, executions that have started, or lists of these.
            marker: Check only this slice of the data.
            day: Check only this calendar day.
            date_column: The column that `day` applies to.
            date_format: That column's Java pattern, if it holds text.
            time_zone: The zone of `day`.
            incremental: Check only what is new since each policy's last execution.
            fail_on_warning: Block on a warning too.
            min_rows: Block unless each policy read this many rows. By default, only a count of 0 blocks.
            timeout: The longest wait for the verdict in seconds, or None for no limit.
            pipeline_run_id: Link the executions to this run, in place of the block's own.
            on_poll: Called after each poll, with each policy's status by name.

        Returns:
            The report, if every policy passed.

        Raises:
            QualityError: A policy did not pass. Its `report` says why.
            WaitTimeout: There was no verdict in time.
            AdocError: A request failed, or an argument is wrong.
        """
        from adoc_api.threads import run_blocking

        from ..policies.verbs_async import AsyncPolicyVerbs

        async with self.span("gate") as span:
            run = await run_blocking(lambda: _own_run(span)) if pipeline_run_id is None else pipeline_run_id
            with _recording_failure(span):
                verbs = AsyncPolicyVerbs()
                verbs.api = _client(span)
                report = await verbs.gate(
                    *policies,
                    marker=marker,
                    day=day,
                    date_column=date_column,
                    date_format=date_format,
                    time_zone=time_zone,
                    incremental=incremental,
                    fail_on_warning=fail_on_warning,
                    min_rows=min_rows,
                    timeout=timeout,
                    pipeline_run_id=run,
                    on_poll=on_poll,
                )
                return _record(span, report)


def _client(span: Block) -> Client:
    return span._account.api if span._account else connect(None, None, None)


def _own_run(span: Block) -> Ref | None:
    from ..policies.gate_options import CurrentRun

    run_id = span.wait_for_id(waiting.STALL_TIMEOUT)
    return None if run_id is None else CurrentRun(run_id)


@contextmanager
def _recording_failure(span: Block) -> Iterator[None]:
    from ..quality.report import QualityError

    try:
        yield
    except QualityError as error:
        _record(span, error.report)
        raise


def _record(span: Block, report: QualityReport) -> QualityReport:
    span.event("gate.passed" if report.passed else "gate.failed", **report.to_dict())
    return report
