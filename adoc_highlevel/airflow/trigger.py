"""Waits for a deferred gate's executions in the triggerer."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator
from typing import Any

from airflow.triggers.base import BaseTrigger, TriggerEvent

import adoc_highlevel as public
from adoc_api.errors import AdocError

from ..policies.gate_async import cancel_unfinished
from .hook import AdocHook


class AdocGateTrigger(BaseTrigger):
    """Fires when all have a verdict, or with an `error`. `deadline` is an instant, so a restart does not move it."""

    def __init__(self, adoc_conn_id: str, executions: list[list[Any]], deadline: float | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.adoc_conn_id, self.executions, self.deadline = adoc_conn_id, executions, deadline

    def serialize(self) -> tuple[str, dict[str, Any]]:
        arguments = {"adoc_conn_id": self.adoc_conn_id, "executions": self.executions, "deadline": self.deadline}
        return f"{__name__}.{type(self).__name__}", arguments

    async def run(self) -> AsyncIterator[TriggerEvent]:
        timeout = None if self.deadline is None else max(0, self.deadline - time.time())
        problem = None
        try:
            async with await AdocHook(self.adoc_conn_id).aget_conn() as client:
                await client.gate(*self._executors(client), timeout=timeout)
        except public.QualityError:
            pass  # The operator judges.
        except AdocError as error:
            problem = str(error)
        yield TriggerEvent({"error": problem})  # type: ignore[no-untyped-call]

    async def on_kill(self) -> None:
        """Airflow calls this when a user ends the task, and not when the triggerer restarts."""
        async with await AdocHook(self.adoc_conn_id).aget_conn() as client:
            await cancel_unfinished(self._executors(client))

    def _executors(self, client: public.AsyncAdocClient) -> list[public.AsyncExecutor]:
        return [public.AsyncExecutor(client, *address) for address in self.executions]
