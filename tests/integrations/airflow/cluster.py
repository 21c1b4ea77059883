"""A real Airflow on loopback: API server, scheduler with its workers, DAG processor and triggerer."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import httpx
import psutil

TIMEOUT = 150
DAG_FOLDERS = [Path(__file__).parent / "dags", Path(__file__).parents[3] / "docs/examples/airflow"]
COMPONENTS = [
    ["api-server"],
    ["dag-processor"],
    ["scheduler", "--skip-serve-logs"],  # The log servers would listen on every interface.
    ["triggerer", "--skip-serve-logs"],
]


def environment(home, **settings):
    """For any Airflow process. A setting is named `section__option`."""
    settings = {
        "core__load_examples": False,
        "traces__otel_on": False,
        "metrics__otel_on": False,
        "metrics__statsd_on": False,
        **settings,
    }
    return {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
        "HOME": str(home),
        "AIRFLOW_HOME": str(home),
        "ADOC_JOURNAL_DIR": str(home / "journal"),
        **{f"AIRFLOW__{name.upper()}": str(value) for name, value in settings.items()},
    }


class Cluster:
    def __init__(self, home):
        self.home, self._processes = home, {}
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        self._http = httpx.Client(base_url=f"{url}/api/v2", trust_env=False, timeout=TIMEOUT)
        self._env = environment(
            home,
            api__host="127.0.0.1",
            api__port=port,
            api__base_url=url,
            api__workers=1,
            core__execution_api_server_url=f"{url}/execution/",
            core__simple_auth_manager_all_admins=True,
            core__dags_are_paused_at_creation=False,
            core__parallelism=3,
            core__dagbag_import_timeout=TIMEOUT,
            core__task_success_overtime=TIMEOUT,
            core__hostname_callable="socket.gethostname",
            dag_processor__dag_file_processor_timeout=TIMEOUT,
            dag_processor__min_file_process_interval=3600,
            database__sql_alchemy_conn=f"sqlite:///{home}/airflow.db?timeout=60",
            scheduler__scheduler_idle_sleep_time=0.3,
            scheduler__trigger_timeout_check_interval=1,
            workers__min_heartbeat_interval=1,
            workers__execution_api_timeout=60,
        )

    def __enter__(self):
        for folder in DAG_FOLDERS:
            shutil.copytree(folder, self.home / "dags", dirs_exist_ok=True)
        try:
            self._start("db", "migrate").wait(TIMEOUT)
            assert self._processes.pop("db").returncode == 0, self._output("db")
            for command in COMPONENTS:
                self._start(*command)
            self.until(self._is_up, "the API server")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._http.close()
        for process in self._processes.values():
            with suppress(psutil.NoSuchProcess):
                descendants = psutil.Process(process.pid).children(recursive=True)  # Tasks leave the process group.
                os.killpg(process.pid, signal.SIGKILL)
                for descendant in descendants:
                    with suppress(psutil.NoSuchProcess):
                        descendant.kill()
            process.wait()

    def call(self, method, path, **body):
        reply = self._http.request(method, path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()

    def until(self, condition, what):
        """The first true value of `condition`."""
        deadline = time.monotonic() + TIMEOUT
        while not (value := condition()):
            for name, process in self._processes.items():
                assert process.poll() is None, f"The {name} exited:\n{self._output(name)}"
            assert time.monotonic() < deadline, f"Timed out waiting for {what}. The logs are in {self.home}"
            time.sleep(0.25)
        return value

    def trigger(self, dag_id, **conf):
        def is_parsed():
            assert self.call("GET", "/importErrors")["import_errors"] == []
            return self._http.get(f"/dags/{dag_id}/details").is_success

        self.until(is_parsed, f"the DAG {dag_id}")
        run = DagRun(self, dag_id, f"test_{uuid4().hex}")
        self.call("POST", f"/dags/{dag_id}/dagRuns", dag_run_id=run.id, logical_date=None, conf=conf)
        return run

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self._http.get("/version").is_success

    def _start(self, name, *arguments):
        with (self.home / f"{name}.out").open("wb") as output:
            self._processes[name] = subprocess.Popen(
                [sys.executable, "-m", "airflow", name, *arguments],
                env=self._env,
                cwd=self.home,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        return self._processes[name]

    def _output(self, name):
        return (self.home / f"{name}.out").read_text()[-4000:]


class DagRun:
    def __init__(self, cluster, dag_id, run_id):
        self.cluster, self.dag_id, self.id = cluster, dag_id, run_id
        self.path = f"/dags/{dag_id}/dagRuns/{run_id}"

    def outcome(self):
        def state():
            state = self.cluster.call("GET", self.path)["state"]
            return state in ("success", "failed") and state

        return self.cluster.until(state, f"the end of {self.dag_id}")

    def task(self, task_id):
        return self.cluster.call("GET", f"{self.path}/taskInstances/{task_id}")

    def wait_for(self, task_id, state):
        self.cluster.until(lambda: self.task(task_id)["state"] == state, f"{task_id} to be {state}")

    def returned(self, task_id):
        return self.cluster.call("GET", f"{self.path}/taskInstances/{task_id}/xcomEntries/return_value")["value"]

    def log(self, task_id):
        folder = self.cluster.home / f"logs/dag_id={self.dag_id}/run_id={self.id}/task_id={task_id}"
        return "".join(path.read_text() for path in sorted(folder.rglob("*.log")))

    def mark(self, state):
        self.cluster.call("PATCH", self.path, state=state)

    def clear(self):
        self.cluster.call("POST", f"{self.path}/clear", dry_run=False)
