"""A builder as JSON, and as a file. What is read is written back unchanged, whether or not it is valid."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias
from uuid import uuid4

from adoc_api.data_products import models
from adoc_api.data_products.models import step as step_models
from adoc_api.errors import InvalidInputError

FilePath: TypeAlias = str | os.PathLike[str]

MAX_FILE_BYTES = 10 * 2**20

_UNREADABLE = (TypeError, ValueError, AttributeError, RecursionError)


def read_builder(source: Mapping[str, Any]) -> models.Builder:
    """Read a copy of the service's JSON, or raise `InvalidInputError`."""
    try:
        wire = _json_copy(source)
        builder = models.Builder.from_dict(wire | {"transformations": []})
        builder.transformations = [_exact_step(step) for step in wire.get("transformations") or []]
    except _UNREADABLE as error:
        raise InvalidInputError(f"This is not a transformation builder: {error}") from None
    return builder


def read_step(source: Mapping[str, Any]) -> models.Step:
    """Read a copy of one step's JSON, or raise `InvalidInputError`."""
    try:
        return _exact_step(_json_copy(source))
    except _UNREADABLE as error:
        raise InvalidInputError(f"This is not a step: {error}") from None


def typed_steps(builder: models.Builder) -> list[models.Step]:
    """Return each step as the model of its transform. The steps must have passed the check against the spec."""
    return [
        step_models.read_step(step.to_dict()) if isinstance(step, models.OtherStep) else step
        for step in builder.transformations
    ]


def load_builder(path: FilePath) -> models.Builder:
    """Read a file of the service's JSON, or raise `InvalidInputError`."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise ValueError(f"the file is larger than {MAX_FILE_BYTES // 2**20} MB")
        return read_builder(json.loads(content))
    except (OSError, ValueError, RecursionError) as error:
        raise InvalidInputError(f"{path} cannot be read as a transformation in JSON: {error}") from None


def save_builder(builder: models.Builder, path: FilePath) -> None:
    """Write the service's JSON. The file is replaced whole or not at all."""
    target = Path(path).resolve()
    draft = target.with_name(f".{uuid4().hex}.json")
    try:
        draft.write_text(json.dumps(builder.to_dict(), indent=2) + "\n", encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _json_copy(source: Mapping[str, Any]) -> Any:
    return json.loads(json.dumps(dict(source), allow_nan=False))


def _exact_step(wire: Any) -> models.Step:
    """A step that its own model cannot hold exactly, as when a field is missing or null, stays an `OtherStep`."""
    with suppress(*_UNREADABLE):
        if (step := step_models.read_step(wire)).to_dict() == wire:
            return step
    return models.OtherStep.from_dict(wire)
