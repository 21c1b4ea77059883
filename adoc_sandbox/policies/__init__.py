"""ADOC's policy operations. The policies come from the config, and the engine runs them."""

from .handlers import Handlers

__all__ = ["Handlers"]
