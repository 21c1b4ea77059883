import subprocess
import sys
from pathlib import Path

import adoc_highlevel
import adoc_sandbox


def test_the_reference_covers_every_public_name(tmp_path):
    command = [sys.executable, "-m", "generator.reference", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    inherited = {adoc_highlevel: ["AdocClient.gate", "AsyncAdocClient.request", "Pipeline.uid"], adoc_sandbox: []}
    for package, members in inherited.items():
        page = (tmp_path / f"{package.__name__}.html").read_text(encoding="utf-8")
        assert [name for name in (*package.__all__, *members) if f'id="{name}"' not in page] == []
