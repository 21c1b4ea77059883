"""Latency and faults that a test adds to a running sandbox."""

import asyncio
import math
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, Self

from adoc_sandbox.routing import router
from adoc_sandbox.service import Response

#: One operation id, or several, in camel or snake case.
Operations = str | Iterable[str]


@dataclass(eq=False)
class Fault:
    """One fault that was added to a sandbox. As a context manager, it is cleared at the end of the block.

    Attributes:
        hits: How many requests it has hit.
        cleared: Whether it has ended.
    """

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
        """End the fault, and release whatever it holds or stalls."""
        self.cleared = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    async def _wait(self, until: Callable[[], bool] = lambda: False) -> None:
        """Wait for this fault's seconds, or until it is cleared, or until `until()` is true."""
        end = time.monotonic() + (math.inf if self.seconds is None else self.seconds)
        while time.monotonic() < end and not self.cleared and not until():
            await asyncio.sleep(0.01)

    def _applies_to(self, operation: str) -> bool:
        """Whether the fault hits a request for this operation. Each call counts as one request."""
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
    """The latency and faults of one sandbox, found at `box.faults`.

    Delays add up. Of the other faults, a request meets only the first one added that applies to it.

    Example:
        ```python
        busy = box.faults.status(503, on="findAssets", times=1)
        adoc.get_asset("lake.sales.orders")
        assert busy.hits == 1
        ```
    """

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def delay(
        self,
        seconds: float,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Wait, then serve the request as usual. Other requests are not held up.

        Args:
            seconds: How long to wait.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self._add(Fault("delay", seconds), on=on, after=after, times=times, rate=rate, seed=seed)

    def hold(
        self,
        seconds: float | None = None,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Keep the job that a request starts, such as a profile or an execution, unfinished.

        Args:
            seconds: For how long. By default, until the fault is cleared.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self._add(Fault("hold", seconds), on=on, after=after, times=times, rate=rate, seed=seed)

    def status(
        self,
        status: int,
        *,
        retry_after: int | str | None = None,
        headers: Mapping[str, str] | None = None,
        body: object = None,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Answer with an error. The request has no effect.

        Args:
            status: The HTTP status, from 200 to 599.
            retry_after: The `Retry-After` header.
            headers: Any other headers.
            body: The JSON to answer with. By default, an error in the service's own shape.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        headers = dict(headers or {})
        if retry_after is not None:
            headers["Retry-After"] = str(retry_after)
        response = None if body is None else Response.json(status, body)
        return self._add(
            Fault("status", status=status, headers=headers, response=response),
            on=on,
            after=after,
            times=times,
            rate=rate,
            seed=seed,
        )

    def html(
        self,
        status: int = 502,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Answer with a web page, as a proxy or a login screen would. The request has no effect.

        Args:
            status: The HTTP status of the page.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        page = f"<!DOCTYPE html><html><head><title>{status}</title></head><body><h1>Error {status}</h1></body></html>"
        return self._add(
            Fault("status", status=status, response=Response(status, page.encode(), "text/html")),
            on=on,
            after=after,
            times=times,
            rate=rate,
            seed=seed,
        )

    def refuse_keys(
        self,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Answer 401, as if the keys had been revoked.

        Args:
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self.status(401, on=on, after=after, times=times, rate=rate, seed=seed)

    def drop(
        self,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Read the request and close the connection. The request has no effect.

        Args:
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self._add(Fault("drop"), on=on, after=after, times=times, rate=rate, seed=seed)

    def lose_reply(
        self,
        status: int | None = None,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Serve the request, but close the connection in place of the reply.

        Args:
            status: Answer with this status, rather than closing the connection.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self._add(Fault("lose_reply", status=status), on=on, after=after, times=times, rate=rate, seed=seed)

    def stall(
        self,
        seconds: float | None = None,
        *,
        on: Operations | None = None,
        after: int = 0,
        times: int | None = None,
        rate: float = 1.0,
        seed: int = 0,
    ) -> Fault:
        """Say nothing, then close the connection. The request has no effect.

        Args:
            seconds: For how long. By default, until the fault is cleared.
            on: Hit only these operations, such as `"createSpan"`. By default, all of them.
            after: Let this many requests pass first.
            times: Hit this many requests. By default, all of them until the fault is cleared.
            rate: Hit only this share of requests, from 0 to 1, chosen at random.
            seed: The seed for `rate`.

        Returns:
            The fault, which counts its hits and can be cleared.

        Raises:
            ValueError: An operation is unknown, or a number is out of range.
        """
        return self._add(Fault("stall", seconds), on=on, after=after, times=times, rate=rate, seed=seed)

    def clear(self) -> None:
        """End every fault and delay."""
        faults, self._faults = self._faults, []
        for fault in faults:
            fault.clear()

    def _for_request(self, operation: str) -> tuple[float, Fault | None, Fault | None]:
        """The delay, the hold and the fault for the request that has just arrived."""
        delay, hold, failure = 0.0, None, None
        for fault in self._faults:
            if fault.kind == "delay":
                delay += (fault.seconds or 0) if fault._applies_to(operation) else 0
            elif fault.kind == "hold":
                hold = hold or (fault if fault._applies_to(operation) else None)
            elif failure is None and fault._applies_to(operation):
                failure = fault
        return delay, hold, failure

    def _add(
        self, fault: Fault, *, on: Operations | None, after: int, times: int | None, rate: float, seed: int
    ) -> Fault:
        if on is not None:
            names = [on] if isinstance(on, str) else on
            fault.operations = frozenset(router().named(name).id for name in names)
            if not fault.operations:
                raise ValueError("`on` names no operation; leave it out to hit them all")
        fault.after, fault.times, fault.rate = after, times, rate
        fault.random.seed(seed)
        if not 0 <= fault.rate <= 1:
            raise ValueError(f"rate must be from 0 to 1, not {fault.rate}")
        if min(fault.after, fault.times or 0, fault.seconds or 0) < 0:
            raise ValueError("after, times and seconds cannot be negative")
        if fault.status is not None and not 200 <= fault.status <= 599:
            raise ValueError(f"status must be from 200 to 599, not {fault.status}")
        self._faults = [*(other for other in self._faults if not other.cleared), fault]
        return fault
