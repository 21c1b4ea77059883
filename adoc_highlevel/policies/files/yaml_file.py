"""Reads YAML without version 1.1's surprises: a repeated key is an error, and `NO` and `007` are text."""

import re
from pathlib import Path
from typing import Any

import yaml

from .errors import PolicyFileError
from .settings import read_number

MAX_BYTES = 50 * 2**20
_LIKELY_CAUSES = {
    "\t": "indent with spaces, not tabs",
    "\u00a0": "replace the no-break space here, or on the line before, with a space",
    "```": "remove the ``` lines",
}

#: The plain scalars that are not text, by their YAML tag.
SCALAR_PATTERNS = {
    f"tag:yaml.org,2002:{tag}": re.compile(f"(?:{pattern})$")
    for tag, pattern in {
        "null": r"~|null|Null|NULL|",
        "bool": r"true|True|TRUE|false|False|FALSE",
        "int": r"[-+]?(0|[1-9][0-9]*(_[0-9]+)*)",
        "float": r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?",
        "merge": r"<<",
    }.items()
}


class _Loader(yaml.composer.Composer, yaml.constructor.SafeConstructor, yaml.resolver.BaseResolver):
    """Takes its events from libyaml, which is quick, but nests them in Python, where deep nesting cannot crash."""

    def __init__(self, text: str) -> None:
        parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self.check_event, self.peek_event, self.get_event = parser.check_event, parser.peek_event, parser.get_event
        yaml.composer.Composer.__init__(self)
        yaml.constructor.SafeConstructor.__init__(self)
        yaml.resolver.BaseResolver.__init__(self)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise PolicyFileError(f"line {key.start_mark.line + 1}: the key {key.value!r} is given twice")
                seen.add(key.value)
        return node


for _tag, _pattern in SCALAR_PATTERNS.items():
    _Loader.add_implicit_resolver(_tag, _pattern, None)
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: read_number(node.value))


def read_text(path: Path) -> str:
    """A file's text, with its line endings and byte order mark as they are."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise PolicyFileError(f"larger than {MAX_BYTES // 2**20} MB; split it into several files")
        return content.decode("utf-8")
    except OSError as error:
        raise PolicyFileError(error.strerror) from None
    except UnicodeDecodeError:
        raise PolicyFileError("not UTF-8 text; save it as UTF-8") from None


def parse_yaml(text: str) -> object:
    """The one document in some YAML text."""
    try:
        return _Loader(text).get_single_data()
    except PolicyFileError:
        raise
    except yaml.MarkedYAMLError as error:
        raise PolicyFileError(_explain(error, text.split("\n"))) from None
    except (yaml.YAMLError, RecursionError, ValueError, ArithmeticError) as error:
        raise PolicyFileError(f"not valid YAML: {str(error).splitlines()[0]}") from None


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    """The line and the problem, and any character there that cannot be seen."""
    if error.problem_mark is None:
        return f"not valid YAML: {error.problem}"
    number = min(error.problem_mark.line + 1, len(lines))  # libyaml puts the end of the text on a line of its own
    nearby = "".join(lines[max(0, number - 2) : number])
    advice = "".join(f"; {words}" for part, words in _LIKELY_CAUSES.items() if part in nearby)
    return f"line {number}: not valid YAML: {error.problem}{advice}"
