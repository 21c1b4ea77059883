"""The checks that need no engine: the builder against the spec, its steps against each other, and their SQL syntax."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from importlib import resources
from typing import Any

import jsonschema_rs

from adoc_api.data_products import models

from .columns import suggestion
from .naming import frames_read_by, input_key
from .results import Problem
from .sail import expression_problem, syntax_problem
from .saving import typed_steps


def find_problems(builder: models.Builder) -> list[Problem]:
    """List all that can be found wrong without the inputs."""
    return _setting_problems(builder) + (step_problems(builder) or _unused_steps(builder))


def step_problems(builder: models.Builder) -> list[Problem]:
    """List what keeps the steps from running anywhere."""
    if malformed := [
        Problem(message, str(step.output)) for step in builder.transformations for message in _malformed(step.to_dict())
    ]:
        return malformed
    steps = typed_steps(builder)
    broken_sql = [Problem(message, step.output) for step in steps for message in _syntax_problems(step) if message]
    return [*_broken_links(builder, steps), *broken_sql]


def _malformed(step: dict[str, Any]) -> Iterator[str]:
    transform, schema_paths = step["transform"], _schemas()["Step"]["discriminator"]["mapping"]
    if not isinstance(transform, str) or transform not in schema_paths:
        yield f"there is no transform {transform!r}{suggestion(str(transform), schema_paths)}"
        return
    schema = schema_paths[transform].rpartition("/")[2]
    yield from _violations(schema, step)
    # An unknown field may be one that the service has gained, unless it looks like one that was left out.
    fields = _schemas()[schema]["allOf"][-1]["properties"]
    for field in step:
        if field not in fields and (close := get_close_matches(field, fields.keys() - step.keys(), n=1, cutoff=0.8)):
            yield f"{transform} has no field {field!r} (did you mean {close[0]!r}?)"


def _syntax_problems(step: models.Step) -> list[str | None]:
    match step:
        case models.FilterStep():
            return [expression_problem(step.condition)]
        case models.SelectExpressionStep():
            return [expression_problem(sql) for sql in step.expressions]
        case models.NullIfExpressionStep():
            return [expression_problem(change.expression) for change in step.changes]
        case models.RunSqlStep():
            return [syntax_problem(step.sql, statement=True)]
    return []


def _broken_links(builder: models.Builder, steps: list[models.Step]) -> Iterator[Problem]:
    known = dict.fromkeys(builder.inputs)
    for step in steps:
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


def _unused_steps(builder: models.Builder) -> list[Problem]:
    used = {builder.finalisers.input, *(name for step in builder.transformations for name in frames_read_by(step))}
    with_own_effects = ("run_sql", "custom_python", "regression_training", "regression_training_lstm")
    return [
        Problem(f"nothing reads its output: the product is filled from {builder.finalisers.input!r}", step.output)
        for step in builder.transformations
        if step.output not in used and step.transform not in with_own_effects
    ]


def _setting_problems(builder: models.Builder) -> list[Problem]:
    """What only the service would trip over."""
    settings: dict[str, Any] = builder.to_dict() | {"transformations": [], "inputs": {}}
    messages = list(_violations("Builder", settings)) or _conflicting_settings(builder)
    return [*(Problem(f"Setting {message}") for message in messages), *_input_problems(builder)]


def _input_problems(builder: models.Builder) -> Iterator[Problem]:
    key_pattern = _schemas()["Builder"]["properties"]["inputs"]["propertyNames"]["pattern"]
    for key, source in builder.inputs.items():
        if messages := list(_violations("BuilderInput", source.to_dict())):
            yield from (Problem(f"Setting inputs.{key}.{message}") for message in messages)
        elif not re.search(key_pattern, key):
            yield Problem(
                f"The input {key!r} must be named after its id: write {input_key(source.identifier)!r} in its place, "
                "both under 'inputs' and wherever a step or the finalisers read it"
            )


def _conflicting_settings(builder: models.Builder) -> list[str]:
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
    if error.instance == "*" and error.instance_path[-1:] == ["col_name"]:
        return "the service takes no * here. To count rows, count a column that is never null"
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
