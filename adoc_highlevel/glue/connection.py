"""The low-level client for Glue, which signs its requests and reads AWS's error codes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import orjson

from adoc_api import Client, errors
from adoc_api.glue.models import ErrorBody
from adoc_api.operation import Call

if TYPE_CHECKING:
    import httpx

    from .aws import Account, Signer

_CODES: dict[type[errors.APIError], tuple[str, ...]] = {
    errors.NotFoundError: ("EntityNotFoundException",),
    errors.ConflictError: ("ConflictException", "AlreadyExistsException", "IdempotentParameterMismatchException"),
    errors.RateLimitError: (
        *("Throttling", "ThrottlingException", "ThrottledException", "RequestThrottled", "RequestThrottledException"),
        *("TooManyRequestsException", "RequestLimitExceeded", "LimitExceededException", "SlowDown"),
    ),
    errors.ServerError: (
        "InternalServiceException",
        "OperationTimeoutException",
        "RequestTimeout",
        "RequestTimeoutException",
    ),
    errors.AuthenticationError: (
        *("AccessDeniedException", "UnrecognizedClientException", "InvalidClientTokenId", "ExpiredTokenException"),
        *("InvalidSignatureException", "IncompleteSignatureException", "MissingAuthenticationTokenException"),
    ),
}
_CLASS_BY_CODE = {code: kind for kind, codes in _CODES.items() for code in codes}
_WORD = re.compile(r"[\w.-]{1,100}", re.ASCII)


class GlueConnection(Client):
    """A client for Glue. Each call goes through a copy with that moment's keys, so a retry never waits for new ones.

    Attributes:
        account: The AWS settings, from which the keys come.
    """

    account: Account
    _signer: Signer | None = None

    def send(self, call: Call) -> Any:
        """Find the keys, make the call, and return its parsed answer."""
        return Client.send(self._copy(_signer=self.account.signer()), _retry_safe_with_token(call))

    async def asend(self, call: Call) -> Any:
        """Like `send`, for asyncio. Keys that may need finding or refreshing are fetched in a thread."""
        from adoc_api.threads import run_blocking

        signer = self.account.static_signer or await run_blocking(self.account.signer)
        return await Client.asend(self._copy(_signer=signer), _retry_safe_with_token(call))

    def authorize(self, request: httpx.Request) -> None:
        """Sign one try of a request."""
        assert self._signer
        self._signer.sign(request)

    def _secrets(self) -> Iterable[str]:
        """AWS answers a bad signature by quoting the request, session token included."""
        return self._signer.secrets.values() if self._signer else ()

    def error_for(self, error: errors.APIError, response: httpx.Response) -> errors.APIError:
        """Choose the error's class by AWS's code, since nearly every refusal has status 400."""
        code = _code(response)
        kind = _CLASS_BY_CODE.get(code or "", type(error))
        typed = kind(error.message, operation=error.operation, status=error.status, code=code)
        if _WORD.fullmatch(request_id := response.headers.get("x-amzn-requestid", "")):
            typed._extend(f"The AWS request id is {request_id}")
        return typed


def _retry_safe_with_token(call: Call) -> Call:
    """A request that carries a client token cannot make a second run or ruleset."""
    return call._replace(operation=call.operation._replace(retry_safe=True)) if "ClientToken" in call.body else call


def _code(response: httpx.Response) -> str | None:
    try:
        named = ErrorBody.from_dict(orjson.loads(response.content)).field_type_
    except (ValueError, TypeError):
        named = None
    code = str(named or response.headers.get("x-amzn-errortype", "")).partition(":")[0].rpartition("#")[2]
    return code if _WORD.fullmatch(code) else None
