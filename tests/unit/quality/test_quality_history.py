import json
import re
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_highlevel import QualityHistory
from adoc_highlevel.quality.trend import trend_line
from tests.support.history import daily

SCORES = st.lists(st.sampled_from([100, None]) | st.floats(0, 100), min_size=1, max_size=40)


def test_the_text_says_what_failed_and_where_the_score_went():
    assert str(daily([100, None, 90, 94], "orders")).splitlines() == [
        "orders: 3 of 4 executions failed. The score went from 100 to 94, and its lowest was 90.",
        "█·▁▃",
        "2026-12-02  NO_ROWS  It read 0 rows",
        "2026-12-03  ERRORED  orders rule",
        "2026-12-04  ERRORED  orders rule",
    ]


def test_a_score_that_the_server_rounded_up_is_not_shown_as_100():
    [entry] = daily([100])
    history = QualityHistory("orders", [attrs.evolve(entry, check=attrs.evolve(entry.check, failed_rows=1))])
    assert history.to_pandas().score[0] == history.to_dict()["entries"][0]["score"] == 99.9999
    assert "below 100" in str(history) and "█" not in str(history) and "<td>100<" not in history.to_html()


@settings(max_examples=40)
@given(SCORES, st.integers(1, 50))
def test_a_short_trend_line_hides_no_failure(scores, width):
    marks = trend_line(daily(scores), width)
    assert len(marks) == min(width, len(scores))
    assert all(mark.passed for mark in marks) == all(score == 100 for score in scores)
    assert any(mark.character not in "█·" for mark in marks) == any(score not in (100, None) for score in scores)


@settings(max_examples=40)
@given(SCORES)
def test_every_score_lies_inside_the_chart(scores):
    chart = ElementTree.fromstring(re.search("<svg.*</svg>", daily(scores).to_html(), re.DOTALL)[0])
    heights = [float(dot.get("cy")) for dot in chart.iterfind(".//{*}circle")]
    assert len(heights) == sum(score is not None for score in scores) and all(14 <= y <= 220 for y in heights)


def test_names_stay_text():
    history = daily([100, 50], '</title><script>"\x1b')
    for page in (history.to_html(), history._repr_html_()):
        assert "<script" not in page and "&lt;/title&gt;&lt;script&gt;&quot;\\x1b" in page
    assert "\x1b" not in str(history)


@pytest.mark.parametrize("rules", [False, True])
def test_an_empty_history_keeps_its_columns(rules):
    empty = daily([])
    assert list(empty.to_pandas(rules=rules)) == list(daily([90]).to_pandas(rules=rules))
    assert str(empty) == "orders-quality: No executions." and "No executions." in empty.to_html()


def test_rows_and_json():
    history = daily([100, 90])
    assert history.to_pandas(rules=True)[["slice", "passed"]].values.tolist() == [
        ["2026-12-01", True],
        ["2026-12-02", False],
    ]
    entry = json.loads(json.dumps(history.to_dict()))["entries"][1]
    assert (entry["failed_rows"], entry["failed_rules"]) == (1000, ["orders-quality rule"])
