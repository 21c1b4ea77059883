# Written by `make generate` from adoc_highlevel/data_products/service_preview_async.py. Do not edit.
"""A preview on the service, which can only try a builder by storing it in place of the product's own."""

from __future__ import annotations

from contextlib import suppress

from adoc_api import data_products as api
from adoc_api.data_products import models
from adoc_api.errors import AdocError, InvalidInputError, NotFoundError

from .._core.concurrency import sleep
from .._core.polling import Schedule
from .backups import Backup, BuilderNotRestoredError
from .calls import call
from .connection import ProductConnection
from .job_tracker import JobTracker
from .jobs import OnPoll, ProductJob
from .transformation import Transformation

#: Seconds to watch for a builder whose request got no answer, as the service may still be working on it.
TIME_TO_ARRIVE = 5.0
#: The pauses, in seconds, before each try at putting the builder back.
RESTORE_PAUSES = (0.0, 0.5, 2.0, 5.0)


class ServicePreview:
    """One preview of one product."""

    def __init__(self, connection: ProductConnection, jobs: JobTracker, product_id: str) -> None:
        self._connection, self._jobs, self._product_id = connection, jobs, product_id
        self._backup = Backup(connection.url, product_id)

    def run(
        self, builder: models.Builder, allow_rerun: bool, schedule: Schedule, on_poll: OnPoll | None
    ) -> list[models.StepState]:
        """Store a builder that is in preview mode, read its steps' states, and put the product's own builder back."""
        earlier = self._jobs.earlier_job(self._product_id, schedule)
        original = self._builder_to_restore(allow_rerun)
        if original:
            self._backup.write(original)
        job, refused = None, False
        try:
            try:
                job = self._jobs.start(self._product_id, builder, earlier)
            except AdocError as error:
                refused = not error.may_have_arrived
                raise
            job = self._jobs.wait_for(job, schedule, on_poll)
            steps = self._jobs.steps(self._product_id)
            if any(step.error for step in steps):
                raise self._jobs.failure(job)
            if not (self._stored()).preview:
                raise AdocError(f"Product {self._product_id} got another builder during its preview: try again")
            return steps
        finally:
            if original and refused:
                self._backup.remove()
            elif original and (job or self._watch_mode(preview=True) is not False):
                self._restore(original, job)

    def _stored(self) -> models.Builder:
        return call(self._connection, api.get_builder.sync, self._product_id)

    def _builder_to_restore(self, allow_rerun: bool) -> models.Builder | None:
        """The product's working builder, if it has one. Refuses a preview that would do harm."""
        try:
            stored = self._stored()
        except NotFoundError:
            return None
        if stored.preview and self._backup.exists():
            raise InvalidInputError(
                f"Another preview of product {self._product_id} is under way, or was killed. {self._backup.advice()}"
            )
        if stored.preview:
            return None
        if (risk := self._risk_of_rerun(stored)) and not allow_rerun:
            raise InvalidInputError(
                f"Product {self._product_id} was not previewed: putting its builder back starts a job, and {risk}. "
                "Preview on local data with Transformation.preview, or pass allow_rerun=True to accept that job"
            )
        return stored

    def _risk_of_rerun(self, builder: models.Builder) -> str | None:
        if (mode := builder.finalisers.write_config.mode) not in ("overwrite", "overwrite_partitions"):
            return f"its write mode, {mode}, can add rows"
        if any(source.identifier.lower() == self._product_id for source in builder.inputs.values()):
            return "that job reads the product's own table, so it can change the rows"
        return None

    def _watch_mode(self, preview: bool) -> bool | None:
        """Watch for the stored builder to enter or leave preview mode. None means that the service did not say."""
        schedule = Schedule(TIME_TO_ARRIVE)
        while True:
            try:
                if bool((self._stored()).preview) == preview:
                    return True
            except AdocError:
                return None
            if (pause := schedule.next_pause()) is None:
                return False
            sleep(pause)

    def _restore(self, original: models.Builder, preview_job: ProductJob | None) -> None:
        """Put the builder back, unless someone has submitted another meanwhile. Its job is not waited for."""
        superseded = False
        with suppress(AdocError):
            stored = self._stored()
            superseded = not stored.preview and stored != original
            preview_job = self._jobs.status(preview_job or self._product_id)
        if not superseded:
            self._put_back(original, preview_job)
        self._backup.remove()

    def _put_back(self, original: models.Builder, preview_job: ProductJob | None) -> None:
        """Each request that arrives starts a job, so one with no answer is repeated only if it is seen to be lost."""
        for pause in RESTORE_PAUSES:
            sleep(pause)
            try:
                self._jobs.start(self._product_id, original, preview_job)
                return
            except AdocError as error:
                failure = error
            arrived = self._watch_mode(preview=False) if failure.may_have_arrived else False
            if arrived:
                return
            if arrived is None or not (failure.transient or failure.may_have_arrived):
                break
        raise BuilderNotRestoredError(
            f"Product {self._product_id} may still be in preview mode, where its jobs write nothing: "
            f"its builder could not be put back ({failure}). {self._backup.advice()}",
            Transformation(original),
        ) from failure
