"""Ways to run the `adoc` command: in this process, in a child, and on a terminal."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from click.testing import CliRunner

from adoc_highlevel.cli.app import adoc as command

ADOC = [sys.executable, "-m", "adoc_highlevel.cli"]
GOOD_DAY = ["--date-column", "ordered_on", "--from", "2027-01-01", "--to", "2027-01-02"]
BAD_DAY = ["--date-column", "ordered_on", "--from", "2027-01-02", "--to", "2027-01-03"]
HOSTILE = "[bold red]x[/] :smile: \x1b]0;title\x07\x1b[2J\x9b1m\u202e"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        header, *lines = (line.split("\t") for line in self.out.splitlines())
        return [dict(zip(header, line, strict=True)) for line in lines]

    @property
    def error(self):
        """The one line that an error takes, after any progress."""
        [line] = [line for line in self.err.splitlines() if line.startswith("error: ")]
        assert self.err.endswith(f"{line}\n") and "Traceback" not in self.err
        return line


def adoc(*arguments):
    result = CliRunner().invoke(command, [str(one) for one in arguments], prog_name="adoc", catch_exceptions=False)
    return Result(result.exit_code, result.stdout, result.stderr)


def start(*arguments, **settings):
    """A child without a controlling terminal, as under a scheduler."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.PIPE}
    return subprocess.Popen([*ADOC, *map(str, arguments)], text=True, start_new_session=True, **pipes | settings)


def finish(process, given=None):
    out, err = process.communicate(given, timeout=60)
    return Result(process.returncode, out, err)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Terminal:
    """The command in the foreground of a pseudo-terminal."""

    def __init__(self, *arguments, columns=100):
        self.raw = b""
        self._master, slave = os.openpty()
        login = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": str(columns), "NO_COLOR": "", "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", login, *ADOC, *map(str, arguments)], stdin=slave, env=environment
        )
        os.close(slave)

    def wait_for(self, text):
        while text not in self.text:
            self.raw += os.read(self._master, 65536)

    def type(self, keys):
        os.write(self._master, keys)

    def finish(self):
        with suppress(OSError):  # Linux's way to say that the other end has closed.
            while chunk := os.read(self._master, 65536):
                self.raw += chunk
        os.close(self._master)
        return self.process.wait()

    @property
    def text(self):
        """Without colours and cursor moves."""
        return re.sub(r"\x1b\[[0-9;?]*[mKAlh]|\r", "", self.raw.decode(errors="replace"))
