# Written by `make generate` from adoc_highlevel/data_products/job_tracker_async.py. Do not edit.
"""Starts a product's jobs, and follows each to its end."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from adoc_api import data_products as api
from adoc_api.data_products import models
from adoc_api.errors import AdocError, NotFoundError

from .._core.loops import wait
from .._core.polling import Schedule
from ..errors import WaitTimeout
from .calls import call
from .connection import ProductConnection
from .jobs import (
    LOG_TAIL,
    TIME_TO_APPEAR,
    OnPoll,
    ProductJob,
    TransformationFailedError,
    is_recognisable,
    job_from_status,
    updated,
    validation_report,
)

T = TypeVar("T")


class JobTracker:
    """Remembers the jobs that one client has started, until the service shows them.

    The service names no job when it starts one, and may go on showing the earlier job for a while.
    """

    def __init__(self, connection: ProductConnection) -> None:
        self._connection = connection
        self._expected: dict[str, ProductJob] = {}
        self._expected_by: dict[str, float] = {}

    def status(self, subject: str | ProductJob) -> ProductJob | None:
        """Fetch the present state of a job, or of a product's latest."""
        product_id = subject.product_id if isinstance(subject, ProductJob) else subject
        expected = self._expected.get(product_id) or (subject if isinstance(subject, ProductJob) else None)
        latest = self._latest_job(product_id)
        job = updated(expected, latest) if expected else latest
        if job is not expected and self._expected.get(product_id) is expected:
            self._expected.pop(product_id, None)
        return job

    def earlier_job(self, product_id: str, schedule: Schedule) -> ProductJob | None:
        """Wait until the product's latest job can be told from a new one, and return it."""

        def poll() -> ProductJob | None:
            if time.monotonic() > self._expected_by.get(product_id, 0):
                self._expected.pop(product_id, None)
            return self.status(product_id)

        return wait(
            poll,
            is_recognisable,
            what=f"the earlier job of product {product_id} to start, so nothing was submitted",
            schedule=schedule,
        )

    def start(self, product_id: str, builder: models.Builder | None, earlier: ProductJob | None) -> ProductJob:
        """Start the job that follows `earlier`: by storing a builder or, given None, by running the stored one."""
        # If `earlier` has not shown yet either, the next job to show is that one, and the expectation stays as it is.
        job = self._expected.setdefault(
            product_id, ProductJob(product_id=product_id, status="SCHEDULED", earlier=earlier)
        )
        self._expected_by[product_id] = time.monotonic() + TIME_TO_APPEAR
        try:
            if builder is None:
                call(self._connection, api.run_builder.sync, product_id)
            else:
                call(self._connection, api.put_builder.sync, product_id, body=builder)
        except AdocError as error:
            if not error.may_have_arrived:
                self._expected.pop(product_id, None)
            raise
        return job

    def wait_for(self, subject: str | ProductJob, schedule: Schedule, on_poll: OnPoll | None) -> ProductJob:
        """Wait for a job, or for a product's latest. Raises `TransformationFailedError` unless it completes."""
        name = subject.product_id if isinstance(subject, ProductJob) else subject

        def poll() -> ProductJob:
            nonlocal subject
            job = self.status(subject)
            if job is None:
                raise NotFoundError(f"Product {name} has no job yet")
            if job.recurring:
                raise AdocError(f"Product {name} runs on a schedule ({job.status}): there is no one job to wait for")
            subject = job
            return job

        try:
            what = f"the job of product {name}"
            job = wait(poll, lambda job: job.finished, what=what, schedule=schedule, on_poll=on_poll)
        except WaitTimeout as error:
            if isinstance(subject, ProductJob):
                error.execution_id = subject.compute_id
                error._extend(f"It is {subject.status}" if subject.compute_id else "The service shows no new job yet")
            raise
        if not job.succeeded:
            raise self.failure(job)
        return job

    def log(self, compute_id: str) -> list[str]:
        """Fetch the lines of a job's log, with our secrets masked."""
        entries = (call(self._connection, api.get_compute_log.sync, compute_id)).logs
        return [line for entry in entries for line in self._connection.redact(entry).splitlines()]

    def steps(self, product_id: str) -> list[models.StepState]:
        """Fetch each step's state, as the latest job left it."""
        return (call(self._connection, api.get_builder_state.sync, product_id)).state or []

    def failure(self, job: ProductJob) -> TransformationFailedError:
        """Gather the evidence on a failed job. What cannot be fetched is noted, and never hides the failure."""
        notes = list(job.errors)

        def fetch(what: str, read: Callable[[], T], otherwise: T) -> T:
            try:
                return read()
            except AdocError as error:
                notes.append(f"The {what} could not be read: {error}")
                return otherwise

        product = job.product_id
        log: list[str] = fetch("log", partial(self.log, job.compute_id or ""), [])
        steps: list[models.StepState] = fetch("steps", partial(self.steps, product), [])
        read_validations = partial(call, self._connection, api.get_product_validations.sync, product)
        validations = fetch("validations", read_validations, models.Validations())
        notes += [
            f"Step {number} ({step.transform}): {step.error}" for number, step in enumerate(steps, 1) if step.error
        ]
        report = validation_report(product, validations, since=job.started_at)
        return TransformationFailedError(job, log[-LOG_TAIL:], report, list(map(self._connection.redact, notes)))

    def _latest_job(self, product_id: str) -> ProductJob | None:
        link = (call(self._connection, api.get_product.sync, product_id)).compute
        if not (link and link.identifier):
            return None
        try:
            compute = call(self._connection, api.get_compute.sync, link.identifier)
        except NotFoundError:
            return None
        return job_from_status(product_id, link.identifier, compute.status)
