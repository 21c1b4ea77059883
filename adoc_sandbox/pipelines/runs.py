"""Runs, spans and events."""

from datetime import datetime, timedelta

from adoc_sandbox.pipelines.store import Event, Run, Span, Store
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, now, page_of, wire_time

_SPAN_STATUS_AFTER = {
    "SPAN.START": "STARTED",
    "SPAN.END": "FINISHED",
    "SPAN.FAILED": "ERRORED",
    "SPAN.ABORTED": "ABORTED",
}
_COUNTERS = {"SUCCESS": "successEvents", "WARNING": "warningEvents", "ERROR": "errorEvents"}
_NO_EVENTS = dict.fromkeys(_COUNTERS.values(), 0)


class Handlers(Service):
    """The operations on runs, spans and events."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._store = state.part(Store)

    def create_run(self, request: Request) -> Json:
        """Start a run. Each run has a version of the lineage graph to itself."""
        pipeline, given = self._store.pipeline(request.path["pipelineId"]), request.body["run"]
        wire = {
            "id": self.state.next_id(),
            "pipelineId": pipeline.id,
            "versionId": len(pipeline.runs) + 1,
            "result": "RUNNING",
            "args": None,
            "continuationId": None,
            "startedAt": now(),
            "avgExecutionTime": None,
            **_NO_EVENTS,
        }
        run = Run(wire, pipeline)
        self._change(run, given)
        self._store.runs[run.id] = run
        pipeline.runs.append(run)
        pipeline.wire["latestRunId"] = run.id
        return {"run": wire}

    def update_run(self, request: Request) -> Json:
        """Change a run. Any status but STARTED ends it."""
        run = self._run(request)
        self._change(run, request.body["run"])
        return {"run": run.wire}

    def _change(self, run: Run, given: Json) -> None:
        changes = {key: given[key] for key in ("status", "result", "args") if given.get(key) is not None}
        ended = given["status"] != "STARTED"
        changes["startedAt"] = _time(given, "startedAt") or run.wire["startedAt"]
        changes["finishedAt"] = _time(given, "finishedAt") or (run.wire.get("finishedAt") or now() if ended else None)
        if given.get("continuationId") not in (None, run.continuation_id):
            if run.continuation_id is not None:
                run.pipeline.runs_by_continuation[run.continuation_id].remove(run)
            run.pipeline.runs_by_continuation[given["continuationId"]].append(run)
            changes["continuationId"] = given["continuationId"]
        run.wire.update(changes)
        run.end_arrival = self.state.next_id() if ended else None

    def get_run(self, request: Request) -> Json:
        """A run by id."""
        return {"run": self._run(request).wire}

    def get_latest_run(self, request: Request) -> Json:
        """A pipeline's newest run."""
        pipeline = self._store.pipeline(request.path["pipelineId"])
        if not pipeline.runs:
            raise Refusal(404, f"Pipeline {pipeline.uid!r} has no runs")
        return {"run": pipeline.runs[-1].wire}

    def list_runs(self, request: Request) -> Json:
        """One page of a pipeline's runs, newest first."""
        pipeline = self._store.pipeline(request.path["pipelineId"])
        continuation_id = request.query.get("continuationId")
        runs = pipeline.runs if continuation_id is None else pipeline.runs_by_continuation.get(continuation_id, [])
        page, meta = page_of(runs[::-1], request.query)
        return {"runs": [run.wire for run in page], "meta": meta}

    def create_span(self, request: Request) -> Json:
        """Add a span to a run."""
        run, given = self._run(request), request.body["span"]
        parent = None if given.get("parentSpanId") is None else self._span(given["parentSpanId"])
        if parent and parent.run is not run:
            raise Refusal(404, f"Span {parent.id} was not found in run {run.id}")
        wire = {
            "id": self.state.next_id(),
            "uid": given["uid"],
            "pipelineRunId": run.id,
            "parentSpanId": parent and parent.id,
            "status": given.get("status", "INITIALIZED"),
            "startedAt": None,
            "finishedAt": None,
            "totalTime": None,
            **_NO_EVENTS,
        }
        span = self._store.spans[wire["id"]] = Span(wire, run, parent, request.body["associatedJobUids"])
        run.spans.append(span)
        run.spans_by_uid.setdefault(span.uid, span)
        if parent:
            parent.children.append(span)
        return {"span": wire, "associatedJobUids": span.job_uids}

    def get_span(self, request: Request) -> Json:
        """A run's first span with this uid."""
        run, uid = self._run(request), request.path["uid"]
        span = found(run.spans_by_uid.get(uid), f"Span {uid!r} of run {run.id}")
        return {"span": span.wire, "associatedJobUids": span.job_uids}

    def list_spans(self, request: Request) -> Json:
        """A run's spans, or only those without a parent."""
        only_roots = request.query.get("onlyRootSpan")
        return {"spans": [span.wire for span in self._run(request).spans if not (only_roots and span.parent)]}

    def list_child_spans(self, request: Request) -> Json:
        """The spans directly under a span."""
        return {"childSpans": [child.wire for child in self._span(request.path["spanId"]).children]}

    def create_span_event(self, request: Request) -> Json:
        """Store an event, count it, and change the span's status if it is a start or an end."""
        span, given = self._span(request.path["spanId"]), request.body["event"]
        uid = given["eventUid"]
        wire = {
            "id": self.state.next_id(),
            "eventUid": uid,
            "spanId": span.id,
            "spanUid": span.uid,
            "type": given.get("eventType") or ("ERROR" if uid in ("SPAN.FAILED", "JOB.FAILED") else "SUCCESS"),
            "contextData": given.get("contextData"),
            "createdAt": _time(given, "createdAt") or now(),
        }
        event = Event(wire, span, given.get("logData"))
        for holder in (span, span.run):
            holder.events.append(event)
            if counter := _COUNTERS.get(wire["type"]):
                holder.wire[counter] += 1
        if status := _SPAN_STATUS_AFTER.get(uid):
            _move(span.wire, status, wire["createdAt"])
        return {"event": wire}

    def list_span_events(self, request: Request) -> Json:
        """A span's events, in the order of their arrival."""
        events = self._span(request.path["spanId"]).events
        return {"events": [event.wire | {"logData": event.log} for event in events]}

    def _run(self, request: Request) -> Run:
        run_id = request.path["runId"]
        return found(self._store.runs.get(run_id), f"Run {run_id}")

    def _span(self, span_id: int) -> Span:
        return found(self._store.spans.get(span_id), f"Span {span_id}")


def _move(span: Json, status: str, moment: str) -> None:
    """The event that arrives last decides, so a client that sends them out of order sees it."""
    span["status"] = status
    span["startedAt" if status == "STARTED" else "finishedAt"] = moment
    if span["startedAt"] and span["finishedAt"]:
        taken = datetime.fromisoformat(span["finishedAt"]) - datetime.fromisoformat(span["startedAt"])
        span["totalTime"] = taken // timedelta(milliseconds=1)


def _time(given: Json, key: str) -> str | None:
    try:
        return given.get(key) and wire_time(datetime.fromisoformat(given[key].upper()))
    except (ValueError, OverflowError) as error:
        raise Refusal(422, f"{key} cannot be stored: {error}") from None
