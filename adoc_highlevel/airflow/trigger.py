"""What a deferred gate waits for in the triggerer: its executions' verdicts, or its turn to start a busy policy."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from airflow.triggers.base import BaseTrigger, TriggerEvent

from adoc_api.errors import AdocError

from .._core.concurrency_async import map_concurrently
from .._core.loops_async import wait
from .._core.polling import Schedule
from ..errors import WaitTimeout
from ..policies.executor_async import AsyncExecutor
from ..policies.gate_async import cancel_unfinished
from ..policies.history_async import is_running
from ..quality.report import QualityError
from .hook import AdocHook

if TYPE_CHECKING:
    from ..client_async import AsyncAdocClient

#: Only starting a policy shows for certain that it is free, since its list of executions may be out of date. So
#: whatever that list says, the task waits between these many seconds before it tries again.
SHORTEST_TURN_WAIT = 2.0
LONGEST_TURN_WAIT = 120.0


class AdocGateTrigger(BaseTrigger):
    """Fires when all executions have a verdict, or with an `error`.

    Args:
        adoc_conn_id: The Airflow connection.
        executions: The policy type and id of each execution.
        deadline: When to give up, in seconds since the epoch, so that a restart of the triggerer does not move it.
    """

    def __init__(self, adoc_conn_id: str, executions: list[list[Any]], deadline: float | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.adoc_conn_id, self.executions, self.deadline = adoc_conn_id, executions, deadline

    def serialize(self) -> tuple[str, dict[str, Any]]:
        """Return the class and the arguments from which the triggerer makes this trigger again."""
        arguments = {"adoc_conn_id": self.adoc_conn_id, "executions": self.executions, "deadline": self.deadline}
        return f"{__name__}.{type(self).__name__}", arguments

    async def run(self) -> AsyncIterator[TriggerEvent]:
        """Wait, and then give one event whose `error` is None or says what went wrong."""
        problem = None
        try:
            async with await AdocHook(self.adoc_conn_id).aget_conn() as client:
                await self._wait(client)
        except AdocError as error:
            problem = str(error)
        yield TriggerEvent({"error": problem})  # type: ignore[no-untyped-call]

    async def on_kill(self) -> None:
        """Cancel the executions. Airflow calls this when a user ends the task, and not when the triggerer restarts."""
        async with await AdocHook(self.adoc_conn_id).aget_conn() as client:
            await cancel_unfinished(self._executors(client))

    async def _wait(self, client: AsyncAdocClient) -> None:
        with suppress(QualityError):  # The operator judges.
            await client.gate(self._executors(client), timeout=seconds_until(self.deadline))

    def _executors(self, client: AsyncAdocClient) -> list[AsyncExecutor]:
        return [AsyncExecutor(client, *type_and_id) for type_and_id in self.executions]


class AdocTurnTrigger(AdocGateTrigger):
    """Fires when it is worth trying again to start a busy policy.

    The task does the starting, because only a task can save an execution's id for its next try.

    Args:
        adoc_conn_id: The Airflow connection.
        executions: The policy type and id of each execution that the gate has started so far.
        deadline: When to give up, in seconds since the epoch.
        policies: The type and id of each busy policy.
    """

    def __init__(
        self, adoc_conn_id: str, executions: list[list[Any]], deadline: float | None, policies: list[list[Any]]
    ) -> None:
        super().__init__(adoc_conn_id, executions, deadline)
        self.policies = policies

    def serialize(self) -> tuple[str, dict[str, Any]]:
        """Return the class and the arguments from which the triggerer makes this trigger again."""
        name, arguments = super().serialize()
        return name, {**arguments, "policies": self.policies}

    async def _wait(self, client: AsyncAdocClient) -> None:
        async def is_free(policy: list[Any]) -> bool:
            with suppress(AdocError):
                return not await is_running(client.api, *policy)
            return False

        left = seconds_until(self.deadline)
        schedule = Schedule(LONGEST_TURN_WAIT if left is None else min(left, LONGEST_TURN_WAIT))
        await asyncio.sleep(min(SHORTEST_TURN_WAIT, schedule.remaining))
        with suppress(WaitTimeout):
            await wait(lambda: map_concurrently(is_free, self.policies), any, what="a turn", schedule=schedule)


def seconds_until(deadline: float | None) -> float | None:
    """Return the seconds left until a deadline, and never less than zero. None stands for no limit."""
    return None if deadline is None else max(0, deadline - time.time())
