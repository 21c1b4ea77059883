"""`check`, the Python form of `adoc check`."""

import asyncio

import pyarrow.parquet
import pytest

from adoc_highlevel import InvalidInputError, PolicyFileError, QualityError, WaitTimeout
from adoc_sandbox.checking import check, check_async


@pytest.fixture
def write(tmp_path):
    (tmp_path / "t.csv").write_text("id,secret\n1,hunter2\n2,\n3,x\n4,x\n")

    def with_policies(text):
        (tmp_path / "p.yaml").write_text(f"datasources: {{d: .}}\npolicies:\n  {text}\n")
        return tmp_path / "p.yaml"

    return with_policies


def test_rows_are_only_in_the_samples_and_the_file(write, tmp_path):
    file = write("p: {asset: d.t, rules: [allowed_values: {column: secret, values: [x]}, not_null: secret]}")
    with pytest.raises(QualityError) as raised:
        check(file, failed_rows=tmp_path / "out/failed.parquet")
    report = raised.value.report
    assert [sample.rows for sample in report.samples["p"]] == [
        [{"id": "1", "secret": "hunter2"}],
        [{"id": "2", "secret": None}],
    ]
    assert pyarrow.parquet.read_table(tmp_path / "out/failed.parquet").num_rows == report.failed_rows_written == 2
    assert (
        "hunter2"
        not in f"{raised.value!r} {report!r} {report} {report.to_json()} {report.to_junit()} {report._repr_html_()}"
    )


def test_a_pass_returns_the_report_and_empties_the_file(write, tmp_path):
    file = write("p: {asset: d.t, rules: [unique: id]}\n  off: {asset: d.t, enabled: false, rules: [unique: secret]}")
    (tmp_path / "_failed.csv").write_text("from an earlier run\n")
    report = asyncio.run(check_async(file, failed_rows=tmp_path / "_failed.csv"))
    assert ([each.name for each in report.checks], report.failed_rows_written) == (["p"], 0)
    assert "earlier" not in (tmp_path / "_failed.csv").read_text()
    with pytest.raises(QualityError):
        check(file, "off")


def test_a_warning_and_a_weighted_score(write):
    file = write("p: {asset: d.t, scoring: weighted, success: 90, warning: 80, rules: [unique: id, not_null: secret]}")
    assert [(each.status, each.score) for each in check(file).checks] == [("WARNING", 87.5)]
    with pytest.raises(QualityError, match="A warning counts as a failure"):
        check(file, fail_on_warning=True)


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("p: {asset: d.nope, rules: [unique: id]}", "policies.p: unknown asset 'd.nope'"),
        ("p: {asset: e.t, rules: [unique: id]}", "policies.p: asset 'e.t': unknown datasource 'e'"),
        ("p: {asset: d.t, rules: [unique: id, unique: idd]}", "policies.p: rule 2: t.csv: unknown column 'idd'"),
        ("p: {asset: d.t, rules: [sql: id > $n]}", "policies.p: no value for the variable 'n'"),
        ("p: {asset: d.t, enabled: false, rules: [unique: id]}", "it has no policies that are enabled"),
    ],
)
def test_a_mistake_names_the_file_the_policy_and_the_cause(write, policy, cause):
    with pytest.raises(PolicyFileError, match=rf"p\.yaml: {cause}"):
        check(write(policy))


@pytest.mark.parametrize(("name", "cause"), [("t.csv", "into the table 'd.t'"), ("out.xlsx", "must end in")])
def test_the_failed_rows_never_replace_the_data(write, tmp_path, name, cause):
    with pytest.raises(InvalidInputError, match=cause):
        check(write("p: {asset: d.t, rules: [unique: secret]}"), failed_rows=tmp_path / name)
    assert (tmp_path / "t.csv").read_text().startswith("id,secret\n1,")


def test_a_long_query_is_stopped_at_the_timeout(write):
    file = write("p: {asset: d.t, rules: [sql: '(SELECT max(hash(range)) FROM range(1000000000000)) > 0']}")
    with pytest.raises(WaitTimeout, match=r"within 0\.1 s"):
        check(file, timeout=0.1)
