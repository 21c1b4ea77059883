"""A gate's executions, kept where the task's next try finds them."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, Any

from adoc_api.errors import ConflictError, NotFoundError

from .._core.concurrency import map_concurrently
from ..policies.endpoints import endpoints_for
from ..policies.executor import Executor
from ..policies.gate import cancel_unfinished

if TYPE_CHECKING:
    from airflow.sdk.execution_time.context import TaskStateStoreAccessor

    from adoc_api.catalog.models import MarkerConfig

    from ..client import AdocClient
    from ..policies.policy import Policy

STORE_KEY = "adoc_executions"


class Executions:
    """A gate's executions, saved in the task's state store. Unlike XComs, it is not cleared before each try."""

    def __init__(self, client: AdocClient, store: TaskStateStoreAccessor) -> None:
        self.client, self._store = client, store
        self._saving = threading.Lock()
        saved: Any = store.get(STORE_KEY)
        if not saved or saved["url"] != client.api.url:  # On another server the same ids mean other executions.
            saved = {"request": None, "executions": {}}
        self._request = saved["request"]
        self._by_policy = {policy: Executor(client, *found) for policy, found in saved["executions"].items()}
        self._order = list(self._by_policy)

    @property
    def executors(self) -> list[Executor]:
        """The executions so far, in the order of their policies."""
        return list(self._by_policy.values())

    def prepare(self, names: Sequence[int | str], request: Mapping[str, Any]) -> list[Policy]:
        """Find the policies that have to be started.

        One does not if an earlier try started it for an equal `request`, and it has not been cancelled since.
        """
        # Every name is found first, so that one mistyped policy starts none.
        policies = {str(policy.id): policy for policy in map_concurrently(self.client.get_policy, names)}
        for policy in policies.values():
            endpoints_for(policy.type)  # Refuses a type that cannot be run.
        if self._request != request or self._by_policy.keys() - policies.keys():
            self.cancel()
            self._request, self._by_policy = request, {}
        usable = map_concurrently(_can_attach, self.executors)
        self._by_policy = dict(compress(self._by_policy.items(), usable))
        self._order = list(policies)
        self._save()
        return [policy for key, policy in policies.items() if key not in self._by_policy]

    def start(
        self, policies: Sequence[Policy], *, marker: MarkerConfig | None, incremental: bool, pipeline_run_id: int | None
    ) -> list[Policy]:
        """Start these policies, saving each execution at once. Returns those that someone else is running."""

        def is_busy(policy: Policy) -> bool:
            try:
                executor = policy.execute(
                    marker=marker, incremental=incremental, pipeline_run_id=pipeline_run_id, sync=False
                )
            except ConflictError:
                return True
            with self._saving:
                started = self._by_policy | {str(policy.id): executor}
                self._by_policy = {key: started[key] for key in self._order if key in started}
                self._save()
            return False

        return list(compress(policies, map_concurrently(is_busy, policies)))

    def cancel(self) -> None:
        """Cancel those that have no verdict."""
        cancel_unfinished(self.executors)

    def forget(self) -> None:
        """Make the next try start every policy anew."""
        self._store.delete(STORE_KEY)

    def _save(self) -> None:
        executions: Any = dict(zip(self._by_policy, addresses(self.executors), strict=True))
        self._store.set(STORE_KEY, {"url": self.client.api.url, "request": self._request, "executions": executions})


def addresses(executors: Iterable[Executor]) -> list[list[Any]]:
    """What another process needs to attach, as JSON."""
    return [[str(one.policy_type), one.id] for one in executors]


def _can_attach(executor: Executor) -> bool:
    """Whether an execution still exists, and was not cancelled."""
    with suppress(NotFoundError):
        return executor.get_status() != "ABORTED"
    return False
