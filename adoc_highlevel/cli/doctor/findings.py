"""What a check reports: fixed words and field names, never an error's or a server's text."""

from dataclasses import dataclass, field
from enum import StrEnum


class Status(StrEnum):
    """How a check ended. Only a failure changes the exit status."""

    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Finding:
    """The outcome of one check.

    Attributes:
        check: What was checked.
        status: How it ended.
        summary: What was found.
        advice: What to do about a warning or a failure.
        operation: The id of the operation whose reply was checked, if any.
        differences: Each place where that reply departs from its spec.
        unknown_fields: The JSON type of each field that the reply has and the spec lacks, by path.
    """

    check: str
    status: Status
    summary: str
    advice: str | None = None
    operation: str | None = None
    differences: list[str] = field(default_factory=list)
    unknown_fields: dict[str, str] = field(default_factory=dict)
