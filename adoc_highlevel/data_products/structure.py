"""The checks that need no engine: the builder against the spec, and its steps against each other."""

import json
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

import jsonschema_rs

from adoc_api.data_products import models

from .columns import suggestion
from .results import Problem


def frames_read_by(step: models.Step) -> list[str]:
    if isinstance(step, models.JoinStep):
        return [step.input, step.other]
    if not isinstance(step, models.OtherStep):
        return [step.input]
    other, others = step.additional_properties.get("other"), step.additional_properties.get("others")
    return [
        name for name in [step.input, other, *(others if isinstance(others, list) else [])] if isinstance(name, str)
    ]


def step_problems(builder: models.Builder) -> list[Problem]:
    """What keeps the steps from running anywhere."""
    problems = [
        Problem(message, str(step.output))
        for step in builder.transformations
        for message in _violations(type(step).__name__, step.to_dict())
    ]
    return problems or list(_broken_links(builder))


def setting_problems(builder: models.Builder) -> list[Problem]:
    """What only the service would trip over."""
    messages = list(_violations("Builder", builder.to_dict() | {"transformations": []})) or _clashes(builder)
    return [Problem(f"Setting {message}") for message in messages]


def unused_steps(builder: models.Builder) -> list[Problem]:
    used = {builder.finalisers.input, *(name for step in builder.transformations for name in frames_read_by(step))}
    return [
        Problem(f"nothing reads its output: the product is filled from {builder.finalisers.input!r}", step.output)
        for step in builder.transformations
        if step.output not in used and not isinstance(step, models.OtherStep)  # That one may have effects of its own.
    ]


def _broken_links(builder: models.Builder) -> Iterator[Problem]:
    known = dict.fromkeys(builder.inputs)
    for step in builder.transformations:
        for name in frames_read_by(step):
            if name not in known:
                message = f"it reads {name!r}, which is no input or earlier step{suggestion(name, known)}"
                yield Problem(message, step.output)
        if step.output in known:
            yield Problem("its name is already taken by an input or an earlier step", step.output)
        if isinstance(step, models.JoinStep) and bool(step.select_all_columns) == bool(step.select_columns):
            yield Problem("a join needs either select_columns or select_all_columns", step.output)
        known[step.output] = None
    if (last := str(builder.finalisers.input)) not in known:
        yield Problem(f"The finalisers read {last!r}, which is no input or step{suggestion(last, known)}")


def _clashes(builder: models.Builder) -> list[str]:
    config, write = builder.config, builder.finalisers.write_config
    pairs = [
        ("min_executor_instances", "max_executor_instances"),
        ("executor_instances", "max_executor_instances"),
        ("executor_core_request", "executor_core_limit"),
        ("driver_core_request", "driver_core_limit"),
    ]
    messages = [
        f"config.{low}: {getattr(config, low)} is above {high}, {getattr(config, high)}"
        for low, high in pairs
        if None not in (getattr(config, low), getattr(config, high))
        and _amount(getattr(config, low)) > _amount(getattr(config, high))
    ]
    if write.mode == "merge" and not (
        write.keys and None not in (write.matched_conditions, write.not_matched_conditions)
    ):
        messages.append("finalisers.write_config: merge needs keys, matched_conditions and not_matched_conditions")
    return messages


def _amount(quantity: int | str) -> float:
    number = str(quantity).rstrip("mMi")
    return float(number) / (1 if number == str(quantity) else 1000)


def _violations(schema: str, value: object) -> Iterator[str]:
    for error in _validator(schema).iter_errors(value):
        where = ".".join(map(str, error.instance_path))
        yield f"{where}: {_explain(error)}" if where else _explain(error)


def _explain(error: jsonschema_rs.ValidationError) -> str:
    """The spec's descriptions say what a pattern means, and its enums list every choice."""
    rule: Any = {"components": {"schemas": _schemas()}}
    *path, keyword = error.schema_path
    if path[:1] == ["components"] and keyword in ("pattern", "enum"):
        for key in path:
            rule = rule[key]
        if keyword == "enum":
            return f"{error.instance!r} is not one of {', '.join(rule['enum'])}"
        if "description" in rule:
            return f"{error.message.partition(' does not match')[0]} is not allowed. {rule['description']}"
    return error.message[:300]


@cache
def _schemas() -> Any:
    document = resources.files("adoc_api.data_products").joinpath("openapi.json").read_bytes()
    return json.loads(document)["components"]["schemas"]


@cache
def _validator(schema: str) -> jsonschema_rs.Draft202012Validator:
    root = {"$ref": f"#/components/schemas/{schema}", "components": {"schemas": _schemas()}}
    return jsonschema_rs.Draft202012Validator(root)
