"""The keyword arguments of `track` and `job`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineMetadata

    from ..pipelines.inputs import Endpoint


class TrackOptions(TypedDict, total=False):
    #: The pipeline's settings. Those that are not given stay as they are.
    name: str | None
    description: str | None
    meta: PipelineMetadata | None
    #: The run's arguments.
    context: Mapping[str, object] | None
    #: Join the open run that has this id, or start one.
    continuation_id: str | None
    #: False leaves the run open unless the block fails; "never" leaves it open even then.
    finish: bool | Literal["never"]
    #: Called with each event that this process records in the run: `span`, `uid`, `at`, `context` and `log`.
    #: On the server, the span's uid may end in `-<span_suffix>`.
    #: A block that does not succeed gives SPAN.FAILED or SPAN.ABORTED.
    on_event: Callable[[dict[str, Any]], object] | None


class JobOptions(TypedDict, total=False):
    #: Asset uids, `Dataset(source, path)` or `Node(job_uid=...)`.
    inputs: Iterable[Endpoint]
    outputs: Iterable[Endpoint]
    #: The uid of the job's span, if it is not the job's own.
    span_uid: str | None
    name: str | None
    description: str | None
    meta: PipelineMetadata | None
    context: Mapping[str, object] | None
