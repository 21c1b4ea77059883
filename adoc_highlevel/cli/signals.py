"""Signals: as exceptions that let a command cancel what it started, or passed on to a child process."""

from __future__ import annotations

import errno
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen


class Interrupted(BaseException):
    """A signal asked the command to stop.

    Attributes:
        number: The signal's number.
    """

    def __init__(self, number: int) -> None:
        super().__init__(f"Stopped by {signal.Signals(number).name}")
        self.number = number


def interrupting() -> AbstractContextManager[None]:
    """Return a context in which SIGINT, SIGTERM and SIGHUP raise `Interrupted`."""

    def interrupt(number: int) -> None:
        raise Interrupted(number)

    return _handling(["SIGINT", "SIGTERM", "SIGHUP"], interrupt)


def run_child(command: Sequence[str], variables: Mapping[str, str]) -> int:
    """Run a command on our own streams, and pass our signals on to it.

    Args:
        command: The program and its arguments.
        variables: Added to its environment.

    Returns:
        Its exit status, or -N if signal N ended it.

    Raises:
        OSError: It cannot be started.
    """
    child, early = None, []

    def forward(number: int) -> None:
        if child is None:
            early.append(number)
        elif not _came_from_the_keyboard(number):
            child.send_signal(number)

    with _handling(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2"], forward):
        child = _start(command, {**os.environ, **variables})
        for number in early:
            child.send_signal(number)
        return child.wait()


def _start(command: Sequence[str], environment: Mapping[str, str]) -> Popen[bytes]:
    """Like a shell, take an executable file without a #! line for a shell script."""
    from subprocess import Popen

    try:
        return Popen(command, env=environment, close_fds=False)
    except OSError as error:
        if error.errno != errno.ENOEXEC or os.name == "nt":
            raise
    return Popen(["/bin/sh", "-c", 'exec "$@"', "sh", *command], env=environment, close_fds=False)


def _came_from_the_keyboard(number: int) -> bool:
    """The terminal sends these to the child as well, and many programs take a second one as an order to quit."""
    if signal.Signals(number).name not in ("SIGINT", "SIGQUIT"):
        return False
    if os.name == "nt":
        return True
    with suppress(OSError), open(os.ctermid(), "rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


@contextmanager
def _handling(names: Iterable[str], handler: Callable[[int], None]) -> Iterator[None]:
    """A signal that is being ignored, as under nohup, stays ignored."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda number, _: handler(number))
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
