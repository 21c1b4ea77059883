"""A new process: with and without a first answer, and the command line."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from tests.benchmarks import payloads
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import CURRENT, EARLIER, race, show

ROOT = Path(__file__).parents[2]
LIBRARIES = "attrs, httpcore, httpx, orjson"
CLIENTS = {
    "sync": "from adoc_highlevel import AdocClient as Client",
    CURRENT: "from acceldata.client.adoc_client import AdocClient as Client",
    EARLIER: "from acceldata_sdk.torch_client import TorchClient as Client",
}


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def core_only(folder):
    """An environment with the core alone: without click, rich or any other extra."""
    uv = Path(sys.executable).with_name("uv")
    output(uv, "venv", "-p", sys.executable, folder / "core")
    output(uv, "pip", "install", "--compile-bytecode", "-p", folder / "core", "-c", ROOT / ".ci/constraints.txt", ROOT)
    return folder / "core/bin/python"


def run(folder):
    core = core_only(folder)
    with serving(folder) as server:
        server.run(payloads.record_some_work)
        build = f"; adoc = Client({server.url!r}, access_key={KEYS[0]!r}, secret_key={KEYS[1]!r})"
        awaited = f"import asyncio; from adoc_highlevel import AsyncAdocClient as Client{build}"

        def processes(ending, async_ending):
            scripts = {name: (sys.executable, line + build + ending) for name, line in CLIENTS.items()}
            scripts |= {"core only": (core, scripts["sync"][1]), "asyncio": (sys.executable, awaited + async_ending)}
            scripts |= {"core asyncio": (core, awaited + async_ending)}
            return {name: partial(output, python, "-c", code, cwd=folder) for name, (python, code) in scripts.items()}

        show("New process: import and client", race(processes("", ""), rounds=5), {CURRENT: 10, EARLIER: 3})

        contenders = processes(
            "; print(adoc.get_pipeline('etl').uid)", "; print(asyncio.run(adoc.get_pipeline('etl')).uid)"
        )
        times = race(contenders, rounds=7)
        blocking = {name: seconds for name, seconds in times.items() if "asyncio" not in name}
        with_asyncio = {name: times[name] for name in ("asyncio", "core asyncio", CURRENT)}
        show("New process: import, client and first answer", blocking, {CURRENT: 4, EARLIER: 1})
        show("The same with asyncio", with_asyncio, {CURRENT: 3})

        floors = {
            name: lambda python=python, more=more: output(python, "-c", f"import {LIBRARIES}{more}; print('etl')")
            for name, python, more in [
                ("sync", sys.executable, ""),
                ("core only", core, ""),
                ("core asyncio", core, ", asyncio, aiohttp"),
            ]
        }
        times = race(floors | {CURRENT: contenders[CURRENT]}, rounds=7)
        show("The floor: only importing the libraries that a first answer needs", times, {CURRENT: None})

        env = os.environ | dict(
            zip(("ADOC_URL", "ADOC_ACCESS_KEY", "ADOC_SECRET_KEY"), (server.url, *KEYS), strict=True)
        )
        adoc = Path(sys.executable).with_name("adoc")
        commands = {
            "show --json": lambda: '"etl"' in output(adoc, "pipelines", "show", "etl", "--json", env=env),
            "--help": lambda: "gate" in output(adoc, "--help"),
            CURRENT: lambda: "etl" in contenders[CURRENT](),
        }
        show("The adoc command, beside a script that gets one pipeline", race(commands, rounds=5), {CURRENT: 2})

        for length, rounds in ((1000, 3), (10_000, 1)):
            server.run(payloads.lengthen, payloads.RULES, "rules", length, "?withLatestExecution=true")
            script = f"""{CLIENTS[CURRENT]}{build}
from acceldata.models.sdk.catalog import PolicyFilter
for row in adoc.list_all_policies(PolicyFilter(), size={length}).rules:
    print(row.rule.id, row.rule.name, row.rule.type, row.execution.result_status)
"""
            commands = {
                "piped": lambda: output(adoc, "policies", "list", env=env).count("\n") - 1,
                "--json": lambda: len(json.loads(output(adoc, "policies", "list", "--json", env=env))),
                CURRENT: lambda script=script: output(sys.executable, "-c", script).count("\n"),
            }
            times = race(commands, rounds=rounds)
            show(f"adoc policies list, beside a script: {length:,} policies", times, {CURRENT: 2})
