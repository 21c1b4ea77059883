# Written by `make generate` from adoc_highlevel/policies/files/verbs_async.py. Do not edit.
"""The client's verbs for policies that are kept in a file."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from adoc_api import Client
from adoc_api.errors import InvalidInputError

if TYPE_CHECKING:
    from .plan import AppliedPolicy, ApplyReport, Plan, PullReport


class PolicyFileVerbs:
    """Pulling policies into a YAML file, and planning and applying that file."""

    api: Client

    def pull_policies(
        self, *policies: str, to: str | os.PathLike[str], datasources: Mapping[str, str] | None = None
    ) -> PullReport:
        """Write the tenant's data-quality and reconciliation policies into a file.

        An existing file keeps its comments, its other sections and its other policies.

        Args:
            policies: The names of the policies. Without any, all that are not archived.
            to: The YAML file. It is made if it does not exist.
            datasources: The tenant's name for each datasource that the file calls something else.

        Returns:
            Which policies were added, updated and skipped.

        Raises:
            NotFoundError: The tenant has no policy of a given name.
            PolicyFileError: The existing file is wrong, or a named policy cannot stand in a file. Nothing was written.

        Example:
            adoc.pull_policies(to="policies.yaml")
        """
        from .pull import pull

        return pull(self.api, to, _names(policies), datasources or {})

    def plan_policies(
        self,
        file: str | os.PathLike[str],
        *policies: str,
        datasources: Mapping[str, str] | None = None,
        prune: bool = False,
    ) -> Plan:
        """Find what it would take for the tenant's policies to be as a file states. This writes nothing.

        Args:
            file: The YAML file.
            policies: The names of some of its policies. Without any, all of them.
            datasources: The tenant's name for each datasource that the file calls something else.
            prune: Also archive the data-quality and reconciliation policies that the file does not name, on the
                tables that it has a policy for.

        Returns:
            The plan, which `apply_policies` carries out.

        Raises:
            PolicyFileError: The file is wrong, names an asset or column that the tenant lacks, or has SQL that does not
                translate. The message names the file, the policy and the cause.

        Example:
            plan = adoc.plan_policies("policies.yaml", datasources={"lake": "prod_lake"})
            print(plan)
        """
        from .planning import make_plan

        return make_plan(self.api, file, _names(policies), datasources or {}, prune)

    def apply_policies(
        self, plan: Plan | str | os.PathLike[str], *, on_result: Callable[[AppliedPolicy], object] | None = None
    ) -> ApplyReport:
        """Carry out a plan, without asking. Each write is read back and compared with what was sent.

        A policy that someone has changed since the plan is left alone. After any failure, planning and applying again
        finishes the job.

        Args:
            plan: What `plan_policies` returned. A file's path is short for its plan with no options.
            on_result: Called with each policy's result, in the plan's order, as the work goes on.

        Returns:
            What was done, if all of it was.

        Raises:
            ApplyError: A change was not made, or was not stored as it was sent. Its `report` says what was done.
            PolicyFileError: A file was given, and it is wrong. Nothing was written.

        Example:
            adoc.apply_policies(adoc.plan_policies("policies.yaml", prune=True))
        """
        from .applying import apply_plan

        if isinstance(plan, str | os.PathLike):
            plan = self.plan_policies(plan)
        return apply_plan(self.api, plan, on_result)


def _names(policies: tuple[str, ...]) -> tuple[str, ...]:
    for name in policies:
        if not isinstance(name, str):
            raise InvalidInputError(f"Give each policy's name as an argument of its own, not a {type(name).__name__}")
    return policies
