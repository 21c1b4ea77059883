# Written by `make generate` from adoc_highlevel/catalog/profile_async.py. Do not edit.
"""A run of the profiler over an asset."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import APIError

from .._core.handle import Handle
from .._core.loops import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError


class Profile(Handle, models.Profile):
    """A profile, running or finished. Get one with an asset's `start_profile` or `get_latest_profile_status`.

    Attributes:
        id: The profile's id.
        asset_id: The id of the asset that it reads.
        status: The server's word for its state, such as `IN PROGRESS`.
        rows: How many rows it read, once it has finished.
        profiled_data: Its results, in a layout that the vendor does not publish.
    """

    __slots__ = ()

    asset_id: int

    @classmethod
    def _of_asset(cls, model: models.Profile, api: Client, asset_id: int) -> Self:
        """Some replies lack the asset's id, which is needed to read the profile again."""
        model.asset_id = asset_id
        return cls._from_model(model, api)

    @property
    def succeeded(self) -> bool | None:
        """Whether the profile succeeded, as last read. It is None while the profile runs."""
        job_status = self.analysis_job.execution_status if self.analysis_job else None
        if job_status == "EXECUTION_RESULT" and self.status == "IN PROGRESS":
            return None  # The job has run, but its result is not stored yet.
        return job_succeeded(self.status, job_status)

    def get_status(self) -> Self:
        """Read the profile again.

        Returns:
            This profile, as it is now.
        """
        reply = catalog.get_profile.sync(self.asset_id, self.id, client=self._api)
        self._refresh(self._of_asset(reply.profile_request, self._api, self.asset_id))
        return self

    def wait(self, *, timeout: float | None = 3600, on_poll: Callable[[Self], object] | None = None) -> Self:
        """Wait for the profile to finish.

        Args:
            timeout: Seconds to wait, or None for no limit.
            on_poll: Called with the profile each time that it is read.

        Returns:
            This profile, with its results.

        Raises:
            JobFailedError: The profile failed or was cancelled.
            WaitTimeout: It did not finish in time. It goes on running.
        """
        wait(
            self.get_status,
            lambda _: self.succeeded is not None,
            what=f"profile {self.id}",
            schedule=Schedule(timeout),
            on_poll=on_poll,
            status_of=lambda _: self.status,
        )
        if not self.succeeded:
            cause = self.error or (self.analysis_job and self.analysis_job.error_message)
            raise JobFailedError(f"Profile {self.id} ended {self.status!r}" + (f": {cause}" if cause else ""))
        return self

    def cancel(self) -> None:
        """Stop the profile. One that has finished already is left as it is."""
        try:
            catalog.cancel_profile.sync(self.id, client=self._api, body={})
        except APIError as error:
            finished = any(words in error.message.lower() for words in ("already finished", "cannot be cancelled"))
            if not (error.status == 405 and finished):
                raise
