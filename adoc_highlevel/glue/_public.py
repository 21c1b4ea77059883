"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from adoc_api.glue.models import DataQualityGlueTable, GlueTable

from .batch import ResultBatch
from .client import GlueDataQuality
from .client_async import AsyncGlueDataQuality
