"""The benchmarks' server process: a sandbox, and the replay server in front of it on HTTP and TLS."""

import asyncio
import logging
import multiprocessing
import os
import ssl
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import trustme

from adoc_sandbox import Sandbox
from tests.benchmarks.replay import Protocol, Replay

KEYS = ("bench-access", "bench-secret")


def _serve(pipe, config, folder):
    logging.disable(logging.WARNING)
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "ca.pem")
    with Sandbox(config, access_key=KEYS[0], secret_key=KEYS[1]) as box:
        replay, loop = Replay(box), asyncio.new_event_loop()
        servers = [
            loop.run_until_complete(loop.create_server(lambda: Protocol(replay), "127.0.0.1", 0, ssl=tls))
            for tls in (None, context)
        ]
        threading.Thread(target=loop.run_forever, daemon=True).start()
        pipe.send([box.url, *(server.sockets[0].getsockname()[1] for server in servers)])
        while job := pipe.recv():
            pipe.send(job[0](replay, *job[1:]))


@contextmanager
def serving(folder, config=None):
    """Gives the URLs, and `run(function, *args)`, which calls `function(replay, *args)` in the server's process."""
    spawn = multiprocessing.get_context("spawn")
    pipe, theirs = spawn.Pipe()
    process = spawn.Process(target=_serve, args=(theirs, config, folder), daemon=True)
    process.start()
    theirs.close()
    sandbox_url, plain, secure = pipe.recv()
    os.environ["REQUESTS_CA_BUNDLE"] = str(folder / "ca.pem")

    def run(*job):
        pipe.send(job)
        return pipe.recv()

    yield SimpleNamespace(
        sandbox_url=sandbox_url, url=f"http://127.0.0.1:{plain}", tls_url=f"https://127.0.0.1:{secure}", run=run
    )
    pipe.send(None)
    process.join()
