"""`python -m generator [--check] [PART ...]`: builds in a temporary folder, then updates the tree."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import GenerationError, derive, specs
from .project import HERE, write_service

API = Path("generated/adoc_api")
HIGH_LEVEL = Path("adoc_highlevel")


def build(root: Path, stage: Path, parts: list[str]) -> list[Path]:
    """Write the chosen parts under `stage`, and return the files and folders that they replace."""
    services = specs.services(root / "openapi")
    if unknown := set(parts) - {*services, "runtime", "sync"}:
        raise GenerationError(f"Unknown part: {', '.join(unknown)}. Choose from {', '.join(services)}, runtime, sync")
    outputs = [] if parts else [API]
    if not parts or "runtime" in parts:
        shutil.copytree(HERE / "runtime", stage / API, ignore=shutil.ignore_patterns("__pycache__"))
        outputs += [API / path.name for path in (stage / API).iterdir()]
        for path in (stage / API).glob("*.py"):
            derive.stamp(path, f"generator/runtime/{path.name}")
    chosen = {name: specs.bundle(files) for name, files in services.items() if not parts or name in parts}
    specs.require_unique_ids(chosen.values())
    for name, spec in chosen.items():
        write_service(spec, stage / API / name)
        outputs.append(API / name)
        for path in (stage / API / name).rglob("*.py"):
            derive.stamp(path, f"the {name} spec in openapi/")
    if not parts or "sync" in parts:
        derive.write_blocking_twins(root / HIGH_LEVEL, stage / HIGH_LEVEL)
        derive.write_index(root / HIGH_LEVEL, stage / HIGH_LEVEL)
        # Those in the tree count too, so that a twin is deleted with its source.
        outputs += [HIGH_LEVEL / path for folder in (stage, root) for path in derive.derived_files(folder / HIGH_LEVEL)]
    for command in (["check", "--fix-only", "--select", "C416,F401,I,UP,RUF022,SIM", "--unsafe-fixes"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--no-cache", "--config", str(HERE.parent / "pyproject.toml")]
        done = subprocess.run([*ruff, "."], cwd=stage, capture_output=True, text=True)
        if done.returncode:
            raise GenerationError(f"The output is not valid Python:\n{done.stdout}{done.stderr}")
    return outputs


def contents(root: Path, outputs: list[Path]) -> dict[Path, bytes]:
    """Read every file in the given files and folders under `root`."""
    paths = (path for output in outputs for path in (root / output, *(root / output).rglob("*")))
    return {path.relative_to(root): path.read_bytes() for path in paths if path.is_file() and path.suffix != ".pyc"}


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m generator")
    parser.add_argument("parts", nargs="*", help="a service, runtime or sync (default: all)")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if anything would change")
    parser.add_argument("--root", type=Path, default=HERE.parent, help="the project's folder")
    options = parser.parse_args()
    with TemporaryDirectory() as stage:
        try:
            outputs = build(options.root, Path(stage), options.parts)
        except GenerationError as error:
            sys.exit(f"Nothing was changed. {error}")
        new, old = contents(Path(stage), outputs), contents(options.root, outputs)
    changed = sorted(path for path in {*new, *old} if new.get(path) != old.get(path))
    if options.check and changed:
        sys.exit("Out of date, so run `make generate`:\n" + "\n".join(map(str, changed)))
    for path in changed:
        target = options.root / path
        if path in new:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(new[path])
        else:
            target.unlink()
    print(f"{len(new)} files, {len(changed)} changed")


if __name__ == "__main__":
    main()
