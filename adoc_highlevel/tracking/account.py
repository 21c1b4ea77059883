"""A client's link to tracking: its settings, and the exporter of its URL and access key."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from adoc_api import Client
from adoc_api.retry import deadline, time_left

from .._core.connection import tracking_disabled
from . import waiting
from .export import Channel
from .exporter import Exporter
from .folder import Folder, number_setting
from .records import RunName
from .threads import importing
from .values import Sanitizer

#: This process's exporters, by folder. Clients of one account share one, so that any of them can flush.
exporters: dict[Path, Exporter] = {}
_with_keys: WeakValueDictionary[tuple[str, str], Account] = WeakValueDictionary()
_received: dict[tuple[str, str], Account] = {}


class Delivery(NamedTuple):
    """Counts of tracking records for one URL and access key.

    A record is a block's start or end, a job, an event or a log line.

    Attributes:
        sent: The records that this process has delivered.
        pending: This process's records that are still to be delivered. `flush` adds those that other processes left.
        rejected: The records that the server refused, or that were dropped or cut at a limit.
    """

    sent: int = 0
    pending: int = 0
    rejected: int = 0


class Account:
    """The tracking of one client.

    Args:
        api: The client. One without keys only writes journals, for a process that has the keys to deliver.
        fingerprint: That of the access key, if `api` lacks the key.

    Attributes:
        enabled: Tracking has not been turned off.
        flush_timeout: The longest wait on leaving the outermost block, in seconds.

    Raises:
        ConfigError: A setting in the environment is unusable.
    """

    def __init__(self, api: Client, fingerprint: str | None = None) -> None:
        self.api, self.fingerprint = api, fingerprint or api.fingerprint
        self.enabled = not tracking_disabled()
        self.sanitizer = Sanitizer(api.redact, lambda message: self.connect()[0].folder.count_loss(message))
        if self.enabled:
            self.flush_timeout = number_setting("ADOC_FLUSH_TIMEOUT", 30)
            self._connection = self._connect()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.api, self.fingerprint)  # A client pickles without its keys.

    def connect(self) -> tuple[Exporter, Channel | None]:
        """Return this process's exporter, and the client's channel unless it has no keys."""
        if self._connection[0].inherited:  # Threads do not survive a fork.
            self._connection = self._connect()
        return self._connection

    def register(self) -> None:
        """Let the blocks that are unpickled in this process, or in a forked child, use this client."""
        _with_keys[self.api.url, self.fingerprint] = self

    def flush(self, timeout: float | None = None) -> Delivery:
        """Deliver this process's records and those that others left. `AdocClient.flush` describes it."""
        if not self.enabled or not (channel := self.connect()[1]):
            return self.delivery
        limit = self.flush_timeout if timeout is None else timeout
        persist, counting = timeout is not None, waiting.STALL_TIMEOUT
        others = self.connect()[0].flush(channel, limit, persist=persist, counting_timeout=counting)
        own = self.delivery
        return own._replace(pending=own.pending + others)

    @property
    def delivery(self) -> Delivery:
        """This process's counts. Reading them changes nothing."""
        if not self.enabled:
            return Delivery()
        exporter = self.connect()[0]
        pending = exporter.backlog.own_pending()
        return Delivery(exporter.sent, pending, exporter.folder.rejected)

    def find_run_id(self, name: RunName, timeout: float) -> int | None:
        """Ask the server for a run that this process is not delivering, until it appears or the time is up."""
        if not self.enabled or not (channel := self.connect()[1]):
            return None
        with importing:
            from .sender import find_run

        with deadline(timeout):
            while time_left() > 0:
                with suppress(Exception):
                    if run_ids := find_run(channel.api, name):
                        return run_ids.run_id
                time.sleep(max(0, min(0.2, time_left())))
        return None

    def _connect(self) -> tuple[Exporter, Channel | None]:
        folder = Folder(self.api.url, self.fingerprint)
        exporter = exporters.setdefault(folder.path, Exporter(folder))
        exporter.folder.limit, exporter.flush_timeout = folder.limit, self.flush_timeout
        if problem := getattr(self.api, "problem", None):
            exporter.folder.warn_once(
                f"leaves this process's records in {folder.path} for one that has keys. {problem}"
            )
            return exporter, None
        return exporter, exporter.channel(self.api)


def _unpickle(api: Client, fingerprint: str) -> Account:
    """A process has one account for all the blocks that it receives from one URL and access key."""
    key = api.url, fingerprint
    if not (account := _with_keys.get(key) or _received.get(key)):
        account = _received[key] = Account(api, fingerprint if getattr(api, "problem", None) else None)
    return account
