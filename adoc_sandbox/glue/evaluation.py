"""Evaluates a ruleset with the rule engine, and writes the outcome as a Glue result."""

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.rules import Rule
from adoc_sandbox.engine import Refused, RuleResult, Table, Variables, connect, evaluate
from adoc_sandbox.service import Json

from .config import Ruleset

MAX_TEXT = 2048
MAX_NAME = 255


def evaluate_ruleset(ruleset: Ruleset, table: Table, predicates: list[str]) -> Json:
    """A result's score, rules and totals. Blocks. Raises `InvalidInputError` if the rows cannot even be chosen."""
    where = " AND ".join(f"({one}\n)" for one in (*map(_condition, predicates), ruleset.filter) if one) or None
    variables = Variables(ruleset.variables)

    def evaluate_one(rule: Rule) -> Json:
        try:
            return _verdict(evaluate(table, [rule], where=where, variables=variables).results[0])
        except InvalidInputError as error:
            return {"Result": "ERROR", "EvaluationMessage": str(error)[:MAX_TEXT], "EvaluatedMetrics": {}}

    try:
        outcome = evaluate(table, ruleset.rules, where=where, variables=variables)
        verdicts = [_verdict(result) for result in outcome.results]
        rows, failed = outcome.rows, outcome.failed_rows
        totals = {"TotalRowsProcessed": rows, "TotalRowsPassed": rows - failed, "TotalRowsFailed": failed}
    except InvalidInputError:  # One rule does not fit the table, and the others still get their verdicts.
        totals = {"TotalRowsProcessed": evaluate(table, [], where=where, variables=variables).rows}
        verdicts = [evaluate_one(rule) for rule in ruleset.rules]
    count, passed = len(verdicts), sum(verdict["Result"] == "PASS" for verdict in verdicts)
    totals |= {"TotalRulesProcessed": count, "TotalRulesPassed": passed, "TotalRulesFailed": count - passed}
    return {
        "Score": passed / count,
        "RuleResults": [
            {"Name": f"Rule_{number}", "Description": rule.name[:MAX_TEXT], **verdict}
            for number, (rule, verdict) in enumerate(zip(ruleset.rules, verdicts, strict=True), 1)
        ],
        "AnalyzerResults": [],
        "Observations": [],
        "AggregatedMetrics": {name: float(total) for name, total in totals.items()},
    }


def _condition(predicate: str) -> str:
    """A predicate comes over the network, so it may be one expression about a row and nothing more."""
    import duckdb

    try:
        parsed = str(duckdb.SQLExpression(predicate))
    except duckdb.Error:
        raise Refused(f"The predicate {predicate!r} is not one SQL condition") from None
    with connect() as db:
        [(tree,)] = db.execute("SELECT json_serialize_sql(?::VARCHAR)", [f"SELECT {parsed}"]).fetchall()
    if '"class":"SUBQUERY"' in tree:
        raise Refused(f"The predicate {predicate!r} cannot hold a subquery")
    return parsed


def _verdict(result: RuleResult) -> Json:
    """Glue has no warning, so a rule short of its `success` threshold fails."""
    columns = ",".join(result.rule.columns)
    subject = f"Column.{columns}" if columns else "Dataset.*"
    metrics = {f"{subject}.Compliance"[-MAX_NAME:]: result.score / 100, "Dataset.*.RowCount": float(result.rows)}
    if result.status == "SUCCESSFUL":
        return {"Result": "PASS", "EvaluatedMetrics": metrics}
    return {"Result": "FAIL", "EvaluationMessage": result.detail[:MAX_TEXT], "EvaluatedMetrics": metrics}
