"""The client's verb for requests that the specs lack."""

from collections.abc import Mapping
from typing import Any

from adoc_api import Client


class AsyncRequestVerb:
    """Gives the client `request`."""

    api: Client

    async def request(
        self,
        method: str,
        path: str,
        *,
        params: Mapping[str, Any] | None = None,
        json: Any = None,
        content: bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Any:
        """Send any request to the server, with the client's keys, timeouts, retries and errors.

        GET, HEAD and OPTIONS are retried as usual. Any other method may change something, so it is sent again only
        when it cannot have arrived. No path and no redirect can send a request to another server.

        Args:
            method: GET, HEAD, OPTIONS, POST, PUT, PATCH or DELETE.
            path: The path under the client's URL, such as `/catalog-server/api/rules`. It may have a query. A whole
                URL is accepted only if it has the client's own scheme, host and port.
            params: Query parameters. None is left out, and a list is sent with commas, as ADOC reads it.
            json: The body, to be sent as JSON.
            content: The body as bytes, in place of `json`. Give its Content-Type in `headers`.
            headers: More headers.

        Returns:
            The answer's JSON as dicts and lists, None for an empty answer, or the bytes of one that is not JSON.

        Raises:
            InvalidInputError: An argument is unusable, or the path leads to another server. Nothing was sent.
            APIError: The server refused, or redirected to another server.
            TransportError: No whole answer came. `may_have_arrived` says whether the server may have acted.
            ResponseError: The answer is a web page, broken JSON or too large.

        Example:
            page = adoc.request("GET", "/catalog-server/api/rules", params={"page": 0, "size": 10})
        """
        from adoc_api.raw import build_call

        call = build_call(self.api, method, path, params=params, json=json, content=content, headers=headers)
        return await self.api.asend(call)
