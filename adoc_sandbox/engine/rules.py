"""The rules that the engine evaluates are those of a policy file."""

from adoc_highlevel.policies.files.rules import COMPARISONS, Rule, Thresholds, parse_rule

__all__ = ["COMPARISONS", "Rule", "Thresholds", "parse_rule"]
