"""Runs policies side by side, and lets the caller through only if all of them pass."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from numbers import Real
from typing import TYPE_CHECKING

from adoc_api import Client
from adoc_api.errors import AdocError, InvalidInputError
from adoc_api.retry import deadline

from .._core.arguments import Ref, require_type
from .._core.concurrency_async import map_concurrently
from .._core.lookup_async import find_any_policy
from .._core.loops_async import wait
from .._core.polling import CANCEL_SECONDS, Schedule
from ..errors import WaitTimeout
from ..quality.report import QualityReport
from .executor_async import AsyncExecutor, endpoints_for
from .policy_async import AsyncPolicy

if TYPE_CHECKING:
    from adoc_api.catalog.models import MarkerConfig


log = logging.getLogger("adoc")


async def run_gate(
    api: Client,
    targets: Sequence[int | str | AsyncPolicy | AsyncExecutor],
    *,
    marker: MarkerConfig | None,
    incremental: bool,
    fail_on_warning: bool,
    min_rows: int | None,
    timeout: float | None,
    pipeline_run_id: Ref | None,
    on_poll: Callable[[dict[str, str]], object] | None,
) -> QualityReport:
    if not targets:
        raise InvalidInputError("A gate needs at least one policy")
    require_type("min_rows", min_rows or 0, Real)
    schedule = Schedule(timeout)
    started: list[AsyncExecutor] = []
    statuses: dict[AsyncExecutor, str] = {}

    async def resolve(target: int | str | AsyncPolicy | AsyncExecutor) -> AsyncPolicy | AsyncExecutor:
        if not isinstance(target, AsyncPolicy | AsyncExecutor):
            target = AsyncPolicy._from_model(await find_any_policy(api, target), api)
        if isinstance(target, AsyncPolicy):
            endpoints_for(target.type)
        return target

    async def start(target: AsyncPolicy | AsyncExecutor) -> AsyncExecutor:
        if isinstance(target, AsyncPolicy):
            target = await target.execute(
                marker=marker, incremental=incremental, pipeline_run_id=pipeline_run_id, sync=False
            )
            started.append(target)
        return target

    async def poll() -> dict[str, str]:
        running = _running(executors)
        statuses.update(zip(running, await map_concurrently(AsyncExecutor.poll, running), strict=True))
        return {one.policy_name: status for one, status in statuses.items()}

    executors: list[AsyncExecutor] = []
    try:
        with schedule.bound():
            # Every name is resolved first, so that one mistyped policy starts none.
            distinct = {(type(one), one.id): one for one in await map_concurrently(resolve, targets)}
        with schedule.bound():  # Anew, as a start that is cut short could not be cancelled.
            executors = await map_concurrently(start, distinct.values())
        await wait(poll, lambda _: not _running(executors), what="the gate", schedule=schedule, on_poll=on_poll)
    except BaseException as error:
        if isinstance(error, WaitTimeout) and (running := _running(executors)):
            error.execution_id = running[0].id
            error.extend("No verdict from " + ", ".join(f"{one.policy_name!r} (execution {one.id})" for one in running))
        await abandon(started)
        raise
    checks = [
        # Freshness looks at no rows, so `min_rows` cannot apply to it.
        one.result.check(
            fail_on_warning=fail_on_warning, min_rows=None if one.policy_type == "DATA_CADENCE" else min_rows
        )
        for one in executors
        if one.result
    ]
    return QualityReport(checks).require_pass()


async def abandon(executors: list[AsyncExecutor]) -> None:
    """Cancel those that have no verdict, quickly and without raising."""
    with deadline(CANCEL_SECONDS):
        await map_concurrently(_cancel, _running(executors))


def _running(executors: list[AsyncExecutor]) -> list[AsyncExecutor]:
    return [one for one in executors if one.result is None or one.result.synthetic]


async def _cancel(executor: AsyncExecutor) -> None:
    try:
        await executor.cancel()
    except AdocError as error:
        log.warning("Execution %s could not be cancelled, and may still run: %s", executor.id, error)
