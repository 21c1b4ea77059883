"""Names for inputs and steps, so that users need give none."""

import itertools
from collections.abc import Collection, Mapping
from typing import Any

import attrs

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError


def input_key(identifier: str) -> str:
    return "input_" + identifier.lower().replace("-", "_")


def frame_names(builder: models.Builder) -> set[str]:
    return {*builder.inputs, *(step.output for step in builder.transformations)}


def free_name(stem: str, builder: models.Builder, also_taken: Collection[str] = ()) -> str:
    """`stem` and the step's number, such as `cast_1`."""
    taken = frame_names(builder).union(also_taken)
    numbers = itertools.count(len(builder.transformations) + 1)
    return next(name for number in numbers if (name := f"{stem}_{number}") not in taken)


def absorb(builder: models.Builder, other: models.Builder) -> tuple[models.Builder, str]:
    """`builder` with the inputs and steps of `other`, and the name that the output of `other` has there.

    A step that both have is kept once. One whose name is taken gets a new name.
    """
    for key in builder.inputs.keys() & other.inputs.keys():
        ours, theirs = builder.inputs[key], other.inputs[key]
        if (ours.input_type, ours.identifier) != (theirs.input_type, theirs.identifier):
            raise InvalidInputError(f"Both sides of the join have an input {key}, but not the same one")
    inputs = {**builder.inputs, **{key: value for key, value in other.inputs.items() if key not in builder.inputs}}
    merged = attrs.evolve(builder, inputs=inputs, transformations=list(builder.transformations))
    renamed: dict[str, str] = {}
    for step in other.transformations:
        if isinstance(step, models.OtherStep) and renamed:  # Its own fields may name frames in ways unknown to us.
            raise InvalidInputError(
                f"Both sides of the join have a step named {next(iter(renamed))!r}. It cannot be renamed, "
                f"as the {step.transform!r} step {step.output!r} may refer to it: give one of them another name"
            )
        step = attrs.evolve(step, input=renamed.get(step.input, step.input))
        if isinstance(step, models.JoinStep):
            step.other = renamed.get(step.other, step.other)
        if step in merged.transformations:
            continue
        if step.output in frame_names(merged):
            renamed[step.output] = free_name(step.output.rstrip("0123456789_"), merged, frame_names(other))
            step = attrs.evolve(step, output=renamed[step.output])
        merged.transformations.append(step)
    return merged, renamed.get(other.finalisers.input, other.finalisers.input)


def by_input_key(builder: models.Builder, sources: object) -> dict[str, Any]:
    """Each input's source. The caller may name an input by its key or its id, or not at all if there is only one."""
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
