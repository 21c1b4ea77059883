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
    """A gate's executions, saved in the task's state store, which unlike XComs is not cleared before each try.

    Args:
        client: The client that starts and cancels the executions.
        store: The task's state store. What an earlier try saved there is loaded.
    """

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

        An execution that an earlier try started is kept if its request was the same and it has not been cancelled.
        If the request has changed, the earlier executions are cancelled.

        Args:
            names: The name or id of each of the gate's policies.
            request: What the gate asks for, as JSON, such as its marker.

        Returns:
            The policies that have no execution to keep.

        Raises:
            NotFoundError: A policy does not exist.
            InvalidInputError: A policy is of a type that cannot be run.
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
        """Start policies concurrently, and save each execution as soon as it has an id.

        Args:
            policies: The policies to start.
            marker: Which rows to check.
            incremental: Whether to check only the new rows.
            pipeline_run_id: The tracked run to link the executions to.

        Returns:
            The policies that could not start, because another execution of them is running.
        """

        def start_unless_busy(policy: Policy) -> bool:
            try:
                executor = policy.execute(
                    marker=marker, incremental=incremental, pipeline_run_id=pipeline_run_id, sync=False
                )
            except ConflictError:
                return False
            with self._saving:
                started = self._by_policy | {str(policy.id): executor}
                self._by_policy = {key: started[key] for key in self._order if key in started}
                self._save()
            return True

        have_started = map_concurrently(start_unless_busy, policies)
        return [policy for policy, has_started in zip(policies, have_started, strict=True) if not has_started]

    def cancel(self) -> None:
        """Cancel the executions that have no verdict yet."""
        cancel_unfinished(self.executors)

    def forget(self) -> None:
        """Make the next try start every policy anew."""
        self._store.delete(STORE_KEY)

    def _save(self) -> None:
        executions: Any = dict(zip(self._by_policy, types_and_ids(self.executors), strict=True))
        self._store.set(STORE_KEY, {"url": self.client.api.url, "request": self._request, "executions": executions})


def types_and_ids(executors: Iterable[Executor]) -> list[list[Any]]:
    """List each execution's policy type and id, as JSON. Another process needs both to attach to it."""
    return [[str(one.policy_type), one.id] for one in executors]


def _can_attach(executor: Executor) -> bool:
    """Whether an execution still exists, and was not cancelled."""
    with suppress(NotFoundError):
        return executor.get_status() != "ABORTED"
    return False
