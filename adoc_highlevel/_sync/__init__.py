# Written by `make generate` from adoc_highlevel/_async/__init__.py. Do not edit.
"""The verbs that do I/O, written once: `_async` is the source, and `make generate` derives the blocking twin."""
