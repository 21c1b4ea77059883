"""Data product transformations: build one, check it, and preview it on local files."""

from .errors import TransformationError
from .results import CheckReport, Preview, Problem, StepSchema
from .transformation import Transformation

__all__ = ["CheckReport", "Preview", "Problem", "StepSchema", "Transformation", "TransformationError"]
