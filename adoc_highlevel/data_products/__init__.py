"""Data product transformations: build one, check it, and preview it on local data."""

from .results import CheckReport, Preview, Problem, StepSchema, TransformationError, UnsupportedPreviewError
from .transformation import Transformation

__all__ = [
    "CheckReport",
    "Preview",
    "Problem",
    "StepSchema",
    "Transformation",
    "TransformationError",
    "UnsupportedPreviewError",
]
