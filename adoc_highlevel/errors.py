"""The errors of waiting. Those of the wire are in `adoc_api.errors`, and those of a verdict in `quality.report`."""

from adoc_api.errors import AdocError


class WaitTimeout(AdocError, TimeoutError):
    """The wait ran out before the work finished."""


class JobFailedError(AdocError):
    """A profile, sample, crawl or transformation finished without success."""
