"""The verbs that do I/O, written once: `_async` is the source, and `make generate` derives the blocking twin."""
