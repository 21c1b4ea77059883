"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from . import CheckReport, Preview, Transformation, TransformationError
from .client import DataProductClient
from .client_async import AsyncDataProductClient
from .jobs import ProductJob, TransformationFailedError
