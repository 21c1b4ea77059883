import gc
import subprocess
import sys

import pytest

from adoc_highlevel import AdocError, QualityError, bounds_id_marker_config
from adoc_highlevel.policies.files.errors import PolicyFileError
from adoc_sandbox import Sandbox
from adoc_sandbox.config import load_config

START = "datasources:\n  lake: ./data\npolicies:\n  p:\n    asset: lake.sales.orders\n"


@pytest.fixture
def load(tmp_path):
    (tmp_path / "data/sales").mkdir(parents=True)
    (tmp_path / "data/sales/orders.csv").write_text("id,country\n1,NO\n")

    def write(text):
        (tmp_path / "box.yaml").write_text(text)
        return load_config(tmp_path / "box.yaml")

    return write


def test_a_file_is_read_as_people_mean_it(load):
    config = load(
        START + "    warning: 90\n    rules:\n      - allowed_values: {column: country, values: [NO, 007, 1:30, 2]}\n"
        "        success: 95\nglue: {rulesets: [a]}\n"
    )
    (rule,) = config.policies["p"].rules
    assert rule.options["values"] == ["NO", "007", "1:30", 2]
    assert (rule.thresholds.success, rule.thresholds.warning) == (95, 90)
    assert (list(config.assets()), config.glue, config.data_products) == (
        ["lake.sales.orders"],
        {"rulesets": ["a"]},
        None,
    )


def test_a_folder_is_a_datasource(load, tmp_path):
    assert list(load_config(tmp_path / "data").assets()) == ["data.sales.orders"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected keys and values"),
        ("version: 2\nnew_key: 1", "version: this release reads format 1, not 2"),
        ("polices: {}", "unknown key 'polices'; did you mean 'policies'"),
        ("a: [", "line 1: not valid YAML"),
        ("datasources: {lake: ./nowhere}", "datasources.lake: .*nowhere is not a folder"),
        (START + "    rules: [unique: id]\n    rules: []", "line 7: the key 'rules' is given twice"),
        (START, "policies.p: 'rules' is missing"),
        (START + "    rules: []", "rules: expected a list of one or more"),
        (START.replace("lake.", "lak.") + "    rules: [unique: id]", "unknown datasource 'lak'; did you mean 'lake'"),
        (START + "    rules: [same_count]\n    compare_to: dwh.orders", "unknown datasource 'dwh'"),
        (START.replace(".sales.orders", "") + "    rules: [unique: id]", "asset 'lake' names no table"),
        (START + "    rules: [unique: id, not_nul: id]", "rule 2: unknown rule 'not_nul'"),
        (START + "    rules: [{unique: id, not_null: id}]", "expected one rule, found unique and not_null"),
        (START + "    rules: [unique: idd]", "rule 1: orders.csv: unknown column 'idd'"),
        (START + "    rules: [unique: id]\n    incremental: day", "incremental: .*unknown column 'day'"),
        (START + "    rules: [unique: id]\n    success: 90\n    warning: 95", "warning: 95 is not between 0 and 90"),
        (START + "    rules: [unique: id]\n    success: 0.95", "success: scores are in percent, so write 95 "),
        (START + "    rules: [{unique: id, warning: 1}]", "rule 1: warning: .* write 100 "),
        (START + "    rules: [sql: SELECT true]", "rule 1: .* only a condition that good rows meet"),
        (START + "    rules: [unique: id]\n    filter: nope > 1", "filter: .*nope"),
        (START + "    rules: [unique: id]\n    variables: {a: 1}", r"no filter or sql rule uses \$a"),
        (START + "    rules: [range: {column: id, minimum: 0}]", "range: unknown key 'minimum'"),
        (START + "    rules: [range: {column: id}]", "give min, max or both"),
        (START + "    rules: [range: {column: id, min: 2, max: 1}]", "min is above max"),
        (START + "    rules: [pattern: {column: id, regex: '('}]", r"rule 1: .*missing \)"),
        (START + "    rules: [sql: id >]", "rule 1: .*syntax error"),
        (START + "    rules: [same_count]", "need 'compare_to'"),
        (START + "    rules: [freshness: {within: 3}]", "within: expected a time like"),
    ],
)
def test_errors_name_the_file_the_key_and_the_cause(load, text, message):
    with pytest.raises(PolicyFileError, match=rf"box\.yaml: .*{message}"):
        load(text)


@pytest.mark.parametrize("marker", [None, bounds_id_marker_config(id_column_name="id", from_id=1, to_id=9)])
def test_a_policy_runs_once_the_job_has_created_its_table(tmp_path, marker):
    policies = {"p": {"asset": "lake.sales.orders", "rules": [{"unique": "id"}]}}
    with Sandbox({"datasources": {"lake": tmp_path}, "policies": policies}) as box, box.client() as adoc:
        with pytest.raises(AdocError, match=r"unknown asset 'lake\.sales\.orders'"):
            adoc.gate("p", marker=marker)
        (tmp_path / "sales").mkdir()
        (tmp_path / "sales/orders.csv").write_text("id\n1\n2\n")
        assert adoc.gate("p", marker=marker).checks[0].rows == 2
        (tmp_path / "sales/orders.csv").write_text("id\n1\n1\n2\n")
        with pytest.raises(QualityError):
            adoc.gate("p", marker=marker)


def test_a_data_file_is_no_config(tmp_path):
    (path := tmp_path / "orders.csv").write_text("id\n1\n")
    with pytest.raises(PolicyFileError, match="give the folder that holds it"):
        load_config(path)


def test_the_shop_cleans_up_after_itself():
    config = load_config()
    folder = config.datasources["lake"]
    assert list(config.assets()) == ["lake.sales.customers", "lake.sales.orders", "warehouse.sales.orders"]
    del config
    gc.collect()
    assert not folder.exists()


def test_a_sandbox_that_runs_no_policy_does_not_import_duckdb():
    script = "import sys, adoc_sandbox\nwith adoc_sandbox.Sandbox(): print('duckdb' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
