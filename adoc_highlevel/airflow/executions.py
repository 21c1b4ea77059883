"""A gate's executions, kept where the task's next try finds them."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import adoc_highlevel as public
from adoc_api.errors import NotFoundError

from .._core.concurrency import map_concurrently
from ..policies.gate import cancel_unfinished

if TYPE_CHECKING:
    from airflow.sdk.execution_time.context import TaskStateStoreAccessor

STORE_KEY = "adoc_executions"


class Executions:
    """Airflow clears a task's XComs before each try, but not its state store."""

    def __init__(self, client: public.AdocClient, store: TaskStateStoreAccessor) -> None:
        self.client, self._store = client, store
        self._saving = threading.Lock()
        saved: Any = store.get(STORE_KEY)
        if not saved or saved["url"] != client.api.url:  # On another server the same ids mean other executions.
            saved = {"request": None, "executions": {}}
        self._request = saved["request"]
        self._by_policy = {policy: public.Executor(client, *found) for policy, found in saved["executions"].items()}

    @property
    def executors(self) -> list[public.Executor]:
        return list(self._by_policy.values())

    def start(self, names: Sequence[int | str], request: Mapping[str, Any], **options: Any) -> None:
        """Start each policy, unless an earlier try did so for an equal `request` and it was not cancelled since."""
        # Every name is resolved first, so that one mistyped policy starts none.
        policies = {str(policy.id): policy for policy in map_concurrently(self.client.get_policy, names)}
        if self._request != request or self._by_policy.keys() - policies.keys():
            self.cancel()
            self._request, self._by_policy = request, {}

        def start_one(key: str) -> None:
            if not _can_attach(self._by_policy.get(key)):
                executor = policies[key].execute(sync=False, **options)
                with self._saving:
                    self._by_policy[key] = executor
                    self._save()

        map_concurrently(start_one, policies)
        self._by_policy = {key: self._by_policy[key] for key in policies}
        self._save()

    def cancel(self) -> None:
        cancel_unfinished(self.executors)

    def forget(self) -> None:
        self._store.delete(STORE_KEY)

    def _save(self) -> None:
        executions: Any = dict(zip(self._by_policy, addresses(self.executors), strict=True))
        self._store.set(STORE_KEY, {"url": self.client.api.url, "request": self._request, "executions": executions})


def addresses(executors: Iterable[public.Executor]) -> list[list[Any]]:
    """What another process needs to attach, as JSON."""
    return [[str(one.policy_type), one.id] for one in executors]


def _can_attach(executor: public.Executor | None) -> bool:
    with suppress(NotFoundError):
        return executor is not None and executor.get_status() != "ABORTED"
    return False
