"""What callers pass to the pipeline verbs, and the request bodies that it becomes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.pipeline import models
from adoc_api.types import Model

from .._core.arguments import Ref, as_list, require_type
from .._core.jsonable import jsonable

if TYPE_CHECKING:
    from adoc_api.catalog.models import Asset

Context = Mapping[str, object]

#: What a new pipeline gets unless the caller says otherwise, as with the vendor's SDK.
_NEW_PIPELINE = {
    "enabled": True,
    "interrupt": False,
    "scheduled": False,
    "schedulerType": "EXTERNAL",
    "sourceType": "OTHERS",
    "tags": [],
}


@attrs.frozen
class Dataset:
    """An asset, named by its datasource and its path there.

    Attributes:
        source: The datasource's name, such as `"lake"`.
        path: The rest of the asset's uid, such as `"sales.orders"`.
    """

    source: str
    path: str


@attrs.frozen(kw_only=True)
class Node:
    """Another job or an asset, as a job's input or output. Give exactly one of the two uids.

    Attributes:
        job_uid: The uid of a job of the same pipeline.
        asset_uid: An asset's whole uid, such as `"lake.sales.orders"`.
    """

    job_uid: str | None = None
    asset_uid: str | None = None


Endpoint: TypeAlias = "str | Dataset | Node | Asset"


@attrs.frozen
class CreateJob:
    """A job to add to a pipeline's lineage graph.

    Attributes:
        uid: Your own key for the job, unique within the pipeline.
        name: The name to show. By default it is the uid.
        description: What the job does.
        inputs: What the job reads: assets, asset uids, `Dataset` or `Node` objects.
        outputs: What the job writes, in the same forms.
        meta: The job's owner, team and code location.
        context: Any values of your own.
        bounded_by_span: Whether to start a span that times the job.
        span_uid: That span's uid. By default it is the job's.
        pipeline_run_id: The job's run. Only the pipeline's `create_job` needs it.
    """

    uid: str
    name: str | None = None
    description: str | None = None
    inputs: Sequence[Endpoint] = ()
    outputs: Sequence[Endpoint] = ()
    meta: models.PipelineMetadata | None = None
    context: Context | None = attrs.field(default=None, kw_only=True)
    bounded_by_span: bool = attrs.field(default=False, kw_only=True)
    span_uid: str | None = attrs.field(default=None, kw_only=True)
    pipeline_run_id: Ref | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class GenericEvent:
    """An event with a name of your own.

    Attributes:
        event_uid: The event's name.
        context_data: Any values of your own.
        created_at: When it happened. By default, when the server receives it.
        event_type: Whether it counts as a success, a warning or an error.
    """

    event_uid: str
    context_data: Context | None = None
    created_at: datetime | None = None
    event_type: models.SpanEventType | None = None


@attrs.frozen
class LogEvent:
    """A line of log text.

    Attributes:
        log_data: The text.
        context_data: Any values of your own.
        created_at: When it was written. By default, when the server receives it.
        event_type: Whether it counts as a success, a warning or an error.
    """

    log_data: str
    context_data: Context | None = None
    created_at: datetime | None = None
    event_type: models.SpanEventType | None = None


def job_body(job: CreateJob, run_id: int, version_id: int | None) -> models.JobRequest:
    """The request that adds a job to a run, whose lineage graph has this version."""
    if job.description is not None:
        require_type("A job's description, its third argument,", job.description, str)
    return models.JobRequest(
        uid=job.uid,
        name=job.name or job.uid,
        inputs=references(job.inputs),
        outputs=references(job.outputs),
        description=job.description,
        meta=job.meta,
        context=context_body(job.context),
        version=version_id,
        pipe_line_run_id=run_id,
    )


def references(endpoints: Iterable[Endpoint]) -> list[models.NodeReference]:
    """A job's inputs or outputs, as the request names them."""
    return [_reference(endpoint) for endpoint in as_list(endpoints)]


def _reference(endpoint: Endpoint) -> models.NodeReference:
    match endpoint:
        case Dataset(source, path) if source and path:
            return models.NodeReference(source=source, asset_uid=path)
        case Node(job_uid=str(uid), asset_uid=None):
            return models.NodeReference(job_uid=uid)
        case Node(job_uid=None, asset_uid=str(uid)) | str(uid) | Model(asset_type=_, uid=uid) if "." in uid.strip("."):
            return _reference(Dataset(*uid.split(".", 1)))
    raise InvalidInputError(
        f"{endpoint!r} cannot be a job's input or output: give an asset uid such as 'lake.sales.orders', "
        "Dataset(source, path) or Node(job_uid=...)"
    )


def context_body(context: Context | None) -> dict[str, Any] | None:
    """A context as values that JSON can hold."""
    if context is not None and not isinstance(context, Mapping):
        raise InvalidInputError(f"A context must be a mapping, not {type(context).__name__}")
    try:
        return None if context is None else dict(jsonable(context))
    except ValueError as error:
        raise InvalidInputError(str(error)) from None


def pipeline_body(wanted: models.CreatePipeline, existing: models.Pipeline | None) -> models.PipelineRequest | None:
    """The server's PUT takes the whole pipeline, so lay the changes over what is there. None if nothing changes."""
    changes = wanted.to_dict()
    if wanted.context is not None:
        changes["context"] = context_body(wanted.context)
    before: dict[str, Any] = existing.to_dict() if existing else _NEW_PIPELINE
    if "meta" in changes:
        changes["meta"] = before.get("meta", {}) | changes["meta"]
    if existing and before | changes == before:
        return None
    mode = models.TagWriteMode.TAGS if wanted.tag_associations is None else models.TagWriteMode.ASSOCIATIONS
    return models.PipelineRequest(models.CreatePipeline.from_dict(before | changes), mode)


def span_body(
    run_id: int, uid: str, parent_id: int | None, job_uids: Iterable[str], created_at: datetime | None
) -> models.SpanRequest:
    """The request that creates a span."""
    span = models.CreateSpan(uid, run_id, models.SpanStatus.INITIALIZED, parent_id, created_at)
    return models.SpanRequest(span, as_list(job_uids))


def event_body(span_id: int, event: GenericEvent | LogEvent) -> models.SpanEventRequest:
    """The request that records an event on a span."""
    require_type("event", event, GenericEvent, LogEvent)
    uid, text = ("LOG", event.log_data) if isinstance(event, LogEvent) else (event.event_uid, None)
    require_type("An event's uid, its first argument,", uid, str)
    context = context_body(event.context_data)
    return models.SpanEventRequest(
        models.CreateSpanEvent(uid, span_id, event.event_type, context, text, event.created_at)
    )
