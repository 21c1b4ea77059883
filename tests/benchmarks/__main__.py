"""`python -m tests.benchmarks [GROUP ...]`. Everything runs on loopback, and nothing here asserts a time."""

import logging
import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

#: A group is a module of this folder that has a `run(folder)` function.
GROUPS = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef run(" in path.read_text("utf-8"))


def run_group(group):
    logging.disable(logging.WARNING)
    # requests reads the whole environment on every call, so a small one keeps the peers' times fair and repeatable.
    kept = {
        name: value
        for name, value in os.environ.items()
        if name in ("PATH", "HOME", "SSL_CERT_FILE") or name.startswith("UV_")
    }
    with TemporaryDirectory() as folder:
        os.environ.clear()
        os.environ.update(kept, ADOC_JOURNAL_DIR=f"{folder}/journal", AWS_EC2_METADATA_DISABLED="true")
        import_module(f"tests.benchmarks.{group}").run(Path(folder))


if __name__ == "__main__":
    groups = sys.argv[1:] or GROUPS
    if unknown := set(groups) - set(GROUPS):
        sys.exit(f"Unknown group {', '.join(unknown)}. Choose from {', '.join(GROUPS)}")
    if len(groups) == 1:
        print(f"\n# {groups[0]}: Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
        run_group(groups[0])
    else:  # Each gets a process of its own, so that no group's garbage collector pays for what another has loaded.
        for group in groups:
            subprocess.run([sys.executable, "-m", "tests.benchmarks", group], check=True)
