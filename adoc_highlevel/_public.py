"""An SDK for Acceldata ADOC, AWS Glue Data Quality and data product transformations. Each name loads on first use."""

# This file is never imported. `make generate` builds the lazy `__init__.py` from it and each feature's `_public.py`.

from adoc_api import RetryConfig, UnknownVariant
from adoc_api.errors import (
    AdocError,
    APIError,
    AuthenticationError,
    BadRequestError,
    CertificateError,
    ConfigError,
    ConflictError,
    InvalidInputError,
    MissingExtraError,
    NotFoundError,
    RateLimitError,
    RequestTimeout,
    ResponseError,
    ServerError,
    TransportError,
)

from .client import AdocClient
from .client_async import AsyncAdocClient
from .errors import JobFailedError, WaitTimeout
