"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .backups import BuilderNotRestoredError
from .client import DataProductClient
from .client_async import AsyncDataProductClient
from .jobs import ProductJob, TransformationFailedError
from .results import CheckReport, Preview, TransformationError, UnsupportedPreviewError
from .transformation import Transformation
