"""Drives openapi-python-client over one bundled spec. Its `Project` API is internal, hence the exact pin."""

import io
import json
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from openapi_python_client import Project
from openapi_python_client.config import Config, ConfigFile, MetaType
from openapi_python_client.parser import GeneratorData
from openapi_python_client.parser.errors import GeneratorError

from . import GenerationError, docstrings, views
from .codecs import class_name, is_model, module_name
from .specs import Json, operations

HERE = Path(__file__).parent
TEMPLATES = HERE / "templates"


def write_service(spec: Json, folder: Path) -> None:
    """Write a service's package. Any warning is an error, since the stock answer to one is to leave code out."""
    config = Config.from_sources(
        ConfigFile.load_from_path(HERE / "config.yaml"),
        MetaType.NONE,
        folder,
        "utf-8",
        overwrite=False,
        output_path=folder,
    )
    parsed = GeneratorData.from_dict(_for_parser(spec), config=config)
    if isinstance(parsed, GeneratorError):
        raise GenerationError(f"{folder.name}: {parsed.header}\n{parsed.detail}")
    schemas = spec["components"].get("schemas", {})
    named = {class_name(name): schema for name, schema in schemas.items()}
    parsed.models = [model for model in parsed.models if is_model(named.get(model.class_info.name, {}))]
    parsed.enums = [enum for enum in parsed.enums if enum.class_info.name in named]
    unions = [views.union_view(spec, name, schema) for name, schema in schemas.items() if "discriminator" in schema]

    project = Project(openapi=parsed, config=config, custom_template_path=TEMPLATES)
    project.env.filters.update(docstring=docstrings.literal, literal=json.dumps, module_name=module_name)
    project.env.globals.update(
        spec=spec,
        enum_doc=partial(views.enum_doc, spec),
        unions=unions,
        model_view=partial(views.model_view, spec),
        endpoint_view=partial(views.endpoint_view, spec),
    )
    with redirect_stdout(io.StringIO()):
        problems = project.build()
    if problems:
        raise GenerationError("\n".join(f"{folder.name}: {problem.header}\n{problem.detail}" for problem in problems))
    for _, operation in operations(spec):
        if not any(folder.glob(f"api/*/{module_name(operation['operationId'])}.py")):
            raise GenerationError(f"{folder.name}: {operation['operationId']} is missing from the output")
    for name, schema in named.items():
        if is_model(schema) and not (folder / "models" / f"{module_name(name)}.py").exists():
            raise GenerationError(f"{folder.name}: {name} is missing from the output")

    for union in unions:
        source = project.env.get_template("union.py.jinja").render(union=union)
        (folder / "models" / f"{union['module']}.py").write_text(source, encoding="utf-8")
    for name in ("client.py", "errors.py", "types.py"):  # The shared runtime stands in for these.
        (folder / name).unlink()
    (folder / "openapi.json").write_text(json.dumps(spec, indent=1) + "\n", encoding="utf-8")


def _for_parser(node: Any, *, names: bool = False) -> Any:
    """Hide what the parser would turn into classes of their own: free-form objects, and unions with null."""
    if isinstance(node, list):
        return [_for_parser(item) for item in node]
    if not isinstance(node, dict):
        return node
    if not names:
        kind = node.get("type")
        if is_model(node):
            node = {**node, "type": "object"}
        elif isinstance(kind, list) or kind == "object" or {"type": "null"} in node.get("oneOf", ()):
            return {"type": "string"}
    return {
        key: _for_parser(value, names=not names and key in ("properties", "schemas")) for key, value in node.items()
    }
