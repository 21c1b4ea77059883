"""Tracking that never slows or breaks a job.

Blocks hand records to a `Recorder`, which appends them to a `Journal` on disk. The `Sender` reads them back in the
background, orders them with a `Plan` (and with the `Backlog`, between processes), and gives each to the `Courier`.
"""

from .blocks import TrackedRun, TrackedSpan, current_span, event, job, log, span
from .options import TrackOptions
from .tracker import Delivery, Tracker

__all__ = [
    "Delivery",
    "TrackOptions",
    "TrackedRun",
    "TrackedSpan",
    "Tracker",
    "current_span",
    "event",
    "job",
    "log",
    "span",
]
