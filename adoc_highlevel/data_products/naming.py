"""The names of frames, which are a builder's inputs and the outputs of its steps."""

import itertools
import json
from collections.abc import Collection, Mapping
from typing import Any

import attrs

from adoc_api.data_products import models
from adoc_api.data_products.models.step import VARIANTS
from adoc_api.errors import InvalidInputError

from .saving import read_step


def input_key(identifier: str) -> str:
    """Return the name that the service gives to the input with this id."""
    return "input_" + identifier.lower().replace("-", "_")


def frames_read_by(step: models.Step) -> list[str]:
    """List the frames that a step reads, starting with its input."""
    wire = step.to_dict()
    others = wire.get("others")
    names = [step.input, wire.get("other"), *(others if isinstance(others, list) else [])]
    return [name for name in names if isinstance(name, str)]


def free_name(stem: str, builder: models.Builder, also_taken: Collection[str] = ()) -> str:
    """Name the builder's next step after `stem` and its number, such as `cast_1`."""
    taken = _frame_names(builder).union(also_taken)
    numbers = itertools.count(len(builder.transformations) + 1)
    return next(name for number in numbers if (name := f"{stem}_{number}") not in taken)


def merge_builders(builder: models.Builder, other: models.Builder) -> tuple[models.Builder, str]:
    """Add the inputs and steps of `other` to a builder. A step that both have is kept once.

    Returns:
        The merged builder, and the name that the output of `other` has in it. A step whose name was taken is renamed.
    """
    for key in builder.inputs.keys() & other.inputs.keys():
        ours, theirs = builder.inputs[key], other.inputs[key]
        if (ours.input_type, ours.identifier) != (theirs.input_type, theirs.identifier):
            raise InvalidInputError(f"Both chains have an input {key}, but not the same one")
    inputs = {**builder.inputs, **{key: value for key, value in other.inputs.items() if key not in builder.inputs}}
    merged = attrs.evolve(builder, inputs=inputs, transformations=list(builder.transformations))
    our_steps = {step.output: step for step in builder.transformations}
    our_names, their_names = _frame_names(builder), _frame_names(other)
    new_names: dict[str, str] = {}
    for step in other.transformations:
        step = _with_new_sources(step, new_names)
        if step.output in our_steps and _is_same(step, our_steps[step.output]):
            continue
        if step.output in our_names:
            new_names[step.output] = free_name(step.output.rstrip("0123456789_"), merged, their_names)
            step = attrs.evolve(step, output=new_names[step.output])
        merged.transformations.append(step)
    return merged, new_names.get(other.finalisers.input, other.finalisers.input)


def by_input_key(builder: models.Builder, sources: object) -> dict[str, Any]:
    """Find each input's data. The caller may name an input by its key or its id, or not at all if there is one."""
    keys = {input_key(str(source.identifier)): key for key, source in builder.inputs.items()}
    if not isinstance(sources, Mapping):
        if len(builder.inputs) != 1:
            raise InvalidInputError(f"Give a dict with a file for each input: {', '.join(builder.inputs)}")
        return dict.fromkeys(builder.inputs, sources)
    found = {}
    for name, source in sources.items():
        key = name if name in builder.inputs else keys.get(input_key(str(name)))
        if key is None:
            raise InvalidInputError(f"There is no input {name!r}; the inputs are {', '.join(builder.inputs)}")
        found[key] = source
    if missing := [key for key in builder.inputs if key not in found]:
        raise InvalidInputError(f"No file was given for the input {', '.join(missing)}")
    return found


def _frame_names(builder: models.Builder) -> set[str]:
    return {*builder.inputs, *(step.output for step in builder.transformations)}


def _is_same(one: models.Step, other: models.Step) -> bool:
    """Compares the text, because the order of a sort's or a grouping's keys counts."""
    return json.dumps(one.to_dict()) == json.dumps(other.to_dict())


def _with_new_sources(step: models.Step, new_names: Mapping[str, str]) -> models.Step:
    if not new_names:
        return step
    if step.transform in ("run_sql", "custom_python") or step.transform not in VARIANTS:
        raise InvalidInputError(
            f"Both chains have a step named {next(iter(new_names))!r}. It cannot be renamed, "
            f"as the {step.transform!r} step {step.output!r} may refer to it: give one of them another name"
        )
    wire = step.to_dict()
    for field in wire.keys() & {"input", "other"}:
        wire[field] = new_names.get(wire[field], wire[field])
    if "others" in wire:
        wire["others"] = [new_names.get(name, name) for name in wire["others"]]
    return read_step(wire)
