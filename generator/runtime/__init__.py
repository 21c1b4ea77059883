"""The generated client: one package per service, on one shared runtime."""

from .client import Client
from .retry import RetryConfig
from .types import UnknownVariant

__all__ = ["Client", "RetryConfig", "UnknownVariant"]
