"""Errors and warnings, each as one line that says what to do next."""

from __future__ import annotations

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

import adoc_highlevel as public
from adoc_api import errors

from ..text import printable

FAILED, USAGE, NO_VERDICT = 1, 2, 3


def say(label: str, message: object, advice: str = "") -> None:
    text = "; ".join(filter(None, map(str.strip, str(message).splitlines())))
    print(f"{label}:", printable(f"{text.rstrip('.')}. {advice}" if advice else text), file=sys.stderr, flush=True)


def report(error: Exception) -> int:
    """Show the error, and give the exit status that it stands for."""
    status, advice = _judge(error)
    if isinstance(error, click.ClickException):
        message = error.format_message()
    elif isinstance(error, errors.AdocError | OSError):
        message = re.sub(r", or pass .* to the client", "", str(error))  # A command has only the variables.
    else:
        message = f"Unexpected {type(error).__name__}: {error}"
    say("error", message, advice)
    return status


def _judge(error: Exception) -> tuple[int, str]:
    match error:
        case click.UsageError(ctx=context):
            return USAGE, f"See '{context.command_path if context else 'adoc'} --help'"
        case public.JobFailedError():
            return FAILED, ""
        case public.WaitTimeout():
            return NO_VERDICT, "Allow longer with --timeout"
        case errors.AdocError() if error.transient or error.execution_id is not None:
            return NO_VERDICT, "Check that the server is up at that URL, then try again"
        case errors.AuthenticationError():
            return USAGE, "Check the keys in the environment, and what they are allowed to do"
        case errors.NotFoundError():
            return USAGE, "Check the name, with a list command such as 'adoc policies list'"
        case errors.ConfigError() if "ADOC_URL" in str(error):
            return USAGE, "'adoc sandbox' starts a local server and prints its settings"
        case errors.ConfigError() | errors.InvalidInputError() | errors.BadRequestError() | errors.CertificateError():
            return USAGE, ""
        case click.ClickException() | OSError():
            return USAGE, ""
        case errors.AdocError():
            return NO_VERDICT, "Check the server's URL, then try again"
    return NO_VERDICT, "Set ADOC_DEBUG=1 to see the traceback"


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say("warning", record.getMessage())


@contextmanager
def showing_warnings() -> Iterator[None]:
    logger, handler = logging.getLogger("adoc"), _Warnings(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
