# Written by `make generate` from adoc_highlevel/data_products/client_async.py. Do not edit.
"""The client for data product transformations."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Unpack
from uuid import UUID

from adoc_api import data_products as api
from adoc_api.data_products import models
from adoc_api.errors import AdocError, APIError, AuthenticationError, InvalidInputError, NotFoundError

from .._core.concurrency import run_blocking
from .._core.connection import ConnectionOptions
from .._core.loops import wait
from .._core.polling import Schedule
from .._core.service import Service
from ..errors import WaitTimeout
from ..quality.report import QualityReport
from . import CheckReport, Transformation
from .columns import SchemaLike, spark_columns, table_schema
from .connection import ProductConnection, connect
from .jobs import LOG_TAIL, TIME_TO_APPEAR, ProductJob, TransformationFailedError, validation_report

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

T = TypeVar("T")
Id: TypeAlias = str | UUID
OnPoll: TypeAlias = Callable[[ProductJob], object] | None


class DataProductClient(Service):
    """Submits transformations and follows their jobs. It touches no network until its first call.

    Give it a `token`, or a `user` and `password`. With those, or with a `refresh_token`, it renews an expired token by
    itself. What is not passed comes from DATA_PRODUCTS_URL, _ORG, _TOKEN, _USER and _PASSWORD. The options are those
    of the ADOC client.
    """

    api: ProductConnection

    def __init__(
        self,
        url: str | None = None,
        *,
        org: str | None = None,
        token: str | None = None,
        refresh_token: str | None = None,
        user: str | None = None,
        password: str | None = None,
        **options: Unpack[ConnectionOptions],
    ) -> None:
        self.api = connect(url, org, token, refresh_token, user, password, **options)
        self._submitted: dict[str, ProductJob] = {}  # By product, until the service shows them.
        self._expected_by: dict[str, float] = {}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.url!r})"

    def get_schema(self, product: Id) -> models.TableSchema:
        """The columns that the product's table must have."""
        return self._call(api.get_product_schema.sync, product)

    def set_schema(self, product: Id, schema: SchemaLike) -> models.TableSchema:
        """Replace the product's schema, with one such as `{"id": "BIGINT"}` or a preview's."""
        stored, table = models.ProductType("stored"), table_schema(schema)
        spark_columns(table)  # Refuses an unknown type.
        details = models.SchemaDetails(fields=table.fields, product_type=stored, data_product_type=stored)
        return self._call(api.put_product_schema.sync, product, body=models.SchemaUpdate(details))

    def get_transformation(self, product: Id) -> Transformation:
        return Transformation(self._call(api.get_builder.sync, product))

    def check(
        self, product: Id, transformation: Transformation, *, spark: SparkSession | str | None = None
    ) -> CheckReport:
        """Compare the transformation with the product's schema, on a local engine. It only reads from the service."""
        if not (report := transformation.check()):
            return report
        inputs = {}
        for key, source in transformation.model.inputs.items():
            endpoint = api.get_product_schema if source.input_type == "data_product" else api.get_data_object_schema
            inputs[key] = self._call(endpoint.sync, source.identifier)
        return run_blocking(partial(transformation.check, inputs, schema=self.get_schema(product), spark=spark))

    def submit(
        self,
        product: Id,
        transformation: Transformation,
        *,
        wait: bool = True,
        timeout: float | None = 3600,
        on_poll: OnPoll = None,
    ) -> ProductJob:
        """Replace the product's builder, which starts a job, and wait for that job unless told not to.

        Raises `TransformationError` before sending anything if `transformation.check()` finds a problem.
        """
        transformation.check().raise_for_problems()
        builder = transformation.model
        for step in builder.transformations:
            if isinstance(step, models.JoinStep):
                step.rename_columns = step.rename_columns or {}
        return self._start(partial(api.put_builder.sync, body=builder), product, wait, timeout, on_poll)

    def run(
        self, product: Id, *, wait: bool = True, timeout: float | None = 3600, on_poll: OnPoll = None
    ) -> ProductJob:
        """Run the stored builder again."""
        return self._start(api.run_builder.sync, product, wait, timeout, on_poll)

    def preview(
        self,
        product: Id,
        transformation: Transformation,
        *,
        limit: int | None = None,
        timeout: float | None = 3600,
        on_poll: OnPoll = None,
    ) -> list[models.StepState]:
        """Submit in the service's preview mode, and return each step's state. This too replaces the builder."""
        job = self.submit(product, transformation.as_preview(limit), timeout=timeout, on_poll=on_poll)
        steps = self.get_step_schemas(product)
        if any(step.error for step in steps):
            raise self._failure(job)
        return steps

    def get_status(self, product: Id | ProductJob) -> ProductJob | None:
        """The latest job, or None if there has been none. One that was submitted but does not show yet is SCHEDULED."""
        product_id = product.product_id if isinstance(product, ProductJob) else _identifier(product)
        expected = self._submitted.get(product_id) or (product if isinstance(product, ProductJob) else None)
        latest = self._latest_job(product_id)
        job = expected.updated(latest) if expected else latest
        if job is not expected and self._submitted.get(product_id) is expected:
            self._submitted.pop(product_id, None)
        return job

    def wait(self, product: Id | ProductJob, *, timeout: float | None = 3600, on_poll: OnPoll = None) -> ProductJob:
        """Wait for a submitted job, or a product's latest. Raises `TransformationFailedError` unless it completes."""
        return self._wait(product, Schedule(timeout), on_poll)

    def get_logs(self, product: Id) -> list[str]:
        """The lines of the latest job's log."""
        job = self.get_status(product)
        return self._log(job.compute_id) if job and job.compute_id else []

    def get_validations(self, product: Id) -> QualityReport:
        """The latest quality validation. `require_pass()` makes a gate of it."""
        return validation_report(str(product), self._call(api.get_product_validations.sync, product))

    def get_step_schemas(self, product: Id) -> list[models.StepState]:
        """Each step's `schema`, `row_count` or `error`, as the service last saw them."""
        return (self._call(api.get_builder_state.sync, product)).state or []

    def _start(
        self, endpoint: Callable[..., Any], product: Id, finish: bool, timeout: float | None, on_poll: OnPoll
    ) -> ProductJob:
        product_id, schedule = _identifier(product), Schedule(timeout)

        def earlier_job() -> ProductJob | None:
            if time.monotonic() > self._expected_by.get(product_id, 0):
                self._submitted.pop(product_id, None)
            return self.get_status(product_id)

        earlier = wait(
            earlier_job,
            lambda job: job is None or job.is_recognisable,
            what=f"the earlier job of product {product_id} to start, so nothing was submitted",
            schedule=schedule,
        )
        job = self._submitted[product_id] = ProductJob(product_id=product_id, status="SCHEDULED", earlier=earlier)
        self._expected_by[product_id] = time.monotonic() + TIME_TO_APPEAR
        try:
            self._call(endpoint, product_id)
        except AdocError as error:
            if not error.may_have_arrived:
                self._submitted.pop(product_id, None)
            raise
        return self._wait(job, schedule, on_poll) if finish else job

    def _wait(self, subject: Id | ProductJob, schedule: Schedule, on_poll: OnPoll) -> ProductJob:
        name = subject.product_id if isinstance(subject, ProductJob) else subject

        def poll() -> ProductJob:
            nonlocal subject
            job = self.get_status(subject)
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
                error.extend(f"It is {subject.status}" if subject.compute_id else "The service shows no new job yet")
            raise
        if not job.succeeded:
            raise self._failure(job)
        return job

    def _latest_job(self, product_id: str) -> ProductJob | None:
        link = (self._call(api.get_product.sync, product_id)).compute
        if not (link and link.identifier):
            return None
        try:
            compute = self._call(api.get_compute.sync, link.identifier)
        except NotFoundError:
            return None
        return ProductJob.of(product_id, link.identifier, compute.status)

    def _log(self, compute_id: str) -> list[str]:
        entries = (self._call(api.get_compute_log.sync, compute_id)).logs
        return [line for entry in entries for line in self.api.redact(entry).splitlines()]

    def _failure(self, job: ProductJob) -> TransformationFailedError:
        """Gather the evidence. What cannot be fetched is noted, and never hides the failure."""
        notes = list(job.errors)

        def fetch(what: str, read: Callable[[], T], otherwise: T) -> T:
            try:
                return read()
            except AdocError as error:
                notes.append(f"The {what} could not be read: {error}")
                return otherwise

        product = job.product_id
        log: list[str] = fetch("log", partial(self._log, job.compute_id or ""), [])
        steps: list[models.StepState] = fetch("steps", partial(self.get_step_schemas, product), [])
        read_validations = partial(self._call, api.get_product_validations.sync, product)
        validations = fetch("validations", read_validations, models.Validations())
        notes += [
            f"Step {number} ({step.transform}): {step.error}" for number, step in enumerate(steps, 1) if step.error
        ]
        report = validation_report(product, validations, since=job.started_at)
        return TransformationFailedError(job, log[-LOG_TAIL:], report, list(map(self.api.redact, notes)))

    def _call(self, endpoint: Callable[..., T], identifier: Id, **arguments: Any) -> T:
        """Call an endpoint. If the token is refused, renew it and call once more."""
        call = partial(endpoint, identifier=_identifier(identifier), **arguments)
        tokens = self.api.tokens or self._renew(None)
        try:
            return call(client=self.api.signed(tokens))
        except AuthenticationError as error:
            if error.status != 401 or not (self.api.login or (tokens and tokens.refresh_token)):
                raise
        return call(client=self.api.signed(self._renew(tokens)))

    def _renew(self, stale: models.Tokens | None) -> models.Tokens | None:
        if self.api.tokens is stale and stale and stale.refresh_token:
            try:
                fresh = api.refresh_tokens.sync(client=self.api, body=models.Refresh(stale.refresh_token))
                fresh.refresh_token = fresh.refresh_token or stale.refresh_token
                self.api.tokens = fresh
            except APIError as error:
                if error.transient or (self.api.tokens is stale and not self.api.login):
                    raise
        if self.api.tokens is stale and self.api.login:  # No refresh, here or in another thread, has worked.
            self.api.tokens = api.log_in.sync(client=self.api, body=self.api.login)
        return self.api.tokens


def _identifier(value: Id) -> str:
    try:
        return str(UUID(str(value).strip()))
    except ValueError:
        raise InvalidInputError(f"{value!r} is not an id: products and data objects are named by UUIDs") from None
