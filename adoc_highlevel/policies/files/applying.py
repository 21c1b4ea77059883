# Written by `make generate` from adoc_highlevel/policies/files/applying_async.py. Do not edit.
"""Carries out a plan. Each policy is read just before its write, and read back after it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import AdocError, BadRequestError, ConflictError, InvalidInputError, NotFoundError

from ..._core.concurrency import await_if_needed, map_concurrently
from . import tenant
from .batching import Batches
from .body import RECONCILIATION, Body, without
from .comparing import compare
from .document import FilePolicy
from .plan import AppliedPolicy, ApplyError, ApplyReport, Plan, PlannedPolicy
from .read_back import not_kept
from .records import Target, TenantPolicy
from .to_wire import body_for, schedule_for

_ARCHIVE_REASON = "Removed from its policy file"
_MOST_DIFFERENCES_SHOWN = 5


class _ChangedSincePlan(Exception):
    """Someone else wrote the policy after the plan was made."""


class _NotStoredAsSent(AdocError):
    """The server accepted a write, and then gave back something else."""


class _StaysArchived(AdocError):
    """The server would not restore the policy."""


def apply_plan(api: Client, plan: Plan, on_result: Callable[[AppliedPolicy], object] | None) -> ApplyReport:
    """Make the plan's changes, and raise `ApplyError` unless all of them were made.

    A refusal or a conflict concerns one policy, so the others go on. Any other failure could repeat, so it stops the
    writing. Nothing is archived unless all before it was done, since a new policy may be the old one's replacement.
    """
    if plan.url != api.url:
        raise InvalidInputError(f"The plan was made for {plan.url}, and this client is for {api.url}")
    results: list[AppliedPolicy] = []
    ended: dict[int, AppliedPolicy] = {}
    stopped = incomplete = False

    def apply(planned: PlannedPolicy) -> None:
        nonlocal stopped, incomplete
        if stopped or (incomplete and planned.action == "archive"):
            result = AppliedPolicy(planned.name, planned.action, "not_started")
        else:
            result, must_stop = _apply_one(api, planned)
            if must_stop:
                stopped = True
            if result.status != "done" and planned.action != "archive":
                incomplete = True
        ended[id(planned)] = result

    for batch in (batches := Batches(plan.changes)):
        try:
            map_concurrently(apply, batch)
        finally:  # After an interrupt, the caller still learns what was written.
            for planned in batch:
                if result := ended.pop(id(planned), None):
                    results.append(result)
                    if result.status == "done":
                        batches.note_done(planned)
                    if on_result:
                        await_if_needed(on_result(result))
    report = ApplyReport(results)
    if not report.complete:
        raise ApplyError(report)
    return report


def _apply_one(api: Client, planned: PlannedPolicy) -> tuple[AppliedPolicy, bool]:
    """The result, and whether the writing must stop."""
    if planned._target is None:
        raise InvalidInputError("Only a plan from plan_policies can be applied")
    change = _AsyncChange(api, planned.name, planned._target)
    try:
        change.make()
    except _ChangedSincePlan as conflict:
        return AppliedPolicy(planned.name, planned.action, "conflict", f"{conflict} Plan again."), False
    except AdocError as error:
        message = f"{str(error).rstrip('.')}. {change.progress()}"
        concerns_only_it = isinstance(error, BadRequestError | ConflictError | NotFoundError | _StaysArchived)
        return AppliedPolicy(planned.name, planned.action, "failed", message), not concerns_only_it
    return AppliedPolicy(planned.name, planned.action, "done", " ".join(change.remarks) or None), False


class _AsyncChange:
    """The writes for one policy, and a record of how far they got."""

    def __init__(self, api: Client, name: str, target: Target) -> None:
        self.api = api
        self.name = name
        self.target = target
        self.made: list[str] = []
        self.in_doubt: str | None = None
        self.remarks: list[str] = []

    def progress(self) -> str:
        """Which writes were made, for the report of a failure."""
        parts = [f"It was {' and '.join(self.made)}."] if self.made else []
        parts += [f"It may have been {self.in_doubt}; apply again to find out."] if self.in_doubt else []
        return " ".join(parts) or "Nothing was written."

    def make(self) -> None:
        """Write the policy, unless it has changed since the plan."""
        present, policy, body = self._read_unchanged(), self.target.policy, self.target.body
        if policy and body:
            stored = self._update(present, body) if present else self._create(body)
            self._require_as_stated(policy, self._schedule(policy, stored))
        elif present:
            self._archive(present)

    def _read_unchanged(self) -> TenantPolicy | None:
        planned = self.target.present
        if planned is None:
            if tenant.find_policy(self.api, self.name):
                raise _ChangedSincePlan("Someone created it after the plan was made.")
            return None
        present = self._read(planned)
        if present is None or _state(present) != _state(planned):
            raise _ChangedSincePlan("Someone changed it after the plan was made.")
        return present

    def _create(self, body: Body) -> TenantPolicy:
        created: list[models.Policy] = []

        def send() -> None:
            if body.type == RECONCILIATION:
                comparison = models.ReconciliationPolicyRequest.from_dict(body.to_request())
                reply = catalog.create_reconciliation_policy.sync(client=self.api, body=comparison)
            else:
                request = models.DataQualityPolicyRequest.from_dict(body.to_request())
                reply = catalog.create_data_quality_policy.sync(client=self.api, body=request)
            created.append(reply.rule)

        def read() -> TenantPolicy | None:
            if created:
                return tenant.read_policy(self.api, body.type, created[0].id)
            return tenant.find_policy(self.api, self.name)

        return self._require_as_sent(body, self._write("created", send, read, lambda found: found is not None))

    def _update(self, present: TenantPolicy, planned: Body) -> TenantPolicy:
        """An archived policy whose old rules no longer fit its table can be restored only after its update."""
        needs_update = planned != (self.target.present and self.target.present.body)
        if present.archived:
            try:
                present = self._restore(present)
            except _StaysArchived:
                if not needs_update:
                    raise
        if needs_update and self.target.policy:
            body = body_for(self.target.policy, self.target.tables, present.body)  # with the ids that it has now
            present = self._replace(present, body)
        return self._restore(present) if present.archived else present

    def _replace(self, present: TenantPolicy, body: Body) -> TenantPolicy:
        def send() -> None:
            if body.type == RECONCILIATION:
                comparison = models.ReconciliationPolicyRequest.from_dict(body.to_request())
                catalog.update_reconciliation_policy.sync(present.id, client=self.api, body=comparison)
            else:
                request = models.DataQualityPolicyRequest.from_dict(body.to_request())
                catalog.update_data_quality_policy.sync(present.id, client=self.api, body=request)

        stored = self._write(
            "updated", send, lambda: self._read(present), lambda found: bool(found and _state(found) != _state(present))
        )
        return self._require_as_sent(body, stored)

    def _restore(self, present: TenantPolicy) -> TenantPolicy:
        def send() -> None:
            is_comparison = present.body is not None and present.body.type == RECONCILIATION
            call = catalog.unarchive_reconciliation_policy if is_comparison else catalog.unarchive_data_quality_policy
            status = (call.sync(present.id, client=self.api)).status
            if status != "SUCCESS":
                raise _StaysArchived(f"The server would not restore it from the archive: {status}")

        def is_live(found: TenantPolicy | None) -> bool:
            return found is not None and not found.archived

        stored = self._write("restored", send, lambda: self._read(present), is_live)
        if stored is None or stored.archived:
            raise _NotStoredAsSent("The server said that it restored the policy, which is still archived")
        return stored

    def _archive(self, present: TenantPolicy) -> None:
        def send() -> None:
            is_comparison = present.body is not None and present.body.type == RECONCILIATION
            call = catalog.archive_reconciliation_policy if is_comparison else catalog.archive_data_quality_policy
            call.sync(present.id, client=self.api, message=_ARCHIVE_REASON)

        def is_gone(found: TenantPolicy | None) -> bool:
            return found is None or found.archived

        if not is_gone(self._write("archived", send, lambda: self._read(present), is_gone)):
            raise _NotStoredAsSent("The server said that it archived the policy, which is still in use")

    def _schedule(self, policy: FilePolicy, present: TenantPolicy) -> TenantPolicy | None:
        if present.body is None or (wanted := schedule_for(policy, present.body)) == present.body.schedule:
            return present
        times = wanted or {}
        request = models.ScheduleRequest(bool(wanted), times.get("cron"), times.get("time_zone"))
        return self._write(
            "scheduled" if wanted else "taken off its schedule",
            lambda: catalog.set_policy_schedule.sync(present.id, client=self.api, body=request),
            lambda: self._read(present),
            lambda found: bool(found and found.body and found.body.schedule == wanted),
        )

    def _write(
        self,
        step: str,
        send: Callable[[], object],
        read: Callable[[], TenantPolicy | None],
        took_effect: Callable[[TenantPolicy | None], bool],
    ) -> TenantPolicy | None:
        """Send a write once, and read the policy back. If the reply is lost, what is read shows whether it arrived."""
        try:
            send()
        except AdocError as error:
            if not error.may_have_arrived:
                raise
            self.in_doubt = step
            stored = read()
            if not took_effect(stored):
                raise
            self.in_doubt = None
            self.made.append(step)
            return stored
        self.made.append(step)
        return read()

    def _read(self, policy: TenantPolicy) -> TenantPolicy | None:
        try:
            return tenant.read_policy(self.api, policy.type, policy.id)
        except NotFoundError:
            return None

    def _require_as_sent(self, sent: Body, stored: TenantPolicy | None) -> TenantPolicy:
        if stored is None or stored.body is None:
            raise _NotStoredAsSent("The policy cannot be read back")
        errors, remarks = not_kept(sent, stored.body)
        self.remarks += [f"{remark}." for remark in remarks]
        if errors:
            raise _not_as_sent(errors)
        return stored

    def _require_as_stated(self, policy: FilePolicy, stored: TenantPolicy | None) -> None:
        """A second plan must show nothing."""
        again = compare(policy, self.target.tables, stored, self.target.tables)
        if again.action != "unchanged":
            left = [f"{each.field} is {each.before!r}, not {each.after!r}" for each in again.fields]
            raise _not_as_sent(left or [f"it still needs an {again.action}"])


def _not_as_sent(differences: list[str]) -> _NotStoredAsSent:
    hidden = len(differences) - _MOST_DIFFERENCES_SHOWN
    shown = "; ".join(differences[:_MOST_DIFFERENCES_SHOWN]) + (f"; and {hidden} more" if hidden > 0 else "")
    return _NotStoredAsSent(f"The server did not store the policy as it was sent: {shown}")


def _state(policy: TenantPolicy) -> TenantPolicy:
    """The policy without its mappings' ids, which a server may renumber by itself."""
    if policy.body is None:
        return policy
    items = [
        item | {"mappings": [without(mapping, "id") for mapping in item.get("mappings", ())]}
        for item in policy.body.items
    ]
    return replace(policy, body=replace(policy.body, items=items))
