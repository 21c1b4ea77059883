"""The program that uses the client behaves as it would without it."""

import asyncio
import gc
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme

from adoc_highlevel import AsyncAdocClient
from adoc_highlevel._core.concurrency_async import run_blocking
from adoc_sandbox import Sandbox
from tests.support.scripted import PIPELINE, scripted


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=100)
    assert done.stderr == ""
    return done.stdout.split()


def test_a_retry_leaves_seeded_random_numbers_alone(adoc, box):
    fault = box.faults.status(503, times=2)
    before = random.getstate()
    adoc.get_policy(1)
    assert fault.hits == 2 and random.getstate() == before


@pytest.mark.parametrize(
    "work",
    [
        "adoc.AdocClient().gate('orders-freshness')",
        "import asyncio; asyncio.run(adoc.AsyncAdocClient().gate('orders-freshness'))",
        "with adoc.AdocClient().track('etl') as run: run.event('rows')",
    ],
    ids=["sync", "asyncio", "tracking"],
)
def test_the_imports_of_a_first_call_leave_seeded_random_numbers_alone(box, work):
    code = f"import random; random.seed(42)\nimport adoc_highlevel as adoc\n{work}\nprint(random.random())"
    assert run_python(code) == [str(random.Random(42).random())]


def test_the_collector_stays_on_while_a_long_answer_is_decoded(connect, monkeypatch):
    monkeypatch.setattr(gc, "disable", lambda: pytest.fail("The collector was turned off"))
    with scripted(lambda _: {**PIPELINE, "padding": "x" * 2**20}) as server:
        assert connect(server.url, "key", "secret").get_pipeline(1).uid == "etl"


def test_httpx_is_left_whole(box):
    code = "import adoc_highlevel, sys; adoc_highlevel.AdocClient().get_policy(1); import httpx; print(httpx.main.name)"
    assert run_python(code) == ["main"]


def test_a_prepared_client_imports_nothing_more(box):
    box.faults.status(503, retry_after="Mon, 01 Jan 2024 00:00:00 GMT", times=1)
    code = """
import sys
from adoc_api.admin import get_build_details
from adoc_highlevel import AdocClient, RetryConfig
api = AdocClient(retry=RetryConfig(2, 0.01)).api
api.prepare()
before = set(sys.modules)
get_build_details.sync(client=api)
print(*set(sys.modules) - before)
"""
    assert run_python(code) == []


def test_a_full_default_executor_holds_up_nothing(box):
    async def main():
        loop, release = asyncio.get_running_loop(), threading.Event()
        loop.set_default_executor(ThreadPoolExecutor(1))
        loop.run_in_executor(None, release.wait)
        try:
            async with asyncio.timeout(60), AsyncAdocClient() as adoc:
                with pytest.raises(ZeroDivisionError):
                    await run_blocking(lambda: 1 / 0)
                return (await adoc.get_policy(1)).id, await run_blocking(lambda: "done")
        finally:
            release.set()

    assert asyncio.run(main()) == (1, "done")


PATCH = "from gevent import monkey; monkey.patch_all()"
IMPORT = "from adoc_highlevel import AdocClient; adoc = AdocClient()"


@pytest.mark.parametrize("start", [f"{PATCH}\n{IMPORT}", f"{IMPORT}\n{PATCH}"], ids=["before", "after"])
def test_under_gevent_other_greenlets_run_during_a_wait(box, start):
    code = f"""{start}
import gevent
from adoc_highlevel._core.concurrency import sleep
other = gevent.spawn(lambda: "ran")
sleep(0.01)
print(other.value)
gates = [gevent.spawn(adoc.gate, name) for name in ("orders-freshness", "orders-reconciliation")]
print(*[len(gate.get().checks) for gate in gates])
"""
    assert run_python(code) == ["ran", "1", "1"]


def test_gevent_may_patch_after_a_client_has_set_up_tls(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with Sandbox(certfile=tmp_path / "server.pem", keyfile=tmp_path / "server.pem") as box:
        code = f"""
import warnings; warnings.simplefilter("ignore")  # gevent's, about patching late.
from adoc_highlevel import AdocClient
adoc = AdocClient({box.url!r}, {box.access_key!r}, {box.secret_key!r}, verify_ssl={str(tmp_path / "ca.pem")!r})
adoc.api.prepare()
{PATCH}
print(adoc.get_policy(1).id)
"""
        assert run_python(code) == ["1"]


def test_an_asyncio_client_serves_many_calls_on_each_of_its_loops(box):
    adoc = AsyncAdocClient()

    async def many():
        return await asyncio.gather(*(adoc.get_policy(1) for _ in range(200)))

    assert [len(asyncio.run(many())) for _ in range(2)] == [200, 200]


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="counts descriptors in /dev/fd")
def test_loops_and_unclosed_clients_come_and_go_quietly_and_leak_nothing(box):
    code = """
import asyncio, gc, os
from adoc_highlevel import AdocClient, AsyncAdocClient

shared = AsyncAdocClient()

def closed_by_hand(work):
    loop = asyncio.new_event_loop()
    loop.run_until_complete(work)
    loop.close()

def abandoned(work):
    asyncio.new_event_loop().run_until_complete(work)

def descriptors():
    gc.collect()
    return len(os.listdir("/dev/fd"))

def growth(step):
    for _ in range(10):
        step()
    before = descriptors()
    for _ in range(20):
        step()
    return descriptors() - before

with asyncio.Runner() as lasting:
    for run in (asyncio.run, closed_by_hand, abandoned, lasting.run):
        print(growth(lambda: run(shared.get_policy(1))), growth(lambda: run(AsyncAdocClient().get_policy(1))))
print(growth(lambda: AdocClient().get_policy(1)))
"""
    growths = [int(number) for number in run_python(code)]
    assert len(growths) == 9 and max(growths) <= 2, growths


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_leaves_its_parents_asyncio_connection_alone():
    with scripted(lambda _: PIPELINE) as server, asyncio.Runner() as runner:
        clients = [AsyncAdocClient(server.url, "key", "secret", timeout=20)]
        runner.run(clients[0].get_pipeline(1))
        if not (child := os.fork()):
            try:
                asyncio.run(clients.pop().get_pipeline(1))
                gc.collect()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        runner.run(clients[0].get_pipeline(1))
    before, in_child, after = (address for *_, address in server.seen)
    assert before == after != in_child
