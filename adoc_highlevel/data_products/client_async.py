"""The client for data product transformations."""

from __future__ import annotations

import logging
from functools import partial
from typing import TYPE_CHECKING
from uuid import UUID

from adoc_api import RetryConfig
from adoc_api import data_products as api
from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from .._core.concurrency_async import run_blocking
from .._core.polling import Schedule
from .._core.service_async import AsyncService
from ..quality.report import QualityReport
from .backups import Backup
from .calls_async import call
from .columns import SchemaLike, service_schema
from .connection import ProductConnection, as_identifier, connect
from .job_tracker_async import AsyncJobTracker
from .jobs import OnPoll, ProductJob, validation_report
from .results import CheckReport
from .saving import read_step
from .service_preview_async import AsyncServicePreview
from .transformation import Transformation

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

    from adoc_api.client import Transport, VerifySsl


class AsyncDataProductClient(AsyncService):
    """Submits transformations and follows their jobs. It touches no network until its first call.

    Give it a `token`, or a `user` and `password`. With those, or with a `refresh_token`, it renews an expired token by
    itself. Any call may raise an `AdocError`, such as `NotFoundError` or `AuthenticationError`.

    Args:
        url: The service. By default, DATA_PRODUCTS_URL.
        org: The organisation's name. By default, DATA_PRODUCTS_ORG.
        token: An access token. By default, DATA_PRODUCTS_TOKEN.
        refresh_token: A token with which to renew that one.
        user: The user to log in as. By default, DATA_PRODUCTS_USER.
        password: That user's password. By default, DATA_PRODUCTS_PASSWORD.
        verify_ssl: False, a CA file or folder, or an `SSLContext`.
        timeout: Seconds for one try of a request.
        connect_timeout: Seconds to open a connection.
        retry: When to try a request again.
        transport: An httpx transport to use in place of the built-in one.

    Raises:
        ConfigError: A setting is missing or malformed.

    Example:
        client = DataProductClient("https://api.meshx.foundation", org="acme", token=token)
        client.check(product_id, spend).raise_for_problems()
        client.submit(product_id, spend)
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
        verify_ssl: VerifySsl = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: Transport | None = None,
    ) -> None:
        self.api = connect(
            url,
            org=org,
            token=token,
            refresh_token=refresh_token,
            user=user,
            password=password,
            verify_ssl=verify_ssl,
            timeout=timeout,
            connect_timeout=connect_timeout,
            retry=retry,
            transport=transport,
        )
        self._jobs = AsyncJobTracker(self.api)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.url!r})"

    async def get_schema(self, product: str | UUID) -> models.TableSchema:
        """Fetch the columns that a product's table must have.

        Args:
            product: The product's id.

        Returns:
            The schema, with its `fields` in order.

        Raises:
            NotFoundError: There is no such product, or it has no schema.
        """
        return await call(self.api, api.get_product_schema.asyncio, product)

    async def set_schema(self, product: str | UUID, schema: SchemaLike) -> models.TableSchema:
        """Replace a product's schema.

        Args:
            product: The product's id.
            schema: Names mapped to types, such as `{"id": "BIGINT"}` or a preview's `schema`, or the service's form.

        Returns:
            The schema as it was stored.

        Raises:
            InvalidInputError: The service has no such type.
        """
        stored = models.ProductType("stored")
        fields = service_schema(schema).fields
        details = models.SchemaDetails(fields=fields, product_type=stored, data_product_type=stored)
        return await call(self.api, api.put_product_schema.asyncio, product, body=models.SchemaUpdate(details))

    async def get_transformation(self, product: str | UUID) -> Transformation:
        """Fetch a product's stored builder.

        Args:
            product: The product's id.

        Returns:
            The builder, to which more steps can be added.

        Raises:
            NotFoundError: There is no such product, or it has no builder.
        """
        return Transformation(await call(self.api, api.get_builder.asyncio, product))

    async def check(
        self, product: str | UUID, transformation: Transformation, *, spark: SparkSession | str | None = None
    ) -> CheckReport:
        """Compare a transformation with the product's schema, on a local engine. It only reads from the service.

        Args:
            product: The product's id.
            transformation: What to check. The schemas of its inputs come from the service.
            spark: A `SparkSession` or a Spark Connect URL, in place of the embedded engine.

        Returns:
            The report. What is wrong is in `problems`, and what the engine cannot judge is in `unchecked`.

        Raises:
            MissingExtraError: The `preview` extra is not installed.
        """
        if not (report := transformation.check()):
            return report
        inputs = {}
        for key, source in transformation.model.inputs.items():
            endpoint = api.get_product_schema if source.input_type == "data_product" else api.get_data_object_schema
            inputs[key] = await call(self.api, endpoint.asyncio, source.identifier)
        schema = await self.get_schema(product)
        return await run_blocking(partial(transformation.check, inputs, schema=schema, spark=spark))

    async def submit(
        self,
        product: str | UUID,
        transformation: Transformation,
        *,
        check: bool = True,
        wait: bool = True,
        timeout: float | None = 3600,
        on_poll: OnPoll | None = None,
    ) -> ProductJob:
        """Replace a product's builder, which starts a job.

        Args:
            product: The product's id.
            transformation: The new builder.
            check: Run `transformation.check()` first. Turn it off only for a transform that is newer than this client.
            wait: Wait for the job to end.
            timeout: Seconds to wait at most, or None for no limit.
            on_poll: Called with the job after each look at it.

        Returns:
            The completed job or, without `wait`, the scheduled one.

        Raises:
            TransformationError: The check found a problem, so nothing was sent.
            TransformationFailedError: The job failed, or could not be scheduled.
            WaitTimeout: The job has not ended in time. It goes on.

        Example:
            job = client.submit(product_id, spend.with_finalisers(write="append"))
        """
        builder = _builder_to_send(transformation, check)
        product_id, schedule = as_identifier(product), Schedule(timeout)
        if builder.preview:
            logging.getLogger("adoc").warning(
                "Product %s gets a builder in preview mode, and writes nothing until another is submitted", product_id
            )
        job = await self._jobs.start(product_id, builder, await self._jobs.earlier_job(product_id, schedule))
        return await self._jobs.wait_for(job, schedule, on_poll) if wait else job

    async def run(
        self, product: str | UUID, *, wait: bool = True, timeout: float | None = 3600, on_poll: OnPoll | None = None
    ) -> ProductJob:
        """Run a product's stored builder again.

        Args:
            product: The product's id.
            wait: Wait for the job to end.
            timeout: Seconds to wait at most, or None for no limit.
            on_poll: Called with the job after each look at it.

        Returns:
            The completed job or, without `wait`, the scheduled one.

        Raises:
            InvalidInputError: The stored builder is in preview mode, where a job writes nothing.
            NotFoundError: There is no such product, or it has no builder.
            TransformationFailedError: The job failed, or could not be scheduled.
            WaitTimeout: The job has not ended in time. It goes on.
        """
        product_id, schedule = as_identifier(product), Schedule(timeout)
        earlier = await self._jobs.earlier_job(product_id, schedule)
        await self._refuse_preview_mode(product_id, "a job would write nothing")
        job = await self._jobs.start(product_id, None, earlier)
        if wait:
            job = await self._jobs.wait_for(job, schedule, on_poll)
            await self._refuse_preview_mode(product_id, "the job that just completed may have written nothing")
        return job

    async def preview(
        self,
        product: str | UUID,
        transformation: Transformation,
        *,
        limit: int | None = None,
        allow_rerun: bool = False,
        check: bool = True,
        timeout: float | None = 3600,
        on_poll: OnPoll | None = None,
    ) -> list[models.StepState]:
        """Try a transformation on a few rows on the service, and then put the product's own builder back.

        The builder goes back even if the preview fails or is interrupted. That starts a job, which is not waited for.

        Args:
            product: The product's id.
            transformation: What to try.
            limit: How many rows of each input to read. By default, 10.
            allow_rerun: Go ahead even where the job of the product's own builder can add rows, as an append does.
            check: Run `transformation.check()` first. Turn it off only for a transform that is newer than this client.
            timeout: Seconds to wait for the preview at most, or None for no limit.
            on_poll: Called with the preview's job after each look at it.

        Returns:
            Each step's `schema` and `row_count`.

        Raises:
            TransformationError: The check found a problem, so nothing was sent.
            InvalidInputError: Putting the builder back could add rows, or another preview holds the product.
            TransformationFailedError: A step failed on the service.
            WaitTimeout: The preview has not ended in time.
            BuilderNotRestoredError: The service would not take the product's builder back. The error holds it.
        """
        builder = _builder_to_send(transformation.as_preview(limit), check)
        preview = AsyncServicePreview(self.api, self._jobs, as_identifier(product))
        return await preview.run(builder, allow_rerun, Schedule(timeout), on_poll)

    async def get_status(self, product: str | UUID | ProductJob) -> ProductJob | None:
        """Fetch the present state of a job.

        Args:
            product: A job, or the id of a product for its latest job.

        Returns:
            The job, or None if there has been none. One that was submitted but does not show yet is SCHEDULED.
        """
        return await self._jobs.status(_job_or_id(product))

    async def wait(
        self, product: str | UUID | ProductJob, *, timeout: float | None = 3600, on_poll: OnPoll | None = None
    ) -> ProductJob:
        """Wait for a job to end.

        Args:
            product: A job, which may come from another process, or the id of a product for its latest job.
            timeout: Seconds to wait at most, or None for no limit.
            on_poll: Called with the job after each look at it.

        Returns:
            The completed job.

        Raises:
            TransformationFailedError: The job failed, or could not be scheduled.
            NotFoundError: The product has had no job.
            WaitTimeout: The job has not ended in time. It goes on.
        """
        return await self._jobs.wait_for(_job_or_id(product), Schedule(timeout), on_poll)

    async def get_logs(self, product: str | UUID) -> list[str]:
        """Fetch the log of a product's latest job.

        Args:
            product: The product's id.

        Returns:
            The log's lines, or none if there has been no job.
        """
        job = await self.get_status(product)
        return await self._jobs.log(job.compute_id) if job and job.compute_id else []

    async def get_validations(self, product: str | UUID) -> QualityReport:
        """Fetch a product's latest quality validation.

        Args:
            product: The product's id.

        Returns:
            A report, which has not passed if there is no validation.

        Example:
            client.get_validations(product_id).require_pass()
        """
        return validation_report(str(product), await call(self.api, api.get_product_validations.asyncio, product))

    async def get_step_schemas(self, product: str | UUID) -> list[models.StepState]:
        """Fetch the state of each step, as the service last saw it.

        Args:
            product: The product's id.

        Returns:
            Each step's `schema`, `row_count` or `error`.
        """
        return await self._jobs.steps(as_identifier(product))

    async def _refuse_preview_mode(self, product_id: str, consequence: str) -> None:
        if (await call(self.api, api.get_builder.asyncio, product_id)).preview:
            advice = Backup(self.api.url, product_id).advice()
            raise InvalidInputError(
                f"The builder of product {product_id} is in preview mode, so {consequence}. {advice}"
            )


def _job_or_id(subject: str | UUID | ProductJob) -> str | ProductJob:
    return subject if isinstance(subject, ProductJob) else as_identifier(subject)


def _builder_to_send(transformation: Transformation, check: bool) -> models.Builder:
    """The guide leaves a join's `rename_columns` out, but the service's OpenAPI document requires it."""
    if check:
        transformation.check().raise_for_problems()
    builder = transformation.model
    for number, step in enumerate(builder.transformations):
        if step.transform == "join_rename_select":
            builder.transformations[number] = read_step({"rename_columns": {}, **step.to_dict()})
    return builder
