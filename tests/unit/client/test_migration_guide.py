"""Every name that the migration guide gives as ours exists. tests/vendor/test_migration.py checks the other side."""

import inspect

import pytest

import adoc_highlevel
from tests.support.migration_guide import ROWS, find, parse


def all_keywords():
    public = [getattr(adoc_highlevel, name) for name in adoc_highlevel.__all__]
    methods = [method for one in public if inspect.isclass(one) for _, method in inspect.getmembers(one)]
    functions = filter(inspect.isfunction, [*public, *methods])
    return {name for function in functions for name in inspect.signature(function).parameters}


def test_our_names_exist():
    spans = {code for row in ROWS for code in row.ours if not code.startswith("adoc ")}
    keywords = {code for code in spans if code.endswith("=")}
    assert {keyword.removesuffix("=") for keyword in keywords} - all_keywords() == set()

    assert "adoc.get_policy_execution_status" in spans
    for code in spans - keywords:
        find(parse(code))


@pytest.mark.parametrize(
    "code",
    [
        "TorchClient",
        "adoc.get_policy_status",
        "adoc.get_policy(rule_id=)",
        "adoc.get_pipeline(uid).get_pipeline_runs()",
        "adoc.execute_policy(PolicyType.QUALITY, 1)",
        "result.execution.resultStatus",
    ],
)
def test_a_name_that_we_lack_is_noticed(code):
    with pytest.raises(AttributeError):
        find(parse(code))
