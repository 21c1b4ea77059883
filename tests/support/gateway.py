"""A gateway in front of the sandbox, which refuses the requests that hold certain text, as a firewall would."""

import http.client
import json
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit


def page(status):
    return status, {"Content-Type": "text/html"}, f"<html><h1>Error {status}</h1></html>".encode()


def adoc_error(status):
    body = {"errors": [{"message": "Refused", "status": status, "details": None}]}
    return status, {"Content-Type": "application/json"}, json.dumps(body).encode()


#: In place of an answer: close the connection.
HANG_UP = None


@contextmanager
def gateway(box):
    """Gives its `url`, and `rules`: the answer for each text. A request's text is its method, path and body."""
    rules = {}

    class Handler(BaseHTTPRequestHandler):
        protocol_version, wbufsize = "HTTP/1.1", -1

        def serve(self):
            body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
            text = f"{self.command} {self.path} {body.decode()}"
            answers = [answer for word, answer in list(rules.items()) if word in text] or [self.forward(body)]
            if answers[0] is HANG_UP:
                self.close_connection = True
                return
            status, headers, content = answers[0]
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(content)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def forward(self, body):
            try:
                with closing(http.client.HTTPConnection(urlsplit(box.url).netloc)) as connection:
                    connection.request(self.command, self.path, body, dict(self.headers))
                    reply = connection.getresponse()
                    return reply.status, {"Content-Type": reply.getheader("Content-Type", "")}, reply.read()
            except (OSError, http.client.HTTPException):
                return HANG_UP

        do_GET = do_POST = do_PUT = serve

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 256

        def handle_error(self, *_):
            pass

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", rules=rules)
        finally:
            server.shutdown()
