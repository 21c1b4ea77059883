"""A run as one HTML page."""

from __future__ import annotations

from base64 import b64encode
from collections import defaultdict
from datetime import UTC
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING

import orjson

from adoc_api.extras import needs

from .._core.text import printable
from ..quality import formats
from . import lineage
from .timeline import duration
from .tones import tone_of

with needs("cli"):
    import jinja2

if TYPE_CHECKING:
    from .events import Event
    from .view import RunView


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
        formats=formats,
    )


def _events_by_span(view: RunView) -> dict[int | None, list[Event]]:
    ids: dict[str | None, int] = {row.span.uid: row.span.id for row in view.spans}
    if view.spans:
        ids[None] = view.spans[0].span.id  # The root.
    grouped = defaultdict(list)
    for event in view.events:
        grouped[ids.get(event.span)].append(event)
    return dict(grouped)


def _shown(value: object) -> str:
    """A context value or a log, with its line breaks kept."""
    text = value if isinstance(value, str) else orjson.dumps(value).decode()
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))
