"""Writes YAML. In an existing file only the values that change are rewritten, so its comments and layout stay."""

import os
import shutil
from decimal import Decimal
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from .errors import PolicyFileError
from .settings import Json
from .yaml_file import SCALAR_PATTERNS, parse_yaml

_BYTE_ORDER_MARK = "\ufeff"
#: The keys whose values fit on one line, as in `range: {column: amount, min: 0}`.
_ON_ONE_LINE = ("not_null", "unique", "range", "pattern", "allowed_values", "row_count", "same_count", "same_rows")


class _Dumper(yaml.SafeDumper):
    """Quotes the text that we, or any YAML 1.1 reader, would take for something else."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isprintable() else '"')

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        node = super().represent_dict(data)
        for key, value in node.value:
            is_short = key.value in (*_ON_ONE_LINE, "schedule", "tags")
            if is_short and isinstance(value, yaml.CollectionNode) and "rules" not in data[key.value]:
                value.flow_style = True
        return node


for _tag, _pattern in SCALAR_PATTERNS.items():
    _Dumper.add_implicit_resolver(_tag, _pattern, None)
_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(Decimal, lambda dumper, data: dumper.represent_scalar("tag:yaml.org,2002:float", str(data)))


class _Positions(yaml.SafeLoader):
    """Gives an alias a node of its own, so that every node's position is where it stands in the text."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode("alias", alias.anchor, alias.start_mark, alias.end_mark)


def edited(text: str, document: Json) -> str:
    """`text`, changed as little as it takes for it to hold `document`."""
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    body = text.removeprefix(mark).replace("\r\n", "\n")
    body += "\n" if body and not body.endswith("\n") else ""
    old, root = parse_yaml(body), yaml.compose(body, _Positions)
    if old is None or root is None:
        result = body + _dump(document, 0) + "\n"
    else:
        editor = _Editor(body)
        if not editor.change(root, old, document):
            editor.replace(root.start_mark.index, editor.end_of(root), _dump(document, 0))
        result = editor.result()
    try:
        is_right = parse_yaml(result) == document
    except PolicyFileError:
        is_right = False
    if not is_right:
        raise PolicyFileError("a value that must change is shared through a YAML anchor; pull to another file")
    return mark + (result.replace("\n", "\r\n") if "\r\n" in text else result)


def save(path: Path, text: str) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    target = path.resolve()
    temporary = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(text.encode())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise PolicyFileError(error.strerror) from None


def _dump(value: object, column: int) -> str:
    """YAML that starts at a column, without the first line's indentation and the last line's end."""
    text = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return text.rstrip("\n").replace("\n", "\n" + " " * column)


class _Editor:
    """Collects replacements of parts of a text, and makes them all at the end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2]):
            parts += [self.text[done:start], new]
            done = max(done, end)
        return "".join(parts) + self.text[done:]

    def replace(self, start: int, end: int, new: str) -> None:
        self.edits.append((start, end, new))

    def change(self, node: yaml.Node, old: Any, new: Any) -> bool:
        """Edit inside a block of keys or list items. False if the node can only be replaced as a whole."""
        if old == new:
            return True
        if not isinstance(node, yaml.CollectionNode) or node.flow_style or type(old) is not type(new) or not new:
            return False
        return self._change_keys(node, old, new) if isinstance(old, dict) else self._change_items(node, old, new)

    def end_of(self, node: yaml.Node) -> int:
        """Where a node's own text ends. A block's own end lies after the comments that follow it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        start, end = node.start_mark.index, node.end_mark.index
        return int(start + len(self.text[start:end].rstrip()))

    def _change_keys(self, node: yaml.Node, old: Json, new: Json) -> bool:
        written = {key.value: (key, value) for key, value in node.value}
        removed = old.keys() - new.keys()
        first = node.value[0][0]
        if not removed <= written.keys() or (first.value in removed and self._line_before(first.start_mark.index)):
            return False
        column = first.start_mark.column
        added = {
            key: value for key, value in new.items() if key not in written and (key not in old or old[key] != value)
        }
        for name, (key, value) in written.items():
            start, end = key.start_mark.index, self.end_of(value)
            if name in removed:
                self._delete(start, end)
            elif name in new and not self.change(value, old[name], new[name]):
                self.replace(start, end, _dump({name: new[name]}, column))
        if added and "asset" in new and "rules" in written and written["rules"][0] is not first:
            self._insert(self._line_end(self.end_of(self._before(node, "rules"))), added, column)
        elif added:
            self._insert(self._line_end(self.end_of(node)), added, column)
        return True

    def _change_items(self, node: yaml.Node, old: list[Any], new: list[Any]) -> bool:
        starts = [item.start_mark.index for item in node.value]
        if any(self._line_before(start) != "-" for start in starts):
            return False
        dashes = [self.text.rindex("-", 0, start) for start in starts]
        column = dashes[0] - self._line_start(dashes[0])
        runs = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
        for _, old_from, old_to, new_from, new_to in runs:
            for index, value in zip(range(old_from, old_to), new[new_from:new_to], strict=False):
                item = node.value[index]
                if not self.change(item, old[index], value):
                    self.replace(dashes[index], self.end_of(item), _dump([value], column))
            paired = min(old_to - old_from, new_to - new_from)
            for index in range(old_from + paired, old_to):
                self._delete(dashes[index], self.end_of(node.value[index]))
            if added := new[new_from + paired : new_to]:
                after = self._line_end(self.end_of(node.value[old_to - 1])) if old_to else self._line_start(dashes[0])
                self._insert(after, added, column)
        return True

    def _before(self, node: yaml.Node, name: str) -> yaml.Node:
        """The value of the key before this one."""
        keys = [key.value for key, _ in node.value]
        value: yaml.Node = node.value[keys.index(name) - 1][1]
        return value

    def _insert(self, position: int, value: object, column: int) -> None:
        self.replace(position, position, " " * column + _dump(value, column) + "\n")

    def _delete(self, start: int, end: int) -> None:
        self.replace(self._line_start(start), self._line_end(end), "")

    def _line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        return self.text.index("\n", position) + 1

    def _line_before(self, position: int) -> str:
        """What stands before a position on its line, without spaces."""
        return self.text[self._line_start(position) : position].strip()
