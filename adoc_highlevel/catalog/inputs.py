"""What callers pass to the catalog verbs, and the requests that it becomes."""

from __future__ import annotations

import attrs

from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError


@attrs.frozen
class StartProfilingRequest:
    """How to profile an asset."""

    profiling_type: models.ProfilingType
    marker_config: models.MarkerConfig | None = None

    def __attrs_post_init__(self) -> None:
        if self.profiling_type == "SELECTIVE" and self.marker_config is None:
            raise InvalidInputError("A SELECTIVE run needs a marker that says which rows to read")

    def body(self) -> models.ProfileRequest:
        return models.ProfileRequest(models.CreateProfile(self.profiling_type, self.marker_config, "MANUAL", "profile"))
