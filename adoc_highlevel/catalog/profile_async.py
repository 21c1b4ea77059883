"""A run of the profiler over an asset."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import APIError

from .._core.handle import Handle
from .._core.loops_async import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError


class AsyncProfile(Handle, models.Profile):
    """A profile, running or finished."""

    __slots__ = ()

    asset_id: int

    @classmethod
    def of_asset(cls, model: models.Profile, api: Client, asset_id: int) -> Self:
        model.asset_id = asset_id
        return cls._from_model(model, api)

    @property
    def succeeded(self) -> bool | None:
        """None while it runs."""
        return job_succeeded(self.status, self.analysis_job.execution_status if self.analysis_job else None)

    async def get_status(self) -> Self:
        """Read the profile again."""
        reply = await catalog.get_profile.asyncio(self.asset_id, self.id, client=self._api)
        self._refresh(AsyncProfile.of_asset(reply.profile_request, self._api, self.asset_id))
        return self

    async def wait(self, *, timeout: float | None = 3600, on_poll: Callable[[Self], object] | None = None) -> Self:
        """Wait for the profile, and raise `JobFailedError` unless it succeeds."""
        what = f"profile {self.id}"
        await wait(
            self.get_status,
            lambda _: self.succeeded is not None,
            what=what,
            schedule=Schedule(timeout),
            on_poll=on_poll,
        )
        if not self.succeeded:
            cause = self.error or (self.analysis_job and self.analysis_job.error_message)
            raise JobFailedError(f"Profile {self.id} ended {self.status!r}" + (f": {cause}" if cause else ""))
        return self

    async def cancel(self) -> None:
        """Stop the profile. One that has finished already is left as it is."""
        try:
            await catalog.cancel_profile.asyncio(self.id, client=self._api, body={})
        except APIError as error:
            finished = any(words in error.message.lower() for words in ("already finished", "cannot be cancelled"))
            if not (error.status == 405 and finished):
                raise
