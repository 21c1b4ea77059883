"""Latency and faults that a test adds to a running sandbox."""

import asyncio
import math
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, Self, TypedDict, Unpack

from adoc_sandbox.routing import router
from adoc_sandbox.service import Response


class When(TypedDict, total=False):
    """Which requests a fault hits. With none of these: all of them, until it is cleared."""

    on: str | Iterable[str]  # operation ids, in camel or snake case
    after: int  # let this many pass first
    times: int  # then hit this many
    rate: float  # hit only this share, at random
    seed: int  # for `rate`; 0 unless given


@dataclass(eq=False)
class Fault:
    """One added fault. `clear()` it, or use it as a context manager; `hits` counts the requests that it met."""

    kind: Literal["delay", "hold", "status", "drop", "lose_reply", "stall"]
    seconds: float | None = None
    status: int | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    response: Response | None = None
    operations: frozenset[str] | None = None
    after: int = 0
    times: int | None = None
    rate: float = 1.0
    random: Random = field(default_factory=Random, repr=False)
    hits: int = 0
    cleared: bool = False

    def clear(self) -> None:
        self.cleared = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    async def wait(self, until: Callable[[], bool] = lambda: False) -> None:
        """For this fault's seconds, or until it is cleared."""
        end = time.monotonic() + (math.inf if self.seconds is None else self.seconds)
        while time.monotonic() < end and not self.cleared and not until():
            await asyncio.sleep(0.01)

    def strikes(self, operation: str) -> bool:
        if self.cleared or self.hits == self.times or (self.operations and operation not in self.operations):
            return False
        if self.after:
            self.after -= 1
            return False
        if self.rate < 1 and self.random.random() >= self.rate:
            return False
        self.hits += 1
        return True


class Faults:
    """`box.faults`. Delays add up; of the other faults, a request meets only the first added that hits it."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def delay(self, seconds: float, **when: Unpack[When]) -> Fault:
        """Wait, then serve the request as usual. Other requests are not held up."""
        return self._add(Fault("delay", seconds), when)

    def hold(self, seconds: float | None = None, **when: Unpack[When]) -> Fault:
        """Keep the job that a request starts, such as a profile, unfinished for `seconds` or until cleared."""
        return self._add(Fault("hold", seconds), when)

    def status(
        self,
        status: int,
        *,
        retry_after: int | str | None = None,
        headers: Mapping[str, str] | None = None,
        body: object = None,
        **when: Unpack[When],
    ) -> Fault:
        """Answer without serving: with an error in the service's own shape, or else with `body` as JSON."""
        headers = dict(headers or {})
        if retry_after is not None:
            headers["Retry-After"] = str(retry_after)
        response = None if body is None else Response.json(status, body)
        return self._add(Fault("status", status=status, headers=headers, response=response), when)

    def html(self, status: int = 502, **when: Unpack[When]) -> Fault:
        """Answer with a web page, as a proxy or a login screen would."""
        page = f"<!DOCTYPE html><html><head><title>{status}</title></head><body><h1>Error {status}</h1></body></html>"
        return self._add(Fault("status", status=status, response=Response(status, page.encode(), "text/html")), when)

    def refuse_keys(self, **when: Unpack[When]) -> Fault:
        """Answer 401, as if the keys had been revoked."""
        return self.status(401, **when)

    def drop(self, **when: Unpack[When]) -> Fault:
        """Read the request and close the connection. The request has no effect."""
        return self._add(Fault("drop"), when)

    def lose_reply(self, status: int | None = None, **when: Unpack[When]) -> Fault:
        """Serve the request, then close the connection, or answer `status`, in place of the reply."""
        return self._add(Fault("lose_reply", status=status), when)

    def stall(self, seconds: float | None = None, **when: Unpack[When]) -> Fault:
        """Say nothing for `seconds` or until cleared, then close the connection. The request has no effect."""
        return self._add(Fault("stall", seconds), when)

    def clear(self) -> None:
        """End every fault and delay."""
        faults, self._faults = self._faults, []
        for fault in faults:
            fault.clear()

    def meet(self, operation: str) -> tuple[float, Fault | None, Fault | None]:
        """The delay, the hold and the fault for the request that has just arrived."""
        delay, hold, failure = 0.0, None, None
        for fault in self._faults:
            if fault.kind == "delay":
                delay += (fault.seconds or 0) if fault.strikes(operation) else 0
            elif fault.kind == "hold":
                hold = hold or (fault if fault.strikes(operation) else None)
            elif failure is None and fault.strikes(operation):
                failure = fault
        return delay, hold, failure

    def _add(self, fault: Fault, when: When) -> Fault:
        if unknown := when.keys() - When.__annotations__.keys():
            raise TypeError(f"A fault takes {', '.join(When.__annotations__)}; not {', '.join(sorted(unknown))}")
        if "on" in when:
            names = [when["on"]] if isinstance(when["on"], str) else when["on"]
            fault.operations = frozenset(router().named(name).id for name in names)
            if not fault.operations:
                raise ValueError("`on` names no operation; leave it out to hit them all")
        fault.after, fault.times, fault.rate = when.get("after", 0), when.get("times"), when.get("rate", 1.0)
        fault.random.seed(when.get("seed", 0))
        if not 0 <= fault.rate <= 1:
            raise ValueError(f"rate must be from 0 to 1, not {fault.rate}")
        if min(fault.after, fault.times or 0, fault.seconds or 0) < 0:
            raise ValueError("after, times and seconds cannot be negative")
        if fault.status is not None and not 200 <= fault.status <= 599:
            raise ValueError(f"status must be from 200 to 599, not {fault.status}")
        self._faults = [*(other for other in self._faults if not other.cleared), fault]
        return fault
