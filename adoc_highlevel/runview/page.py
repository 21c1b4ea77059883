"""A run as one HTML page."""

from __future__ import annotations

import re
from base64 import b64encode
from bisect import bisect, insort
from collections import defaultdict
from datetime import UTC, datetime
from hashlib import sha256
from importlib.resources import files
from math import inf
from typing import TYPE_CHECKING

import orjson

from adoc_api.extras import needs

from .. import report_formats
from ..text import printable
from . import lineage
from .timeline import duration
from .tones import tone_of

with needs("cli"):
    import jinja2

if TYPE_CHECKING:
    from .events import Event
    from .view import RunView

_SUFFIX = re.compile(r"-[0-9a-f]{8}$")


def render(view: RunView) -> str:
    template, style, script = (
        files(__package__).joinpath(f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(duration=duration, tone=tone_of, shown=_shown, percent="{:.3%}".format)
    environment.filters["clock"] = lambda time: f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    return environment.from_string(template).render(
        view=view,
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        events_of=_events_by_span(view),
        job_tones={row.span.uid: tone_of(row.span.status) for row in view.spans},
        drawing=lineage.draw(view.nodes, view.edges),
        box_height=lineage.BOX_HEIGHT,
        formats=report_formats,
    )


def _events_by_span(view: RunView) -> dict[int, list[Event]]:
    """Where processes gave their spans one uid, tracking added suffixes. An event goes to the latest to have begun."""
    starts: dict[str | None, list[tuple[datetime, int]]] = defaultdict(list)
    for span in (row.span for row in view.spans):
        for uid in {span.uid, _SUFFIX.sub("", span.uid), None if span.parent_span_id is None else span.uid}:
            insort(starts[uid], (span.started_at or view.axis.start, span.id))
    grouped = defaultdict(list)
    for event in view.events:
        if spans := starts.get(event.span):
            _, span_id = spans[max(bisect(spans, (event.at, inf)) - 1, 0)]
            grouped[span_id].append(event)
    return dict(grouped)


def _shown(value: object) -> str:
    """A context value or a log, with its line breaks kept."""
    text = value if isinstance(value, str) else orjson.dumps(value).decode()
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))
