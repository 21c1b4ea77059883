"""What the sandbox and `adoc check` both do around the engine: refuse the wire form, and score a policy as a whole."""

from dataclasses import dataclass
from fractions import Fraction

from adoc_highlevel.policies.files.document import FilePolicy
from adoc_highlevel.policies.files.rules import Thresholds

from .engine import Outcome


@dataclass(frozen=True)
class _WeightedOutcome(Outcome):
    """The rules' weighted mean score is held to the policy's thresholds, whatever each rule's own verdict."""

    thresholds: Thresholds = Thresholds()  # noqa: RUF009 (it is frozen)

    @property
    def _exact_score(self) -> Fraction:
        weights = [Fraction(str(result.rule.weight)) for result in self.results]
        scores = [
            Fraction(100 * (result.rows - result.failed_rows), result.rows)
            if result.failed_rows
            else Fraction(result.score)
            for result in self.results
        ]
        weights = weights if any(weights) else [Fraction(1)] * len(weights)
        return sum((weight * score for weight, score in zip(weights, scores, strict=True)), Fraction()) / sum(weights)

    @property
    def score(self) -> float:
        return float(self._exact_score)

    @property
    def status(self) -> str:
        return self.thresholds.status(self._exact_score)


def scored(outcome: Outcome, policy: FilePolicy) -> Outcome:
    """The outcome, with the score and status that the policy's `scoring` gives."""
    if policy.scoring != "weighted":
        return outcome
    return _WeightedOutcome(outcome.results, outcome.rows, outcome.failed_rows, outcome.other_rows, policy.thresholds)


def why_not_runnable(policy: FilePolicy) -> str | None:
    """Which rules and settings of a policy only a tenant can honour, if there are any."""
    parts = [f"the rule {rule.name!r}" for rule in policy.rules if rule.kind == "wire"]
    if policy.wire:
        from adoc_highlevel.policies.files.from_wire import unsupported_settings

        parts += [f"the setting {key!r}" for key in unsupported_settings(policy.wire)]
    return f"Only a tenant can run what is in wire form: {', '.join(parts)}" if parts else None
