# Written by `make generate` from generator/runtime/errors.py. Do not edit.
"""Every error that the client raises."""

from typing import Any


class AdocError(Exception):
    """The root of all errors. `operation` and `status` are set where a request was involved."""

    operation: str | None = None
    status: int | None = None
    #: The same request may succeed later.
    transient = False
    #: The server may have acted on the request.
    may_have_arrived = False
    #: Seconds that the server asked us to wait.
    retry_after: float | None = None
    #: The execution that was being waited for, so that the caller can attach to it again.
    execution_id: int | str | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        # Skips __init__, so that subclasses pickle whatever arguments they take.
        return type(self).__new__, (type(self),), {**vars(self), "args": self.args}

    def extend(self, text: str) -> None:
        """Add a sentence to the message."""
        self.args = (f"{str(self).rstrip('.')}. {text}",)


class ConfigError(AdocError):
    """A setting is missing or unusable."""


class MissingExtraError(ConfigError, ImportError):
    """An optional dependency is not installed."""


class InvalidInputError(AdocError, ValueError):
    """An argument was refused before any request was sent."""


class TransportError(AdocError):
    """No whole answer came."""

    transient = True

    def __init__(self, message: str, *, may_have_arrived: bool = False) -> None:
        super().__init__(message)
        self.may_have_arrived = may_have_arrived


class RequestTimeout(TransportError):
    """The server did not answer in time."""


class CertificateError(TransportError):
    """The server's certificate could not be verified."""

    transient = False


class ResponseError(AdocError):
    """The answer is too large, or is not what the operation returns."""

    may_have_arrived = True


class APIError(AdocError):
    """The server refused the request. `message` holds its words, and `code` its error code if it has one."""

    def __init__(
        self, message: str, *, operation: str | None = None, status: int | None = None, code: str | None = None
    ) -> None:
        detail = " ".join(filter(None, [f"HTTP {status}" if status else None, code]))
        super().__init__(f"{operation} failed{f' ({detail})' if detail else ''}: {message}" if operation else message)
        self.message, self.operation, self.status, self.code = message, operation, status, code


class BadRequestError(APIError):
    """The server found the request invalid."""


class AuthenticationError(APIError):
    """The server refused the credentials, or they do not allow the operation."""


class NotFoundError(APIError):
    """The resource does not exist."""


class ConflictError(APIError):
    """The request clashes with the resource's state."""


class RateLimitError(APIError):
    """The server asked for fewer requests."""

    transient = True


class ServerError(APIError):
    """The server, or a proxy in front of it, failed."""

    transient = True
    may_have_arrived = True


_BY_STATUS: dict[int, type[APIError]] = {
    400: BadRequestError,
    401: AuthenticationError,
    403: AuthenticationError,
    404: NotFoundError,
    408: ServerError,
    409: ConflictError,
    422: BadRequestError,
    429: RateLimitError,
}


def class_for(status: int) -> type[APIError]:
    """The error class of an HTTP status."""
    return ServerError if status >= 500 else _BY_STATUS.get(status, APIError)
