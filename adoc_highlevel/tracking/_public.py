"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .account import Delivery
from .blocks import TrackedRun, TrackedSpan, current_span, event, job, log, span
