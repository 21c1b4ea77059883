"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from . import Delivery, TrackedRun, TrackedSpan, current_span, event, job, log, span
