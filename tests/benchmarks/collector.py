"""An OTLP collector in a process of its own, which only counts the spans that it gets."""

import multiprocessing
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace


def _serve(pipe, received):
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            received.value += sum(len(scope.spans) for each in request.resource_spans for scope in each.scope_spans)
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    pipe.send(server.server_port)
    server.serve_forever()


@contextmanager
def collecting():
    """Gives the collector's `url`, and `spans()`, the count so far."""
    spawn = multiprocessing.get_context("spawn")
    (pipe, theirs), received = spawn.Pipe(), spawn.Value("q")
    process = spawn.Process(target=_serve, args=(theirs, received), daemon=True)
    process.start()
    try:
        yield SimpleNamespace(url=f"http://127.0.0.1:{pipe.recv()}/v1/traces", spans=lambda: received.value)
    finally:
        process.terminate()
        process.join()
