"""An execution as a list gives it, with the totals that stand beside it there."""

from adoc_api.catalog import models

from .._core.handle import Extra, Handle
from .results import ExecutionResult, read_result


class ListedExecution(Handle, models.Execution):
    """An execution that keeps its row of the list, so that a table can tell a success that read no rows.

    Attributes:
        listing: That row.
    """

    __slots__ = ()

    listing: Extra[models.ExecutionListing] = Extra()


def listed_execution(row: models.ExecutionListing) -> models.Execution:
    """The execution of a list's row."""
    execution = ListedExecution.__new__(ListedExecution)  # It does not act, so it needs no client.
    execution._refresh(row.execution)
    execution.listing = row
    return execution


def listed_result(row: models.ExecutionListing, policy_type: models.PolicyType) -> ExecutionResult:
    """As much of an execution's result as a list's row holds."""
    reply = models.ExecutionResult(row.execution, [], row.result or models.ExecutionSummary())
    return read_result(reply, row.items or [], policy_type, None)
