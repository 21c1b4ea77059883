"""The catalog, apart from its policies, and the tag service."""
