"""`python -m adoc_highlevel.cli` is the `adoc` command."""

from . import main

main()
