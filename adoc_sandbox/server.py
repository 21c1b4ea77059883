"""uvicorn's HTTP protocol on a loopback port, in a thread.

`uvicorn.Server` is passed over: it takes a fifth of a second to stop, and cannot close its port and open it again.
"""

import asyncio
import contextlib
import os
import socket
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from adoc_sandbox.app import MAX_BODY_BYTES, App
from adoc_sandbox.request_log import LoggedRequest
from adoc_sandbox.service import Response

HOST = "127.0.0.1"

FilePath = str | os.PathLike[str]


class Server:
    """Serves an `App` on a loopback port from the moment that it is made. Port 0 takes any free one."""

    def __init__(self, app: App, port: int, certfile: FilePath | None, keyfile: FilePath | None) -> None:
        self._app = app
        self._config = uvicorn.Config(
            self._asgi,
            interface="asgi3",
            http=HttpToolsProtocol,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            timeout_keep_alive=3600,
            ssl_certfile=certfile,
            ssl_keyfile=keyfile,
        )
        self._config.load()
        self._uvicorn = ServerState()
        self._listener: asyncio.Server | None = None
        self._socket = _bind(port)
        self.port: int = self._socket.getsockname()[1]

        started: Future[asyncio.AbstractEventLoop] = Future()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._main(started)], name="sandbox", daemon=True)
        self._thread.start()
        self._loop = started.result()
        self.listen()

    def listen(self) -> None:
        """Accept connections."""
        self._call(self._listen())

    def refuse(self) -> None:
        """Cut every connection and refuse new ones, while keeping the port."""
        self._call(self._refuse())

    def stop(self) -> None:
        """Close the port, cancel the sandbox's jobs and end the thread."""
        self.refuse()
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._socket.close()

    def _call(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _main(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        started.set_result(asyncio.get_running_loop())
        await self._stopping.wait()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._app.state.close()

    async def _listen(self) -> None:
        if self._listener is None:
            self._listener = await self._loop.create_server(
                self._protocol, sock=self._socket, ssl=self._config.ssl, backlog=1024
            )

    async def _refuse(self) -> None:
        if self._listener is None:
            return
        listener, self._listener = self._listener, None
        # A forked child holds a copy of the socket, which would go on listening after a mere close.
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        with contextlib.suppress(NotImplementedError):
            self._loop.remove_reader(self._socket)
        for _ in range(3):  # a connection that was just accepted takes this many turns to reach its protocol
            await asyncio.sleep(0)
        listener.close()
        self._socket = _bind(self.port)
        for connection in list(self._uvicorn.connections):
            _cut(connection.transport)
        await asyncio.sleep(0)

    def _protocol(self) -> HttpToolsProtocol:
        scope_state: dict[str, Any] = {}
        scope_state["connection"] = protocol = HttpToolsProtocol(self._config, self._uvicorn, scope_state)
        return protocol

    async def _asgi(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        transport = scope["state"]["connection"].transport
        with contextlib.suppress(asyncio.CancelledError):  # uvicorn would log it as a crash
            content = await _read_body(receive)
            if content is None:
                return
            too_large = len(content) > MAX_BODY_BYTES
            arrived = LoggedRequest(
                scope["method"],
                scope["raw_path"].decode("latin-1"),
                scope["query_string"].decode("latin-1"),
                {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]},
                b"" if too_large else content,
            )
            if self._listener and (response := await self._app.answer(arrived, too_large, transport.is_closing)):
                arrived.status = response.status
                await _reply(send, response)
            else:
                _cut(transport)
                while (await receive())["type"] != "http.disconnect":  # else uvicorn would log a missing reply
                    pass


async def _read_body(receive: Any) -> bytes | None:
    """None if the client hung up. Reading stops just past the limit; uvicorn throws the rest away."""
    content, more = bytearray(), True
    while more and len(content) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        content += message["body"]
        more = message["more_body"]
    return bytes(content)


async def _reply(send: Any, response: Response) -> None:
    content = b"" if response.status in (204, 304) else response.content
    headers = {"Content-Type": response.content_type, "Content-Length": str(len(content)), **response.headers}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": response.status, "headers": encoded})
    await send({"type": "http.response.body", "body": content})


def _bind(port: int) -> socket.socket:
    # asyncio turns Nagle's algorithm off only on sockets that name TCP as their protocol.
    bound = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        bound.bind((HOST, port))
    except OSError as error:
        bound.close()
        raise OSError(error.errno, f"The sandbox cannot use port {port}: {error.strerror}") from None
    return bound


def _cut(transport: asyncio.Transport) -> None:
    """End a connection at once, even if a forked child holds a copy of its socket."""
    if not transport.is_closing():
        with contextlib.suppress(OSError):
            transport.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
    transport.abort()
