"""The options of waiting for one execution."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from .._core.arguments import require_type
from .._core.polling import Schedule
from .results import FailureStrategy

if TYPE_CHECKING:
    from adoc_api import RetryConfig
    from adoc_api.catalog.models import ExecutionStatus


class WaitOptions(NamedTuple):
    """The keywords that `Executor.get_result` documents. None stands for one that was not given."""

    failure_strategy: FailureStrategy | None = None
    sleep_interval: float | None = None
    total_retries: int | None = None
    timeout: float | None = None
    transient_retry: RetryConfig | None = None
    on_poll: Callable[[ExecutionStatus], object] | None = None

    def with_defaults(self, defaults: WaitOptions) -> WaitOptions:
        """These options, and `defaults` where they say nothing."""
        return defaults._replace(**{name: value for name, value in self._asdict().items() if value is not None})

    def strategy(self) -> FailureStrategy:
        """Which outcomes raise."""
        return FailureStrategy(FailureStrategy.DoNotFail if self.failure_strategy is None else self.failure_strategy)

    def schedule(self) -> Schedule:
        """A new schedule, whose clock starts now."""
        return Schedule(self.timeout, self.sleep_interval, -1 if self.total_retries is None else self.total_retries)

    def validate(self) -> None:
        """Raise `InvalidInputError` for a bad option, so that nothing is started that cannot be waited for."""
        require_type("total_retries", self.total_retries, int)
        self.strategy()
        self.schedule()
