"""AWS Glue Data Quality. A database is a datasource, and a table is the rest of an asset's uid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adoc_sandbox.proxies import exemption

from .handlers import Handlers

if TYPE_CHECKING:
    from adoc_sandbox import Sandbox

__all__ = ["Handlers", "environ"]


def environ(box: Sandbox) -> dict[str, str]:
    """The variables that point `GlueDataQuality()`, boto3 and the AWS command line at a sandbox."""
    return {
        "AWS_ENDPOINT_URL_GLUE": box.url,
        "AWS_ACCESS_KEY_ID": box.access_key,
        "AWS_SECRET_ACCESS_KEY": box.secret_key,
        "AWS_DEFAULT_REGION": "us-east-1",
        **exemption(),
    }
