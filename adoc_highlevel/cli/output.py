"""All that reaches the screen. A terminal gets rich, and a pipe gets plain text without the cost of importing it.

Every value passes through `printable` and is handed to rich as `Text`, so neither acts on what a server said.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from adoc_api.extras import needs

from .._core.text import printable
from ..runview.tones import tone_of

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_STYLES = {"good": "green", "bad": "red", "warn": "yellow", "busy": "cyan", "quiet": "dim"}
#: What JSON need not escape, but a terminal may act on: DEL, the C1 controls and the marks that reorder text.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Styled(NamedTuple):
    """A value with the style, in the terms of rich, that a terminal gives it."""

    value: object
    style: str


class Right(str):
    """The title of a column that is aligned as numbers are."""


def colour_of(word: str | None) -> str:
    """The style of a status word."""
    return _STYLES[tone_of(word)]


def status(word: str | None) -> Styled:
    """A status word, in its colour."""
    return Styled(word, colour_of(word))


def on_terminal() -> bool:
    """Whether standard output is a terminal."""
    return sys.stdout.isatty()


def console(*, stderr: bool = False) -> Console:
    """A rich console that acts on no markup."""
    with needs("cli"):
        from rich.console import Console
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


def show_json(data: object) -> None:
    """Print data as indented JSON that is safe for a terminal."""
    import orjson

    text = orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE).decode()
    sys.stdout.flush()
    sys.stdout.buffer.write(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode())


def line(*parts: object) -> None:
    """Print the parts as one line."""
    lines([parts])


def lines(rows: Iterable[Sequence[object]]) -> None:
    """Print each row of parts as a line."""
    if on_terminal():
        console().print(*(_rich(*parts) for parts in rows), sep="\n")
    else:
        for parts in rows:
            print("".join(map(_plain, parts)).rstrip())


def heading(title: object, *rest: object) -> None:
    """Print a bold title, and the rest after it."""
    line(Styled(title, "bold"), *rest)


def rule(title: str) -> None:
    """Print a title inside a horizontal line."""
    dash, width = ("─", min(console().width, 100)) if on_terminal() else ("-", 79)
    line(Styled(f"{dash * 2} ", "dim"), Styled(title, "bold"), Styled(f" {dash * (width - len(title) - 4)}", "dim"))


def table(header: Sequence[str], rows: Sequence[Sequence[object]], *, indent: int = 0, apart: bool = False) -> None:
    """Print aligned columns, leaving out the empty ones. `apart` puts a blank line before them."""
    if apart and rows:
        line()
    if kept := [at for at in range(len(header)) if any(_plain(row[at]) for row in rows)]:
        _titled([header[at] for at in kept], [[row[at] for at in kept] for row in rows], indent)


def table_with_notes(header: Sequence[str], rows: Sequence[Sequence[object]], notes: Sequence[object]) -> None:
    """Print a table as `table` does, with each row's note, if it has one, on a line below it."""
    from textwrap import wrap

    if not rows:
        return
    kept = [at for at in range(len(header)) if any(_plain(row[at]) for row in rows)]
    widths = {at: max(len(_plain(row[at])) for row in (header, *rows)) for at in kept}

    def aligned(row: Sequence[object]) -> list[object]:
        parts: list[object] = []
        for at, width in widths.items():
            padding = " " * (width - len(_plain(row[at])))
            parts += [padding, row[at], "  "] if isinstance(header[at], Right) else [row[at], padding, "  "]
        return parts[:-1]

    room = max(console().width, 20)
    printed = [aligned([Styled(title, "dim") for title in header])]
    for row, note in zip(rows, notes, strict=True):
        printed.append(aligned(row))
        printed += ([text] for text in wrap(_plain(note), room, initial_indent="  └ ", subsequent_indent="    "))
    lines(printed)


def listing(header: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str) -> None:
    """A table on a terminal. In a pipe, tab-separated lines as they arrive."""
    if not on_terminal():
        for row in chain([header], rows):
            print("\t".join(map(_plain, row)))
    elif rows := list(rows):
        _titled(header, rows, 0)
    else:
        line(Styled(empty, "dim"))


def facts(pairs: Mapping[str, object]) -> None:
    """Print names beside their values, leaving out the empty ones."""
    _grid([[Styled(name, "dim"), value] for name, value in pairs.items() if _plain(value)], [False, False], 2)


@contextmanager
def progress(waiting: str) -> Iterator[Callable[[Mapping[str, str]], None]]:
    """Shows statuses by name on standard error: live on a terminal, and else a line for each change."""
    if sys.stderr.isatty():
        yield from _live_progress(waiting)
        return
    seen: dict[str, str] = {}

    def update(statuses: Mapping[str, str]) -> None:
        for name, word in statuses.items():
            if seen.get(name) != word:
                seen[name] = word
                print(printable(f"{name}: {word}"), file=sys.stderr, flush=True)

    yield update


def _live_progress(waiting: str) -> Iterator[Callable[[Mapping[str, str]], None]]:
    screen = console(stderr=True)
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = (SpinnerColumn(style="cyan"), TextColumn("{task.description}", markup=False), TimeElapsedColumn())
    with Progress(*columns, console=screen, transient=True, redirect_stdout=False) as bars:
        first, tasks = bars.add_task(printable(waiting)), {}

        def update(statuses: Mapping[str, str]) -> None:
            bars.update(first, visible=False)
            width = max((len(printable(name)) for name in statuses), default=0)
            for name, word in statuses.items():
                if name not in tasks:
                    tasks[name] = bars.add_task("", total=1)
                is_over = tone_of(word) in ("good", "bad", "warn")
                bars.update(tasks[name], description=f"{printable(name):{width}}  {printable(word)}", completed=is_over)

        yield update


def _titled(header: Sequence[str], rows: Sequence[Sequence[object]], indent: int) -> None:
    right = [
        isinstance(title, Right) or any(type(row[at]) in (int, float) for row in rows)
        for at, title in enumerate(header)
    ]
    _grid([[Styled(title, "dim") for title in header], *rows], right, indent)


def _grid(rows: Sequence[Sequence[object]], right: Sequence[bool], indent: int) -> None:
    if not rows:
        return
    if not on_terminal():
        texts = [[_plain(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
        for row in texts:
            cells = (text.rjust(n) if r else text.ljust(n) for text, n, r in zip(row, widths, right, strict=True))
            print((" " * indent + "  ".join(cells)).rstrip())
        return
    screen = console()
    from rich.padding import Padding
    from rich.table import Table

    grid = Table.grid(padding=(0, 2))
    for is_right in right:
        grid.add_column(justify="right" if is_right else "left", overflow="fold")
    for row_cells in rows:
        grid.add_row(*map(_rich, row_cells))
    screen.print(Padding(grid, (0, 0, 0, indent), expand=False))


def _rich(*parts: object) -> Text:
    from rich.text import Text

    return Text.assemble(*((_plain(part), part.style if isinstance(part, Styled) else "") for part in parts))


def _plain(value: object) -> str:
    match value:
        case Styled():
            return _plain(value.value)
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case datetime() if on_terminal():
            return f"{value.astimezone():%Y-%m-%d %H:%M:%S}"
        case datetime():
            return value.isoformat(timespec="seconds")
    return printable(value)
