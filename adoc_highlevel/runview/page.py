"""A run as one HTML page."""

from __future__ import annotations

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC
from hashlib import sha256
from importlib.resources import files

import orjson

from adoc_api.extras import needs

from .._core.text import printable
from ..pipelines.status import run_outcome
from ..quality import formats
from . import lineage
from .events import Event
from .quality import MATCHED_NOTE
from .timeline import SpanRow, duration
from .tones import tone_of

with needs("cli"):
    import jinja2


def render(view: object, *, spans: Sequence[SpanRow], events: Sequence[Event], drawing: lineage.Drawing) -> str:
    """Fill in the page. `view` is the `RunView`, whose fields the template reads."""
    template, style, script = (
        files(__package__).joinpath(f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(
        duration=duration, tone=tone_of, outcome=run_outcome, shown=_shown, percent="{:.3%}".format
    )
    environment.filters["clock"] = lambda time: f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    return environment.from_string(template).render(
        view=view,
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        events_of=_events_by_span(spans, events),
        job_tones={row.span.uid: tone_of(row.status) for row in spans},
        drawing=drawing,
        box_height=lineage.BOX_HEIGHT,
        formats=formats,
        matched_note=MATCHED_NOTE,
    )


def _events_by_span(spans: Sequence[SpanRow], events: Sequence[Event]) -> dict[int | None, list[Event]]:
    ids: dict[str | None, int] = {row.span.uid: row.span.id for row in spans}
    if spans:
        ids[None] = spans[0].span.id  # The root.
    grouped = defaultdict(list)
    for event in events:
        grouped[ids.get(event.span)].append(event)
    return dict(grouped)


def _shown(value: object) -> str:
    """A context value or a log, with its line breaks kept."""
    text = value if isinstance(value, str) else orjson.dumps(value).decode()
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))
