"""The checks on a config's values, which are those of a policy file."""

from adoc_highlevel.policies.files.settings import at, items, mapping, names, number, text

__all__ = ["at", "items", "mapping", "names", "number", "text"]
