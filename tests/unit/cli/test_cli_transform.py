import json

import pytest

from adoc_highlevel.data_products import Transformation
from adoc_sandbox import data_products
from tests.support.cli import adoc

TOTALS = {"spent": ("sum", "amount"), "orders": ("count", "amount")}
SPEND = Transformation.from_data_object(data_products.ORDERS).group_by("customer_id", TOTALS, name="totals")


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "day=1").mkdir()
    (tmp_path / "day=1/orders.csv").write_text("customer_id,amount\n1,2.5\n1,4\n")
    SPEND.save("spend.json")
    SPEND.cast({"spent": "decimal"}).save("fitting.json")


def test_check_needs_no_engine_for_names(tmp_path):
    assert adoc("transform", "check", "spend.json") == (0, "No problems found\n", "")
    broken = SPEND.to_dict()
    broken["transformations"][0]["input"] = "nowhere"
    (tmp_path / "broken.json").write_text(json.dumps(broken))
    for command in (["check"], ["preview", "--input", "day=1/orders.csv"]):
        result = adoc("transform", *command, "broken.json", "--json")
        assert result.status == 1 and "nowhere" in result.json["problems"][0]["message"]


def test_check_compares_with_a_schema(tmp_path):
    (tmp_path / "schema.json").write_text('{"customer_id": "bigint", "spent": "decimal", "orders": "bigint"}')
    against = ["--input", "day=1/orders.csv", "--schema", "schema.json"]
    result = adoc("transform", "check", "spend.json", *against)
    assert result.status == 1 and "Step totals: the column 'spent' is double" in result.out
    assert adoc("transform", "check", "fitting.json", *against).status == 0


def test_preview_prints_rows():
    row = {"customer_id": 1, "spent": 6.5, "orders": 2}
    assert adoc("transform", "preview", "spend.json", "--input", "day=1/orders.csv", "--json").json["rows"] == [row]
    named = adoc("transform", "preview", "spend.json", "--input", f"{data_products.ORDERS}=day=1/orders.csv")
    assert named.rows == [{name: str(value) for name, value in row.items()}]


def test_preview_shows_its_notes_beside_the_rows():
    shown = adoc("transform", "preview", "fitting.json", "--input", "day=1/orders.csv")
    warning, note = shown.err.splitlines()
    assert warning.startswith("warning: ") and "6.5" not in warning
    assert note.startswith("note: ") and note.endswith("such as 6.5 to 7")


def test_what_cannot_be_checked_is_no_failure():
    SPEND.step("to_json", column="spent").save("opaque.json")
    checked = adoc("transform", "check", "opaque.json", "--input", "day=1/orders.csv")
    assert checked.status == 0 and "in what could be checked" in checked.out and "Not checked: Step" in checked.err
    previewed = adoc("transform", "preview", "opaque.json", "--input", "day=1/orders.csv")
    assert previewed.status == 3 and "cannot be previewed locally" in previewed.error


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "missing.json"], "missing.json"),
        (["check", "day=1/orders.csv"], "JSON"),
        (["check", "spend.json", "--input", "day=1/orders.csv", "--schema", "day=1/orders.csv"], "--schema"),
        (["preview", "spend.json"], "--input"),
        (["preview", "spend.json", "--input", "missing.csv"], "missing.csv"),
        (["preview", "spend.json", "--input", "a=1", "--input", "a=2"], "KEY=PATH"),
        (["submit", "spend.json", data_products.CUSTOMER_SPEND], "DATA_PRODUCTS_URL"),
    ],
)
def test_wrong_usage(arguments, words):
    result = adoc("transform", *arguments)
    assert result.status == 2 and words in result.error


def test_the_service_checks_runs_and_fails(box, monkeypatch):
    for name, value in data_products.environ(box).items():
        monkeypatch.setenv(name, value)
    assert adoc("transform", "check", "spend.json", "--product", data_products.CUSTOMER_SPEND).status == 1
    done = adoc("transform", "submit", "fitting.json", data_products.CUSTOMER_SPEND)
    assert done.status == 0 and done.out.endswith("is COMPLETED\n")
    failed = adoc("transform", "submit", "spend.json", data_products.CUSTOMER_SPEND, "--json")
    assert (failed.status, failed.json["status"]) == (1, "FAILED")
    assert failed.json["log_tail"] and "spent" in str(failed.json["validations"])
