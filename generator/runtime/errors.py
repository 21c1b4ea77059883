"""Every error that the client raises."""

from typing import Any


class AdocError(Exception):
    """The root of all errors. Every one can be pickled.

    Attributes:
        operation: The id of the operation that failed, if a request was involved.
        status: The HTTP status, if an answer came.
        from_service: True if the answer was in the service's own format. False if there was no answer, or if it may
            have come from a proxy or a gateway, such as a web page. Only the service can judge a request's content.
        transient: The same request may succeed later.
        may_have_arrived: The server may have acted on the request.
        retry_after: Seconds that the server asked us to wait.
        execution_id: The execution that was being waited for, so that the caller can attach to it again.
    """

    operation: str | None = None
    status: int | None = None
    from_service: bool = False
    transient: bool = False
    may_have_arrived: bool = False
    retry_after: float | None = None
    execution_id: int | str | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        # Skips __init__, so that subclasses pickle whatever arguments they take.
        return type(self).__new__, (type(self),), {**vars(self), "args": self.args}

    def _extend(self, text: str) -> None:
        """Add a sentence to the message.

        Args:
            text: The sentence, without a full stop.
        """
        self.args = (f"{str(self).rstrip('.')}. {text}",)


class ConfigError(AdocError):
    """A setting is missing or unusable."""


class MissingExtraError(ConfigError, ImportError):
    """An optional dependency is not installed."""


class InvalidInputError(AdocError, ValueError):
    """An argument was refused before any request was sent."""


class TransportError(AdocError):
    """No whole answer came.

    Args:
        message: What went wrong.
        may_have_arrived: Whether any of the request had been sent.
    """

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
    """The server, or a proxy in front of it, refused the request. `from_service` tells which.

    Args:
        message: The server's words, kept as `message`.
        operation: The id of the operation.
        status: The HTTP status.
        code: The service's own error code, if it gave one, kept as `code`. The tag service's is a gRPC status number.
    """

    def __init__(
        self, message: str, *, operation: str | None = None, status: int | None = None, code: str | int | None = None
    ) -> None:
        detail = " ".join(
            filter(None, [f"HTTP {status}" if status else None, f"code {code}" if isinstance(code, int) else code])
        )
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
    """Return the error class for an HTTP status."""
    return ServerError if status >= 500 else _BY_STATUS.get(status, APIError)
