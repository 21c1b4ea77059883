# Written by `make generate` from adoc_highlevel/catalog/sample_async.py. Do not edit.
"""Asks for some of an asset's rows, and waits for them."""

from __future__ import annotations

from collections.abc import Callable

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import ResponseError

from .._core.loops import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError


def take_sample(
    api: Client,
    asset: models.Asset,
    *,
    use_cache: bool,
    timeout: float | None,
    on_poll: Callable[[models.Sample], object] | None,
) -> models.Sample:
    """Do the work of `Asset.sample_data`."""
    schedule = Schedule(timeout)
    body = models.SampleRequest(
        invalidate_cache=not use_cache,
        enable_sync_for_pushdown=False,
        filter_asset_selections=False,
        transform_ud_fs=[],
    )
    sample = catalog.start_sample.sync(asset.id, client=api, body=body)
    # Rows from the cache come at once. Their reply can name a job that the server no longer has.
    if (request_id := sample.request_id) and not (_has_rows(sample) or _has_failed(sample)):
        sample = wait(
            lambda: catalog.get_sample.sync(request_id, client=api),
            lambda now: now.job_execution_status == "SUCCESSFUL" or _has_rows(now) or _has_failed(now),
            what=f"a sample of {asset.uid!r}",
            schedule=schedule,
            on_poll=on_poll,
            status_of=lambda now: now.job_execution_status,
        )
    if _has_failed(sample):
        cause = f": {sample.error_msg}" if sample.error_msg else ""
        raise JobFailedError(f"The sample of {asset.uid!r} ended {sample.job_execution_status or 'FAILED'}{cause}")
    if not (_has_rows(sample) or sample.job_execution_status == "SUCCESSFUL"):
        raise ResponseError(f"The server gave neither rows of {asset.uid!r} nor a job to wait for")
    return sample


def _has_rows(sample: models.Sample) -> bool:
    """At any other status, EXECUTION_RESULT included, the rows are not ready."""
    return sample.sample_data is not None and sample.job_execution_status in (None, "SUCCESSFUL")


def _has_failed(sample: models.Sample) -> bool:
    if sample.job_execution_status is None:
        return bool(sample.error_msg)
    return job_succeeded(sample.job_execution_status) is False
