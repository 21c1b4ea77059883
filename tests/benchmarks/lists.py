"""Fetching and decoding long lists, at the usual size and ten times it. Every side reads the same fields."""

import asyncio
from datetime import datetime

from acceldata.models.sdk.catalog import PolicyFilter, RuleType

from adoc_api import catalog, pipeline
from adoc_highlevel import AdocClient, AsyncAdocClient
from tests.benchmarks import payloads
from tests.benchmarks.peers import stock_endpoint, vendor_clients
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import CURRENT, EARLIER, race, show

STOCK = "stock generator"


def policy_facts(policy, execution):
    return (
        policy.id,
        policy.name,
        policy.type,
        policy.enabled,
        policy.updated_at,
        execution.result_status,
        execution.finished_at,
    )


class Lists:
    def __init__(self, folder, server, runner):
        self.folder, self.server, self.runner = folder, server, runner
        self.adoc, self.awaited = AdocClient(server.url, *KEYS), AsyncAdocClient(server.url, *KEYS)
        self.current, self.earlier = vendor_clients(server.url)
        self.run_id = server.run(payloads.record_some_work)

    def compare(self, what, length, source, rows, facts, others, targets):
        """`rows(client)` is our verb, and `facts(row)` reads one of its rows."""
        size = self.server.run(payloads.lengthen, source[0], source[1], length, *source[2:])

        async def with_asyncio():
            return [facts(row) async for row in rows(self.awaited)]

        contenders = {"sync": lambda: [facts(row) for row in rows(self.adoc)], "asyncio": with_asyncio, **others}
        show(
            f"{length:,} {what} ({size / 1e6:.1f} MB)",
            race(contenders, rounds=5 if size < 5e6 else 1, runner=self.runner),
            targets,
        )

    def policies(self, length):
        stock, client = stock_endpoint(self.folder, "catalog", "policies.list_policies", self.server.url)

        def read(page):
            return [policy_facts(row.rule, row.execution) for row in page.rules]

        def read_stock(page):
            return [
                (*(one.id, one.name, one.type_, one.enabled, one.updated_at), last.result_status, last.finished_at)
                for one, last in ((row.rule, row.execution) for row in page.rules)
            ]

        others = {
            "generated": lambda: read(catalog.list_policies.sync(client=self.adoc.api, size=length)),
            CURRENT: lambda: read(self.current.list_all_policies(PolicyFilter(), size=length)),
            STOCK: lambda: read_stock(stock.sync(client=client, size=length)),
        }
        source = payloads.RULES, "rules", "?withLatestExecution=true"
        self.compare(
            "policies",
            length,
            source,
            lambda adoc: adoc.list_all_policies(),
            lambda one: policy_facts(one, one.latest_execution),
            others,
            {CURRENT: 6, STOCK: 2},
        )

    def spans(self, length, what, extra):
        stock, client = stock_endpoint(self.folder, "pipeline", "spans.list_spans", self.server.url)
        run_id = self.run_id

        def brief(span):
            return span.id, span.uid, span.parent_span_id, span.status, span.started_at, span.finished_at

        def brief_earlier(span):  # acceldata-sdk leaves its times as text.
            end = span.finishedAt and datetime.fromisoformat(span.finishedAt)
            start = datetime.fromisoformat(span.startedAt)
            return span.id, span.uid, getattr(span, "parentSpanId", None), span.status, start, end

        others = {
            "generated": lambda: list(map(brief, pipeline.list_spans.sync(run_id, client=self.adoc.api).spans)),
            CURRENT: lambda: list(map(brief, self.current.get_spans(run_id).spans)),
            EARLIER: lambda: list(map(brief_earlier, self.earlier.get_spans(run_id))),
            STOCK: lambda: list(map(brief, stock.sync(run_id, client=client).spans)),
        }
        source = f"{payloads.PIPELINES}/runs/{run_id}/spans", "spans", "", extra
        self.compare(
            what,
            length,
            source,
            lambda adoc: adoc.get_spans(run_id),
            brief,
            others,
            {CURRENT: 5, EARLIER: 2, STOCK: 2},
        )

    def the_rest(self, length):
        current = self.current
        for what, source, rows, facts, theirs in [
            (
                "pipelines",
                (f"{payloads.PIPELINES}/summary", "pipelines"),
                lambda adoc: adoc.get_pipelines(),
                lambda row: (row.pipeline_summary.uid, row.latest_run_started_at),
                lambda: current.get_pipelines(size=length).pipelines,
            ),
            (
                "executions",
                (f"{payloads.RULES}/data-quality/1/executions", "executions"),
                lambda adoc: adoc.policy_executions(1, "DATA_QUALITY"),
                lambda row: (row.id, row.result_status),
                lambda: [
                    row.actual_instance.execution.actual_instance
                    for row in current.policy_executions(1, RuleType.DATA_QUALITY, size=length)
                ],
            ),
            (
                "datasources",
                ("/catalog-server/api/assemblies", "data"),
                lambda adoc: adoc.get_datasources(),
                lambda row: (row.id, row.name),
                current.get_datasources,
            ),
        ]:
            others = {CURRENT: lambda facts=facts, theirs=theirs: list(map(facts, theirs()))}
            self.compare(what, length, source, rows, facts, others, {CURRENT: 2})


def run(folder):
    with serving(folder) as server, asyncio.Runner() as runner:
        lists = Lists(folder, server, runner)
        for scale in (1, 10):
            lists.policies(1000 * scale)
            lists.spans(5000 * scale, "spans with every field", {"avgExecutionTime": 1234.5, "retryCount": 0})
            lists.spans(5000 * scale, "spans without an average time", {})
            lists.the_rest(500 * scale)
