"""Reading replies without decoding them, and the specs that they are compared with."""

from functools import cache
from importlib.resources import files
from typing import Any

import orjson

from adoc_api import Client, errors
from adoc_api.operation import Call


class RawReader(Client):
    """A client for generated endpoints that makes them return the reply's JSON, and lets them send only GET.

    Args:
        api: The client that sends the requests.
    """

    def __init__(self, api: Client) -> None:
        super().__init__(api.url)
        self._api = api

    def send(self, call: Call) -> Any:
        """Perform a call, and return its JSON."""
        if call.operation.method != "GET":
            raise errors.InvalidInputError(f"{call.operation.name} is not a read")
        return self._api.send(call._replace(operation=call.operation._replace(read=lambda data: data)))


@cache
def load_spec(service: str) -> dict[str, Any]:
    """Return the spec that a service's generated package was built from."""
    spec: dict[str, Any] = orjson.loads(files(f"adoc_api.{service}").joinpath("openapi.json").read_bytes())
    return spec


def describe(error: errors.AdocError) -> str:
    """Say what kind of failure an error is. Its own message is not used: that names the host and quotes the server."""
    if isinstance(error, errors.RequestTimeout):
        return "No answer came in time."
    if isinstance(error, errors.TransportError):
        return "The connection was lost." if error.may_have_arrived else "No connection could be made."
    if isinstance(error, errors.ResponseError):
        return "The answer is not ADOC's JSON, or is too large."
    if not isinstance(error, errors.APIError):
        return "The request could not be built from the earlier replies."
    if error.status and 300 <= error.status < 400:
        return f"The answer is a redirect that cannot be followed (HTTP {error.status})."
    source = "ADOC" if error.from_service else "A proxy, a gateway or another service"
    return f"{source} answered with HTTP {error.status}."
