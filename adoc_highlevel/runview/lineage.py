"""Lays a lineage graph out on a grid, from left to right. An edge that skips a column runs between two rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from adoc_api.pipeline.models import GraphEdge, GraphNode

BOX_HEIGHT, ROW_GAP, COLUMN_GAP = 44, 22, 40
MIN_LETTERS, MAX_LETTERS, LETTER_WIDTH, PADDING = 10, 28, 7.3, 24


class Box(NamedTuple):
    """A node's place. An asset's `caption` is the start of its uid, and its `label` the last part."""

    node: GraphNode
    caption: str
    label: str
    x: int
    y: int
    width: int


class Drawing(NamedTuple):
    """The boxes, the SVG path of each edge, and the size of the whole."""

    boxes: list[Box]
    paths: list[str]
    width: int
    height: int


def draw(nodes: Sequence[GraphNode], edges: Sequence[GraphEdge]) -> Drawing:
    """Give each node a box, and each edge a path."""
    by_id = {node.id: node for node in nodes if node.id is not None}
    links = [(edge.from_id, edge.to_id) for edge in edges if edge.from_id in by_id and edge.to_id in by_id]
    sources: dict[int, list[int]] = {node_id: [] for node_id in by_id}
    readers = defaultdict(list)
    for start, end in links:
        sources[end].append(start)
        readers[start].append(end)
    columns = _columns(sources, readers)
    tallest = max(map(len, columns), default=0)
    boxes: dict[int, Box] = {}
    x = COLUMN_GAP // 2
    for column in columns:
        column.sort(key=lambda one: fmean([boxes[source].y for source in sources[one] if source in boxes] or [0]))
        texts = [_texts(by_id[one]) for one in column]
        width = round(max(MIN_LETTERS, *(len(text) for pair in texts for text in pair)) * LETTER_WIDTH) + PADDING
        for row, (one, pair) in enumerate(zip(column, texts, strict=True), (tallest - len(column)) // 2):
            boxes[one] = Box(by_id[one], *pair, x, ROW_GAP + row * (BOX_HEIGHT + ROW_GAP), width)
        x += width + COLUMN_GAP
    paths = [_path(boxes[start], boxes[end]) for start, end in links]
    return Drawing(list(boxes.values()), paths, x - COLUMN_GAP // 2, ROW_GAP + tallest * (BOX_HEIGHT + ROW_GAP))


def _columns(sources: Mapping[int, list[int]], readers: Mapping[int, list[int]]) -> list[list[int]]:
    """Each node goes right of its sources, and one that has none goes just left of its first reader."""
    place: dict[int, int] = {}
    for node in _downstream(sorted(sources, key=lambda node: not sources[node]), readers):
        place[node] = max((place[source] + 1 for source in sources[node] if source in place), default=0)
    columns = defaultdict(list)
    for node in sources:
        first_reader = min((place[reader] for reader in readers[node]), default=1)
        columns[place[node] if sources[node] else first_reader - 1].append(node)
    return [columns[index] for index in sorted(columns)]


def _downstream(nodes: Sequence[int], readers: Mapping[int, list[int]]) -> list[int]:
    """Sources before readers, searching from the last node. A job that rewrites its own input makes a cycle."""
    finished, seen = [], set()
    stack = [(node, False) for node in nodes]
    while stack:
        node, is_finished = stack.pop()
        if is_finished:
            finished.append(node)
        elif node not in seen:
            seen.add(node)
            stack += [(node, True), *((reader, False) for reader in readers[node])]
    return finished[::-1]


def _texts(node: GraphNode) -> tuple[str, str]:
    if node.type == "ASSET":
        caption, _, label = (node.uid or node.name or "").rpartition(".")
    else:
        caption, label = "job", node.name or node.uid or ""
    return _shortened(caption), _shortened(label)


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_LETTERS else f"{text[: MAX_LETTERS - 1]}…"


def _path(start: Box, end: Box) -> str:
    x1, y1, x2, y2 = start.x + start.width, start.y + BOX_HEIGHT // 2, end.x, end.y + BOX_HEIGHT // 2
    half = COLUMN_GAP // 2
    if x2 - x1 == COLUMN_GAP:
        return f"M{x1},{y1} C{x1 + half},{y1} {x2 - half},{y2} {x2 - 8},{y2} H{x2}"
    lane = start.y + BOX_HEIGHT + ROW_GAP // 2
    leave, enter = (x1 + COLUMN_GAP, x2 - COLUMN_GAP) if x2 > x1 else (x1, x2 - 8)
    out = f"M{x1},{y1} C{x1 + half},{y1} {x1 + half},{lane} {leave},{lane}"
    return f"{out} H{enter} C{x2 - half},{lane} {x2 - half},{y2} {x2 - 8},{y2} H{x2}"
