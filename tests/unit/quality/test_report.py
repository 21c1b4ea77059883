import json
import pickle
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import Check, QualityError, QualityReport, RuleOutcome


def report_with(text, passed=False):
    rule = RuleOutcome(
        name=text, status=text, passed=False, message=text, rows=8, failed_rows=3, metrics={"x": float("nan")}
    )
    return QualityReport([Check(name=text, status=text, passed=passed, reason=text, rules=[rule], notes=[text])])


def tags_in(page):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(page)
    return tags


@given(st.text(min_size=1) | st.sampled_from(["<script>", "]]>", "\x1b[2J", "a\nb", '"><b>', "\uffff"]))
def test_any_text_stays_text_in_every_format(text):
    report, plain = report_with(text), report_with("plain")
    assert len(str(report).splitlines()) == len(str(plain).splitlines())
    assert str(report).replace("\n", "").isprintable()
    assert json.loads(report.to_json(), parse_constant=pytest.fail)["checks"][0]["rules"][0]["name"] == text
    assert len(ElementTree.fromstring(report.to_junit()).findall("testsuite/testcase/failure")) == 2
    assert tags_in(report._repr_html_()) == tags_in(plain._repr_html_())


def test_junit_fails_only_what_the_gate_failed():
    assert ElementTree.fromstring(report_with("warned", passed=True).to_junit()).findall(".//failure") == []


def test_an_empty_report_has_not_passed():
    with pytest.raises(QualityError, match="0 of 0"):
        QualityReport([]).require_pass()


def test_the_error_carries_its_report_through_pickle():
    error = pickle.loads(pickle.dumps(QualityError(report_with("orders"))))
    assert error.report.checks[0].rules[0].failed_rows == 3
    assert "3 of 8 rows failed" in str(error)


@pytest.mark.parametrize(
    ("score", "failed_rows", "shown"),
    [(99.99998, 1, "99.9999"), (100.0, 1, "below 100"), (100.0, 0, "100"), (91.25, 7, "91.25")],
)
def test_only_perfect_data_scores_100(score, failed_rows, shown):
    check = Check(name="p", status="DONE", passed=False, score=score, rows=5_000_001, failed_rows=failed_rows)
    assert f"score {shown}, " in str(QualityReport([check]))


def test_a_failing_report_leads_with_its_failures():
    report = QualityReport([*report_with("good", passed=True).checks, *report_with("bad").checks])
    for text in (str(report), report.to_junit(), report._repr_html_()):
        assert text.index("bad") < text.index("good")
    assert [check.name for check in report.checks] == ["good", "bad"]
