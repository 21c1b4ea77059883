"""A loopback HTTP server whose answers a test writes, for what the sandbox would never say."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

PIPELINE = {"pipeline": {"id": 1, "uid": "etl", "name": "ETL"}}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def serve(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.query = dict(parse_qsl(urlsplit(self.path).query))
        self.server.seen.append((self.command, self.path, self.headers, self.client_address))
        answer = self.server.script(self)
        if answer is not None:
            self.reply(200, answer)

    do_GET = do_PUT = do_POST = do_DELETE = do_CONNECT = serve

    def reply(self, status, body=b"", **headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content_Type": "application/json", "Content_Length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A client that hangs up is what many of these tests are about."""


@contextmanager
def scripted(script):
    """`script(request)` returns JSON for a 200, or answers by itself. The server has `url` and `seen`."""
    with Server(("127.0.0.1", 0), Handler) as server:
        server.script, server.seen, server.url = script, [], f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.005,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
