"""Makes virtual environments outside the checkout, and runs commands in them."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
UV = Path(sys.executable).with_name("uv")


def run(*command, cwd, check=True):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout + done.stderr


def install(folder, python, *requirements):
    run(UV, "venv", "-p", python, "env", cwd=folder)
    run(UV, "pip", "install", "--compile-bytecode", "-p", "env", *requirements, cwd=folder)
    return folder / "env/bin"
