"""The routes. Where the service's two sources disagree on a reply, it holds both forms."""

import asyncio
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from adoc_api.data_products import models
from adoc_api.errors import AdocError
from adoc_highlevel.data_products import Transformation
from adoc_highlevel.data_products.columns import table_schema
from adoc_highlevel.policies.files import settings
from adoc_sandbox.service import (
    InvalidRequest,
    Json,
    Refusal,
    Request,
    Response,
    Service,
    State,
    found,
    not_emulated,
    now,
)

from .config import Product, read_section
from .job import Outcome, run_job
from .tokens import Tokens

#: A job that asks for more is UNSCHEDULED.
MAX_EXECUTORS = 64


@dataclass
class StoredProduct:
    """A product, and what has happened to it. It keeps one compute id for all of its jobs."""

    identifier: str
    product: Product
    folder: Path
    compute_id: str = field(default_factory=lambda: str(uuid4()))
    builder: Json | None = None
    status: Json | None = None
    log: list[str] = field(default_factory=list)
    steps: list[Json] | None = None
    validations: list[Json] = field(default_factory=list)
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)


class Handlers(Service):
    """One method for each operation of the data products spec."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        with settings.at(state.config.origin):
            self.section = read_section(state.config)
        self.tokens = Tokens(state.access_key, state.secret_key, self.section.token_lifetime)
        self._tables = tempfile.TemporaryDirectory(prefix="adoc-products-", ignore_cleanup_errors=True)
        self._products = {
            identifier: StoredProduct(identifier, product, Path(self._tables.name, identifier))
            for identifier, product in self.section.products.items()
        }
        self._computes = {stored.compute_id: stored for stored in self._products.values()}

    def close(self) -> None:
        """Delete the products' tables."""
        self._tables.cleanup()

    def rows(self, product_id: str) -> list[dict[str, Any]]:
        """Read what a product's jobs have written."""
        folder = self._products[product_id].folder
        return Transformation.from_data_product(product_id).preview(folder).rows if folder.exists() else []

    def authenticate(self, request: Request) -> None:
        """Require a live token and the organisation's name."""
        self.tokens.admit(request.headers.get("authorization", ""))
        if request.headers.get("x-org") != self.section.org:
            raise Refusal(401, f"The x-org header must be {self.section.org!r}", "authorization-failed")

    def error(self, refusal: Refusal) -> Response:
        """Word a refusal as the service does."""
        if isinstance(refusal, InvalidRequest) and refusal.status == 400:
            place, _, message = refusal.message.partition(": ")
            return Response.json(422, {"detail": [{"loc": place.split("."), "msg": message, "type": "value_error"}]})
        return Response.json(refusal.status, {"detail": refusal.message, "type": refusal.code or "error"})

    def log_in(self, request: Request) -> Json:
        """Trade the sandbox's two keys for tokens."""
        return self.tokens.log_in(request.body["user"], request.body["password"])

    def refresh_tokens(self, request: Request) -> Json:
        """Trade a refresh token for new tokens."""
        return self.tokens.renew(request.body["refresh_token"])

    def get_product(self, request: Request) -> Json:
        """Describe a product, with its compute id once it has had a job."""
        stored = self._product(request)
        reply = {
            "entity": {"identifier": stored.identifier, "name": stored.product.name},
            "schema_available": stored.product.schema is not None,
            "tags": [],
        }
        links = {"compute": {"identifier": stored.compute_id}, "compute_identifier": stored.compute_id}
        return reply | links if stored.status else reply

    def get_product_schema(self, request: Request) -> Json:
        """Give a product's schema."""
        stored = self._product(request)
        return found(stored.product.schema, f"The schema of product {stored.identifier}").to_dict()

    def put_product_schema(self, request: Request) -> Json:
        """Replace a product's schema."""
        self._product(request).product.schema = models.TableSchema.from_dict(
            {"fields": request.body["details"]["fields"]}
        )
        return self.get_product_schema(request)

    async def get_data_object_schema(self, request: Request) -> Json:
        """Give the columns of a data object's file."""
        identifier = request.query["identifier"].lower()
        path = found(self.section.objects.get(identifier), f"Data object {identifier}")
        try:
            report = await asyncio.to_thread(Transformation.from_data_object(identifier).check, path)
        except AdocError as error:
            raise Refusal(422, str(error)) from None
        return table_schema(report.schema or {}).to_dict()

    def get_product_validations(self, request: Request) -> Json:
        """Give all validations, and the totals of the latest."""
        results = self._product(request).validations
        if not results:
            return {"results": []}
        return {
            "results": results,
            "success_percentage": results[-1]["success_percent"],
            "successful_expectation_count": results[-1]["success_expectations"],
            "failed_expectation_count": results[-1]["failed_expectations"],
        }

    def get_builder(self, request: Request) -> Json:
        """Give the stored builder."""
        stored = self._product(request)
        return found(stored.builder, f"The builder of product {stored.identifier}")

    def put_builder(self, request: Request) -> Json:
        """Store a builder, and start its job."""
        stored = self._product(request)
        self._start(stored, request.body)
        stored.builder = request.body
        return {}

    def run_builder(self, request: Request) -> Json:
        """Start a job of the stored builder."""
        self._start(self._product(request), self.get_builder(request))
        return {}

    def get_builder_state(self, request: Request) -> Json:
        """Give each step's state, as the latest job left it."""
        return {"state": self._product(request).steps}

    def get_compute(self, request: Request) -> Json:
        """Give the latest job's status."""
        stored = self._compute(request)
        return {"identifier": stored.compute_id, "name": stored.product.name, "status": stored.status}

    def get_compute_log(self, request: Request) -> Json:
        """Give the latest job's log."""
        return {"logs": self._compute(request).log}

    def _product(self, request: Request) -> StoredProduct:
        return found(self._products.get(identifier := request.query["identifier"].lower()), f"Product {identifier}")

    def _compute(self, request: Request) -> StoredProduct:
        stored = self._computes.get(identifier := request.query["identifier"].lower())
        return found(stored if stored and stored.status else None, f"Compute {identifier}")

    def _start(self, stored: StoredProduct, wire: Json) -> None:
        builder = models.Builder.from_dict(wire)
        if (mode := builder.finalisers.write_config.mode) not in ("overwrite", "append"):
            raise not_emulated(f"the write mode {mode}")
        files = {key: self._data(source) for key, source in builder.inputs.items()}
        self.state.spawn(self._run(stored, builder, files))

    def _data(self, source: models.BuilderInput) -> Path:
        identifier = source.identifier.lower()
        if source.input_type == "data_object":
            return found(self.section.objects.get(identifier), f"Data object {identifier}")
        folder = found(self._products.get(identifier), f"Product {identifier}").folder
        return found(folder if folder.exists() else None, f"The table of product {identifier}")

    async def _run(self, stored: StoredProduct, builder: models.Builder, files: dict[str, Path]) -> None:
        """Until the earlier job has ended, the product goes on showing that one."""
        async with stored.busy:
            status: Json = {"run_type": "single", "attempts": 1, "submission_attempts": 1, "start": now()}
            stored.status, stored.log, stored.steps = status, [], None
            for status["status"] in ("SCHEDULED", "STARTING_UP", "RUNNING"):
                stored.log.append(status["status"])
                await asyncio.sleep(stored.product.min_duration / 3 + 0.001)  # No two jobs start in one millisecond.
                if (builder.config.executor_instances or 1) > MAX_EXECUTORS:
                    status.update(status="UNSCHEDULED", error=[f"There is room for {MAX_EXECUTORS} executors"])
                    return
            try:
                outcome = await asyncio.to_thread(run_job, builder, files, stored.product.schema, stored.folder)
            except Exception as error:  # Whatever happens, the job ends.
                outcome = Outcome(errors=[f"The sandbox failed: {error!r}"])
            stored.log += [*outcome.log, *(f"ERROR {error}" for error in outcome.errors)]
            stored.steps = outcome.steps
            if outcome.expectations:
                stored.validations.append(_validation(outcome))
            status.update(status="COMPLETED" if outcome.succeeded else "FAILED", finish=now())


def _validation(outcome: Outcome) -> Json:
    total, failed = outcome.expectations, len(outcome.unmet)
    return {
        "id": str(uuid4()),
        "success": not failed,
        "success_percent": round(100 * (total - failed) / total, 2),
        "success_expectations": total - failed,
        "failed_expectations": failed,
        "total_expectations": total,
        "result": "\n".join(outcome.unmet),
        "created_at": now(),
    }
