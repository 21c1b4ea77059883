"""A client's tracking: it makes runs, and owns the sender."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack
from weakref import WeakValueDictionary

from adoc_api.errors import InvalidInputError

from .._core.arguments import check_options
from .._core.connection import tracking_disabled
from .blocks import TrackedRun
from .folder import Folder, setting
from .options import TrackOptions
from .sender import PATIENCE, Sender

if TYPE_CHECKING:
    from .. import AdocClient

_trackers: WeakValueDictionary[tuple[str, str], Tracker] = WeakValueDictionary()
_senders: WeakValueDictionary[object, Sender] = WeakValueDictionary()
_received: dict[tuple[str, str], Tracker] = {}


class Delivery(NamedTuple):
    """This process's counts for one account. A record is a block's start or end, a job, an event or a log line."""

    sent: int = 0
    pending: int = 0
    rejected: int = 0


class Tracker:
    def __init__(self, client: AdocClient, account: str | None = None) -> None:
        """A client without keys only writes journals, for a process that has the keys of `account` to deliver."""
        self.client, self.account = client, account or client.api.fingerprint
        self.enabled = not tracking_disabled()
        self._senders: dict[int, Sender] = {}
        if self.enabled:
            self.timeout = setting("ADOC_FLUSH_TIMEOUT", 30)
            self._senders[os.getpid()] = self._find_sender()
            if account is None:
                _trackers[client.api.url, self.account] = self

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrive, (self.client, self.account)  # A client pickles without its keys.

    def track(self, pipeline_uid: str, **options: Unpack[TrackOptions]) -> TrackedRun:
        """A run of the pipeline, to use as a with-block or a decorator."""
        check_options("track()", options, TrackOptions)
        if not (isinstance(pipeline_uid, str) and pipeline_uid.strip()):
            raise InvalidInputError(f"track() needs a pipeline uid, not {pipeline_uid!r}")
        if options.get("finish", True) not in (True, False, "never"):
            raise InvalidInputError(f"finish must be True, False or 'never', not {options['finish']!r}")
        return TrackedRun(self, pipeline_uid, options)

    def flush(self, timeout: float | None = None) -> Delivery:
        """Deliver this process's records and those that earlier ones left, waiting up to `timeout` seconds.

        Without a timeout it waits as a block does, and so gives up early in an outage.
        """
        if self.enabled:
            backlog = self.sender.backlog
            self.sender.wait(lambda: True, PATIENCE, persist=True)  # However short the timeout, count what is there.
            limit = self.timeout if timeout is None else timeout
            self.sender.wait(
                lambda: not any(plan.pending for plan in backlog.plans), limit, persist=timeout is not None
            )
        return self.delivery

    @property
    def delivery(self) -> Delivery:
        if not self.enabled:
            return Delivery()
        return Delivery(self.sender.sent, self.sender.backlog.pending, self.sender.folder.rejected)

    @property
    def sender(self) -> Sender:
        """Threads do not survive a fork, so each process has its own."""
        return self._senders.get(os.getpid()) or self._senders.setdefault(os.getpid(), self._find_sender())

    def _find_sender(self) -> Sender:
        """Clients of one account share a sender, so that any of them can flush, and an outage is waited out once."""
        api = self.client.api
        folder = Folder(api.url, self.account)
        if problem := getattr(api, "problem", None):
            folder.warn_once(f"leaves this process's records in {folder.path} for one that has keys. {problem}")
            return Sender(folder, None)
        sender = _senders.setdefault((os.getpid(), folder.path), Sender(folder, api))
        sender.api = api  # The newest client's secret key is the likeliest to work.
        return sender


def _arrive(client: AdocClient, account: str) -> Tracker:
    """A process has one tracker for all the handles that it receives from one account."""
    key = client.api.url, account
    if not (tracker := _trackers.get(key) or _received.get(key)):
        tracker = _received[key] = Tracker(client, account if getattr(client.api, "problem", None) else None)
    return tracker
