"""Reading Glue Data Quality results, beside boto3."""

import asyncio

import boto3

from adoc_highlevel import AsyncGlueDataQuality, GlueDataQuality
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import race, show


def result(result_id):
    rules = [
        {
            "Name": f"Rule_{number}",
            "Description": f'Completeness "column_{number}" > 0.95',
            "EvaluatedRule": f'Completeness "column_{number}" > 0.95',
            "Result": "PASS" if number % 7 else "FAIL",
            "EvaluatedMetrics": {f"Column.column_{number}.Completeness": 1 - number / 100},
        }
        for number in range(20)
    ]
    table = {"GlueTable": {"DatabaseName": "sales", "TableName": "orders"}}
    times = {"StartedOn": 1798761600.25, "CompletedOn": 1798761690.5}
    return {
        "ResultId": result_id,
        "RulesetName": "orders",
        "Score": 0.85,
        "DataSource": table,
        "RuleResults": rules,
        **times,
    }


# A month of hourly results.
HISTORY = [result(f"dqresult-{number}") for number in range(720)]


def answer(_query, body):
    if "Filter" in body:  # One reply serves both lists. The results are an ETL job's, so there are no runs.
        keys = ("ResultId", "DataSource", "StartedOn")
        return {"Results": [{key: one[key] for key in keys} for one in HISTORY], "Runs": []}
    return {"Results": list(map(result, body["ResultIds"]))} if "ResultIds" in body else result(body["ResultId"])


def set_up(replay, latency):
    replay.give("/", answer)
    replay.latency = latency


def facts(one):
    return (
        one.result_id,
        one.score,
        one.started_on,
        [(rule.name, rule.result, rule.evaluated_metrics) for rule in one.rule_results],
    )


def their_facts(one):
    rules = [(rule["Name"], rule["Result"], rule["EvaluatedMetrics"]) for rule in one["RuleResults"]]
    return one["ResultId"], one["Score"], one["StartedOn"], rules


def history_facts(history):
    return sorted((one.time, one.check.execution_id, one.score, one.passed, one.failed_rules) for one in history)


def history_with_boto3(client):
    """What a boto3 user writes for the same rows: list the runs and the results, fetch the results, and judge them."""
    wanted = {"Filter": {"DataSource": HISTORY[0]["DataSource"]}, "MaxResults": 1000}
    assert client.list_data_quality_ruleset_evaluation_runs(**wanted)["Runs"] == []
    ids = [one["ResultId"] for one in client.list_data_quality_results(**wanted)["Results"]]
    rows = []
    for first in range(0, len(ids), 100):
        for one in client.batch_get_data_quality_result(ResultIds=ids[first : first + 100])["Results"]:
            failed = [rule["Name"] for rule in one["RuleResults"] if rule["Result"] != "PASS"]
            rows.append((one["StartedOn"], one["ResultId"], one["Score"] * 100, not failed, failed))
    return sorted(rows)


def run(folder):
    session = boto3.Session(*KEYS, region_name="us-east-1")
    with serving(folder) as server, asyncio.Runner() as runner:
        theirs = session.client("glue", endpoint_url=server.url)
        glue, awaited = (
            kind(endpoint_url=server.url, session=session) for kind in (GlueDataQuality, AsyncGlueDataQuality)
        )

        async def one():
            return facts(await awaited.get_result("dqresult-1"))

        server.run(set_up, 0)
        contenders = {
            "sync": lambda: facts(glue.get_result("dqresult-1")),
            "asyncio": one,
            "boto3": lambda: their_facts(theirs.get_data_quality_result(ResultId="dqresult-1")),
        }
        show("Glue: one result of 20 rules", race(contenders, rounds=7, repeat=50, runner=runner), {"boto3": 2})

        def batch(ids):
            async def many():
                return list(map(facts, (await awaited.batch_get_results(ids)).results))

            def with_boto3():
                replies = (
                    theirs.batch_get_data_quality_result(ResultIds=ids[first : first + 100])
                    for first in range(0, len(ids), 100)
                )
                return [their_facts(found) for reply in replies for found in reply["Results"]]

            return {
                "sync": lambda: list(map(facts, glue.batch_get_results(ids).results)),
                "asyncio": many,
                "boto3": with_boto3,
            }

        server.run(set_up, 0.02)
        for count, rounds in ((1000, 5), (10_000, 1)):
            times = race(batch([f"dqresult-{number}" for number in range(count)]), rounds=rounds, runner=runner)
            show(f"Glue: {count:,} results of 20 rules, 20 ms away", times, {"boto3": 3})

        async def history():
            return history_facts(await awaited.history("sales.orders"))

        contenders = {
            "sync": lambda: history_facts(glue.history("sales.orders")),
            "asyncio": history,
            "boto3": lambda: history_with_boto3(theirs),
        }
        times = race(contenders, rounds=7, runner=runner)
        show(f"Glue: a table's history of {len(HISTORY)} results of 20 rules, 20 ms away", times, {"boto3": 2})
