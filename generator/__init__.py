"""Writes every generated and derived file. docs/regenerating.md explains how."""


class GenerationError(Exception):
    """A spec or a source cannot be turned into code."""
