"""The `adoc` command. Its modules import only click, and load the rest when a command runs."""

import sys

from adoc_api.errors import MissingExtraError
from adoc_api.extras import needs


def main() -> None:
    """Run the command line, or say which extra it needs."""
    try:
        with needs("cli"):
            from .app import adoc
    except MissingExtraError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    adoc(prog_name="adoc")
