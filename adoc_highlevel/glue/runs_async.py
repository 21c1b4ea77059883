"""Starts and stops evaluation runs."""

from __future__ import annotations

from adoc_api import Client, glue
from adoc_api.errors import AdocError, APIError, ResponseError
from adoc_api.glue import models

from . import verdicts
from .reading_async import fetch_run


async def start_run(api: Client, body: models.StartRunRequest) -> str:
    """Start a run, and return its id."""
    try:
        reply = await glue.start_data_quality_ruleset_evaluation_run.asyncio(client=api, body=body)
        if not reply.run_id:
            raise ResponseError("startDataQualityRulesetEvaluationRun gave no run id")
    except AdocError as error:
        if error.transient or error.may_have_arrived:
            error._extend(f"The run may have started: pass client_token={body.client_token!r} to avoid a second")
        raise
    return reply.run_id


async def cancel_run(api: Client, run_id: str) -> None:
    """Stop a run. Glue's refusal is no error if the run has ended or is stopping."""
    try:
        await glue.cancel_data_quality_ruleset_evaluation_run.asyncio(client=api, body=models.RunRequest(run_id))
    except APIError as error:
        if error.transient:
            raise
        run = await fetch_run(api, run_id)
        if not (verdicts.has_ended(run) or run.status == models.RunStatus.STOPPING):
            raise
