"""What `apply` would do, what it did, and what `pull` wrote."""

from __future__ import annotations

import json
from collections import Counter
from typing import TYPE_CHECKING, Any, Literal

import attrs

from adoc_api.errors import AdocError

from ..._core.text import printable

if TYPE_CHECKING:
    from .records import Target

Action = Literal["create", "update", "restore", "archive", "unchanged", "skip"]
Status = Literal["done", "conflict", "failed", "not_started"]

_SIGNS = {"create": "+", "update": "~", "restore": "~", "archive": "-", "unchanged": "=", "skip": "!"}
_DONE: dict[Action, str] = {"create": "created", "update": "updated", "restore": "restored", "archive": "archived"}


@attrs.frozen
class FieldChange:
    """One value of a policy that would change, in the file's terms.

    Attributes:
        field: Its key, such as `success`, `rule range(amount)` or `rule range(amount): range.max`.
        before: The tenant's value, or None if it has none.
        after: The new value, or None if it goes.
        sql: The Spark SQL that would be sent for it, if any.
    """

    field: str
    before: Any = None
    after: Any = None
    sql: str | None = None

    def __str__(self) -> str:
        if self.before is None:
            return f"+ {self.field}: {_shown(self.after)}"
        if self.after is None:
            return f"- {self.field}: {_shown(self.before)}"
        return f"~ {self.field}: {_shown(self.before)} -> {_shown(self.after)}"


@attrs.frozen
class PlannedPolicy:
    """What would happen to one policy.

    Attributes:
        name: The policy's name.
        action: `create`, `update`, `restore` (from the archive), `archive`, `unchanged` or `skip`.
        fields: The values that would change.
        notes: Why it is skipped, or which of the tenant's settings make it judge otherwise than `adoc check`.
    """

    name: str
    action: Action
    fields: list[FieldChange] = attrs.Factory(list)
    notes: list[str] = attrs.Factory(list)
    _target: Target | None = attrs.field(default=None, repr=False, eq=False)


@attrs.frozen
class Plan:
    """How a tenant differs from a file. Printing it shows each change.

    Attributes:
        file: The file's path.
        url: The tenant's URL. The plan can be applied only there.
        policies: Each of the file's policies, and then those that `prune` would archive.
    """

    file: str
    url: str
    policies: list[PlannedPolicy]

    @property
    def changes(self) -> list[PlannedPolicy]:
        """The policies that `apply` would write. The list is empty when the tenant matches the file."""
        return [policy for policy in self.policies if policy.action in _DONE]

    def to_dict(self) -> dict[str, Any]:
        """The whole plan, as values that JSON can hold."""
        policies = [attrs.asdict(policy, filter=attrs.filters.exclude("_target")) for policy in self.policies]
        return {"file": self.file, "changes": len(self.changes), "policies": json.loads(_shown(policies))}

    def __str__(self) -> str:
        lines = []
        for policy in self.policies:
            if policy.action == "unchanged" and not policy.notes:
                continue
            lines.append(f"{_SIGNS[policy.action]} {policy.name} ({policy.action})")
            for change in policy.fields:
                lines += [f"    {change}", *([f"        sends {change.sql}"] if change.sql else [])]
            lines += [*(f"    note: {note}" for note in policy.notes), ""]
        counts = Counter(policy.action for policy in self.policies)
        work = ", ".join(f"{counts[action]:,} to {action}" for action in _DONE if counts[action])
        skipped = f", {counts['skip']:,} skipped" if counts["skip"] else ""
        lines.append(f"{work or 'No changes'}; {counts['unchanged']:,} unchanged{skipped}.")
        return "\n".join(map(printable, lines))


@attrs.frozen
class AppliedPolicy:
    """What became of one planned change.

    Attributes:
        name: The policy's name.
        action: What was planned.
        status: `done`; `conflict` if someone changed the policy after the plan, so that it was left alone; `failed`;
            or `not_started`, after another's failure.
        message: The cause, and which of its writes were made.
    """

    name: str
    action: Action
    status: Status
    message: str | None = None

    def __str__(self) -> str:
        words = {"done": _DONE[self.action], "conflict": "left alone", "failed": "FAILED", "not_started": "not started"}
        return printable(f"{self.name}: {words[self.status]}" + (f". {self.message}" if self.message else ""))


@attrs.frozen
class ApplyReport:
    """What `apply_policies` did.

    Attributes:
        results: One for each of the plan's changes, in order.
    """

    results: list[AppliedPolicy]

    @property
    def complete(self) -> bool:
        """Whether every change was made, and was read back as it was sent."""
        return all(result.status == "done" for result in self.results)

    @property
    def summary(self) -> str:
        """One sentence with the counts."""
        counts = Counter(result.status for result in self.results)
        words: dict[Status, str] = {"conflict": "left alone", "failed": "failed", "not_started": "not started"}
        rest = "".join(f", {counts[status]:,} {word}" for status, word in words.items() if counts[status])
        return f"{counts['done']:,} of {len(self.results):,} changes made{rest}."

    def to_dict(self) -> dict[str, Any]:
        """The whole report, as values that JSON can hold."""
        return {"complete": self.complete, "results": [attrs.asdict(result) for result in self.results]}

    def __str__(self) -> str:
        return "\n".join([*map(str, self.results), self.summary])


class ApplyError(AdocError):
    """Some of a plan's changes were not made. Applying the file again finishes the job.

    Attributes:
        report: What was done and what was not.
    """

    def __init__(self, report: ApplyReport) -> None:
        problems = [str(result) for result in report.results if result.status in ("conflict", "failed")]
        super().__init__("\n".join([report.summary, *problems]))
        self.report = report


@attrs.frozen
class PullReport:
    """What `pull_policies` wrote.

    Attributes:
        added: The policies that are new in the file.
        updated: Those whose entries changed.
        unchanged: Those that the file already had as the tenant does.
        skipped: Why each of the others cannot stand in a file, by name.
        in_wire_form: The pulled policies that `adoc check` refuses, since part of them has no short form.
    """

    added: list[str] = attrs.Factory(list)
    updated: list[str] = attrs.Factory(list)
    unchanged: list[str] = attrs.Factory(list)
    skipped: dict[str, str] = attrs.Factory(dict)
    in_wire_form: list[str] = attrs.Factory(list)

    def __str__(self) -> str:
        lines = [f"+ {name}" for name in self.added] + [f"~ {name}" for name in self.updated]
        lines += [f"! {name} was skipped: {cause}" for name, cause in self.skipped.items()]
        lines.append(f"{len(self.added):,} added, {len(self.updated):,} updated, {len(self.unchanged):,} unchanged.")
        if self.in_wire_form:
            lines.append(f"Partly in wire form, which `adoc check` cannot run: {', '.join(self.in_wire_form)}")
        return "\n".join(map(printable, lines))


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
