"""Errors and warnings, each as one line that says what to do next."""

from __future__ import annotations

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from adoc_api import errors

from .._core.text import printable
from ..errors import JobFailedError, WaitTimeout
from ..policies.files.errors import PolicyFileError

FAILED, USAGE, NO_VERDICT = 1, 2, 3
_LISTS = {"getPolicy": "policies", "getPipeline": "pipelines", "getDatasource": "datasources"}


def say(label: str, message: object, advice: str = "") -> None:
    """Write one line to standard error. If that is closed or full, the exit status must not change."""
    text = "; ".join(filter(None, map(str.strip, str(message).splitlines())))
    if advice:
        text = f"{text} {advice}" if text.endswith((".", "?", "?)", "!")) else f"{text}. {advice}"
    try:
        if sys.stderr:
            print(f"{label}:", printable(text), file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = None


def describe(error: Exception) -> str:
    """An error's message, worded for the command line."""
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, errors.AdocError | OSError):
        return re.sub(r", or pass .* to the client", "", str(error))  # A command has only the variables.
    return f"Unexpected {type(error).__name__}: {error}"


def report(error: Exception) -> int:
    """Show the error, and give the exit status that it stands for."""
    status, advice = _judge(error)
    message = describe(error)
    for line in message.splitlines() if isinstance(error, PolicyFileError) else [message]:  # One for each mistake.
        say("error", line, advice)
    return status


def _judge(error: Exception) -> tuple[int, str]:
    match error:
        case click.UsageError(ctx=context):
            return USAGE, f"See '{context.command_path if context else 'adoc'} --help'"
        case JobFailedError():
            return FAILED, ""
        case WaitTimeout():
            return NO_VERDICT, "Allow longer with --timeout"
        case errors.AdocError() if error.transient or error.execution_id is not None:
            return NO_VERDICT, "Check that the server is up at that URL, then try again"
        case errors.ConflictError():
            return NO_VERDICT, "Try again when the work that is under way has finished"
        case errors.AuthenticationError():
            return USAGE, "Check the keys in the environment, and what they are allowed to do"
        case errors.NotFoundError():
            return USAGE, _where_to_look(error)
        case errors.ConfigError() if "ADOC_URL" in str(error):
            return USAGE, "'adoc sandbox' starts a local server and prints its settings"
        case errors.ConfigError() | errors.InvalidInputError() | errors.BadRequestError() | errors.CertificateError():
            return USAGE, ""
        case click.ClickException() | OSError():
            return USAGE, ""
        case errors.AdocError():
            return NO_VERDICT, "Check the server's URL, then try again"
    return NO_VERDICT, "Set ADOC_DEBUG=1 to see the traceback"


def _where_to_look(error: errors.NotFoundError) -> str:
    """A wrong path in the URL gives a 404 too."""
    for word, group in _LISTS.items():
        if word in (error.operation or str(error)):
            return f"Check the name with 'adoc {group} list', and the path in ADOC_URL"
    return "Check the name or id"


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say("warning", record.getMessage())


@contextmanager
def showing_warnings() -> Iterator[None]:
    """Show the client's logged warnings on standard error, inside the block."""
    logger, handler = logging.getLogger("adoc"), _Warnings(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
