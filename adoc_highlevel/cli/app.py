"""The table of commands, and how a command's end becomes an exit status."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from . import failures, signals

#: Each command's module, in the order of the help.
COMMANDS = {
    "doctor": "doctor",
    "demo": "local",
    "sandbox": "local",
    "check": "check",
    "gate": "gate",
    "glue": "glue",
    "run": "run",
    "flush": "run",
    "dbt": "dbt",
    "pipelines": "pipelines",
    "runs": "pipelines",
    "policies": "policies",
    "executions": "policies",
    "datasources": "catalog",
    "assets": "catalog",
    "crawl": "catalog",
    "profile": "catalog",
    "transform": "transform",
    "api": "api",
}

#: Raised for a group that is given no subcommand. click 8.1 lacks it, and prints the help itself.
_NO_SUBCOMMAND = getattr(click.exceptions, "NoArgsIsHelpError", ())


class Adoc(click.Group):
    """The `adoc` command. It imports a subcommand only when that one is asked for, which keeps start-up quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """The names of the subcommands, in the order of the help."""
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import one subcommand. None if there is no such name."""
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f".{COMMANDS[cmd_name]}", __package__), cmd_name)
        return command

    def main(self, *args: Any, **settings: Any) -> NoReturn:
        """Run the command line, report any error in one message, and exit with its status."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        settings["standalone_mode"] = False
        try:
            status = super().main(*args, **settings)
        except _NO_SUBCOMMAND as error:
            error.show()
            status = failures.USAGE
        except Exception as error:
            if os.environ.get("ADOC_DEBUG"):
                sys.excepthook(type(error), error, error.__traceback__)
            status = failures.report(error)
        sys.exit(status or 0)

    def invoke(self, ctx: click.Context) -> Any:
        """Left to click, an interrupt or a closed pipe would exit with 1, which here means that the data failed."""
        try:
            with signals.interrupting(), failures.showing_warnings():
                super().invoke(ctx)
                sys.stdout.flush()
        except signals.Interrupted as interrupt:
            failures.say("error", interrupt)
            ctx.exit(128 + interrupt.number)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(141)


@click.group(cls=Adoc, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="adoc-client")
def adoc() -> None:
    """Track pipelines and gate them on data quality, with Acceldata ADOC.

    ADOC_URL, ADOC_ACCESS_KEY and ADOC_SECRET_KEY name the server. An argument that is all digits is an id, and any
    other is a name or uid.

    \b
    Exit status: 0 passed or done, 1 the data or the job failed,
                 2 wrong usage or settings, 3 no verdict or no answer.
    """
