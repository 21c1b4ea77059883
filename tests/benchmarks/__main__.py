"""`python -m tests.benchmarks [GROUP ...]`. Everything runs on loopback, and nothing here asserts a time."""

import logging
import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

#: A group is a module of this folder that has a `run(folder)` function.
GROUPS = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef run(" in path.read_text("utf-8"))

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"Unknown group {', '.join(unknown)}. Choose from {', '.join(GROUPS)}")
    logging.disable(logging.WARNING)
    # requests reads the whole environment on every call, so a small one keeps the peers' times fair and repeatable.
    kept = {
        name: value
        for name, value in os.environ.items()
        if name in ("PATH", "HOME", "SSL_CERT_FILE") or name.startswith("UV_")
    }
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for group in sys.argv[1:] or GROUPS:
        with TemporaryDirectory() as folder:
            os.environ.clear()
            os.environ.update(kept, ADOC_JOURNAL_DIR=f"{folder}/journal", AWS_EC2_METADATA_DISABLED="true")
            import_module(f"tests.benchmarks.{group}").run(Path(folder))
