# Written by `make generate` from adoc_highlevel/glue/runs_async.py. Do not edit.
"""Starts and stops evaluation runs."""

from __future__ import annotations

from adoc_api import Client, glue
from adoc_api.errors import AdocError, APIError, ResponseError
from adoc_api.glue import models

from . import verdicts
from .reading import fetch_run


def start_run(api: Client, body: models.StartRunRequest) -> str:
    """Start a run, and return its id."""
    try:
        reply = glue.start_data_quality_ruleset_evaluation_run.sync(client=api, body=body)
        if not reply.run_id:
            raise ResponseError("startDataQualityRulesetEvaluationRun gave no run id")
    except AdocError as error:
        if error.transient or error.may_have_arrived:
            error._extend(f"The run may have started: pass client_token={body.client_token!r} to avoid a second")
        raise
    return reply.run_id


def cancel_run(api: Client, run_id: str) -> None:
    """Stop a run. Glue's refusal is no error if the run has ended or is stopping."""
    try:
        glue.cancel_data_quality_ruleset_evaluation_run.sync(client=api, body=models.RunRequest(run_id))
    except APIError as error:
        if error.transient:
            raise
        run = fetch_run(api, run_id)
        if not (verdicts.has_ended(run) or run.status == models.RunStatus.STOPPING):
            raise
