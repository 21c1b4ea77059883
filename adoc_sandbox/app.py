"""One request from arrival to reply: route, faults, keys, validation, handler."""

import asyncio
import inspect
import logging
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pkgutil import resolve_name

from adoc_api.errors import InvalidInputError
from adoc_sandbox.faults import Fault, Faults
from adoc_sandbox.request_log import LoggedRequest, RequestLog
from adoc_sandbox.routing import Operation, UnknownTarget, WrongMethod, router
from adoc_sandbox.service import BEFORE_JOB, InvalidRequest, Refusal, Request, Response, Service, State, not_emulated

logger = logging.getLogger("adoc_sandbox")

MAX_BODY_BYTES = 16 * 2**20

# The classes that hold each spec's handlers. Each is imported when a request first needs it.
SERVICES = {
    "pipeline": ["pipelines.runs:Handlers", "pipelines.lineage:Handlers", "pipelines.definitions:Handlers"],
    "catalog": [
        "catalog.datasources:Handlers",
        "catalog.assets:Handlers",
        "catalog.listing:Handlers",
        "catalog.tags:Tags",
        "catalog.crawler:Handlers",
        "catalog.profiles:Handlers",
        "catalog.versions:Handlers",
        "policies.execution_handlers:Handlers",
        "policies:Handlers",
    ],
    "tags": ["catalog.tag_service:Handlers"],
    "admin": ["catalog.versions:Handlers"],
    "glue": ["glue:Handlers"],
    "data_products": ["data_products:Handlers"],
}

#: acceldata-sdk's own path for listExecutions, which the specs do not have.
_FRESHNESS_HISTORY = re.compile(r"(.*/rules)/data_cadence/([0-9]+)/executions")


@cache
def service_class(service: str, handler_name: str | None = None) -> type[Service]:
    """The class that has this handler. If none has it, the service's last class, which then shapes the error."""
    kind: type[Service] = Service
    for name in SERVICES.get(service, ()):
        kind = resolve_name(f"adoc_sandbox.{name}")
        if handler_name is None or hasattr(kind, handler_name):
            break
    return kind


class App:
    """Answers the requests of one sandbox, and keeps their log."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.faults = Faults()
        self.log = RequestLog()

    async def answer(self, arrived: LoggedRequest, too_large: bool, hung_up: Callable[[], bool]) -> Response | None:
        """The reply, or None to drop the connection."""
        if alias := _FRESHNESS_HISTORY.fullmatch(arrived.path):
            arrived.path, arrived.query_string = f"{alias[1]}/executions", f"ruleId={alias[2]}&{arrived.query_string}"
        self.log.add(arrived)
        try:
            operation, path = router().match(arrived.method, arrived.path, arrived.headers.get("x-amz-target", ""))
        except (WrongMethod, UnknownTarget) as refusal:
            response = self._refuse(self.state.part(service_class(refusal.service)), refusal, arrived)
            return (
                replace(response, headers={"Allow": refusal.allowed}) if isinstance(refusal, WrongMethod) else response
            )
        except InvalidRequest as refusal:
            return self._refuse(Service(self.state), refusal, arrived)
        arrived.operation = operation.id
        self.log.counts[operation.id] += 1

        delay, hold, fault = self.faults._for_request(operation.id)
        BEFORE_JOB.set(hold._wait if hold else None)
        if delay:
            await asyncio.sleep(delay)
        service = Service(self.state)
        try:
            service = self.state.part(service_class(operation.service, operation.handler_name))
            if fault and fault.kind != "lose_reply":
                return await _answer_with_fault(fault, service, hung_up)
            if too_large:
                raise InvalidRequest(f"The body is larger than {MAX_BODY_BYTES // 2**20} MB", 413)
            response = await _serve(service, operation, path, arrived)
        except Refusal as refusal:
            response = self._refuse(service, refusal, arrived)
        except InvalidInputError as error:
            response = service.error(Refusal(422, str(error)))
        except Exception as error:
            logger.exception("The sandbox failed to serve %s", operation.id)
            response = service.error(Refusal(500, f"The sandbox failed to serve {operation.id}: {error!r}"))
        return await _answer_with_fault(fault, service, hung_up) if fault else response

    def _refuse(self, service: Service, refusal: Refusal, arrived: LoggedRequest) -> Response:
        if isinstance(refusal, InvalidRequest):
            arrived.invalid = refusal.message
            self.log.invalid.append(arrived)
        return service.error(refusal)


async def _serve(service: Service, operation: Operation, path: dict[str, str], arrived: LoggedRequest) -> Response:
    request = Request(arrived.headers, content=arrived.content)
    if operation.spec.get("security") != []:
        service.authenticate(request)
    contract = operation.contract
    contract.read(request, path, arrived.query_string, arrived.content)
    handler = getattr(service, operation.handler_name, None)
    if handler is None:
        raise not_emulated(f"{operation.id}. To answer it in a test, use box.faults.status(200, on=..., body=...)")
    reply = handler(request)
    if inspect.iscoroutine(reply):
        reply = await reply
    if isinstance(reply, Response):
        return reply
    if reply is None:
        return Response(contract.status, b"", contract.reply_type)
    return Response.json(contract.status, reply, contract.reply_type)


async def _answer_with_fault(fault: Fault, service: Service, hung_up: Callable[[], bool]) -> Response | None:
    if fault.kind == "stall":
        await fault._wait(until=hung_up)
    if fault.status is None:
        return None
    response = fault.response or service.error(
        Refusal(fault.status, f"A {fault.status} fault was added to the sandbox")
    )
    return replace(response, headers={**response.headers, **fault.headers})
