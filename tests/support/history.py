"""A server with a written history of executions, and histories that need no server."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from adoc_highlevel import Check, HistoryEntry, QualityHistory, RuleOutcome
from tests.support.scripted import scripted

NOW = datetime.now(UTC)
FIRST_DAY = datetime(2026, 12, 1, tzinfo=UTC)


def result(number, *, days_ago=0.0, policy=1, status="SUCCESSFUL", totals=None, items=(), children=None, **execution):
    """An execution's result, in its wire form."""
    time = (NOW - timedelta(days=days_ago)).isoformat()
    fields = {"id": number, "ruleId": policy, "ruleName": f"policy-{policy}", "startedAt": time, "finishedAt": time}
    return {
        "execution": {**fields, "executionStatus": "SUCCESSFUL", "resultStatus": status, **execution},
        "result": {"status": status, **({"rows": 10, "qualityScore": 100} if totals is None else totals)},
        "items": list(items),
        "childExecutions": children,
    }


@contextmanager
def tenant(results, *, policy_type="DATA_QUALITY", purged=()):
    """Lists the results in the order given, without totals, and ignores every filter and order that is asked for."""
    by_id = {str(one["execution"]["id"]): one for one in results}

    def policy(number):
        return {"id": number, "name": f"policy-{number}", "type": policy_type}

    def answer(request):
        parts = urlsplit(request.path).path.split("/")
        if parts[-1] == "executions":
            size, page = int(request.query["size"]), int(request.query["page"])
            rows = [{"execution": one["execution"]} for one in results[page * size :][:size]]
            return {"executions": rows, "meta": {"count": len(results), "size": size}}
        if parts[-1] == "rules":
            latest = {one["execution"]["ruleId"]: one["execution"] for one in reversed(results)}
            rows = [{"rule": policy(number), "execution": one} for number, one in sorted(latest.items())]
            return {"rules": rows, "meta": {"count": len(rows)}}
        if parts[-1] == "result":
            return request.reply(404) if int(parts[-2]) in purged else by_id[parts[-2]]
        if parts[-2] == "executions":
            return {"execution": by_id[parts[-1]]["execution"], "items": []}
        return policy(int(parts[-1]))

    with scripted(answer) as server:
        yield server


def daily(scores, name="orders-quality"):
    """A history with one day for each score. None is a day without rows."""
    entries = []
    for number, score in enumerate(scores):
        day, passed = FIRST_DAY + timedelta(days=number), score == 100
        check = Check(
            name=name,
            status="SUCCESSFUL" if score in (100, None) else "ERRORED",
            passed=passed,
            reason=None if passed else "It read 0 rows" if score is None else "Rules failed",
            execution_id=number + 1,
            score=100 if score is None else score,
            rows=0 if score is None else 10_000,
            failed_rows=0 if score is None else round((100 - score) * 100),
            rules=[RuleOutcome(name=f"{name} rule", status="ERRORED", passed=score in (100, None))],
            read_nothing=score is None,
        )
        entries.append(HistoryEntry(check=check, time=NOW, slice=str(day.date()), slice_start=day))
    return QualityHistory(name, entries)
