import enum
import json
import time
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import PurePosixPath
from uuid import UUID

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_highlevel._core.jsonable import jsonable


class Colour(enum.Enum):
    RED = "red"


class Broken:
    def __str__(self):
        raise RuntimeError


@dataclass
class Login:
    user: str
    password: str = field(repr=False)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (date(2027, 1, 2), "2027-01-02"),
        (datetime(2027, 1, 2, 3, tzinfo=UTC), "2027-01-02T03:00:00+00:00"),
        (timedelta(minutes=1), 60.0),
        (Decimal("0.10"), "0.10"),
        (UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        ({10, 9, "a"}, [9, 10, "a"]),
        (b"ok\xff", "ok\\xff"),
        ([float("nan"), float("inf"), float("-inf")], [None, "Infinity", "-Infinity"]),
        (2**70, str(2**70)),
        ("\udc80", "\\udc80"),
        ({1: 2, date(2027, 1, 2): (3,)}, {"1": 2, "2027-01-02": [3]}),
        (Colour.RED, "red"),
        (PurePosixPath("/a/b"), "/a/b"),
        (Login("etl", "hidden"), {"user": "etl"}),
        (Broken(), "<unprintable Broken>"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values(value, expected):
    assert jsonable(value) == expected


def test_numpy_and_pandas():
    import numpy as np
    import pandas as pd

    assert jsonable([np.int64(3), np.float32(0.5), np.bool_(True), np.str_("a")]) == [3, 0.5, True, "a"]
    assert jsonable([pd.NaT, pd.NA, np.float64("nan"), np.datetime64("NaT", "s")]) == [None] * 4
    assert jsonable(np.arange(4).reshape(2, 2)) == [[0, 1], [2, 3]]
    assert jsonable(np.datetime64("2027-01-02T03:00:00", "ns")).startswith("2027-01-02T03:00:00")
    assert jsonable(pd.Timestamp("2027-01-02", tz="UTC")) == "2027-01-02T00:00:00+00:00"
    assert jsonable(pd.DataFrame({"a": [1.0, None]})) == [{"a": 1.0}, {"a": None}]
    assert jsonable(pd.Series({"a": 1})) == {"a": 1}
    with pytest.raises(ValueError, match="larger than"):
        jsonable(np.broadcast_to(0, (10**6, 10**6)))


def test_a_naive_time_is_local(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "IST-5:30")
        time.tzset()
        found = jsonable([datetime(2027, 1, 2), datetime.max])
    time.tzset()
    assert found == ["2027-01-02T00:00:00+05:30", "9999-12-31T23:59:59.999999+05:30"]


def test_a_cycle_is_cut_but_a_repeat_is_kept():
    shared = [1]
    value = {"a": shared, "b": shared}
    value["self"] = value
    assert jsonable(value) == {"a": [1], "b": [1], "self": "<cycle>"}


def test_limits():
    deep, wide = [], []
    for _ in range(10_000):
        deep = [deep]
    for _ in range(30):
        wide = [wide] * 10
    with pytest.raises(ValueError, match="levels deep"):
        jsonable(deep)
    for value in (wide, "x" * 2_000_000, range(10**12)):
        with pytest.raises(ValueError, match="larger than"):
            jsonable(value)


leaves = (
    st.none() | st.integers() | st.floats() | st.text(st.characters()) | st.binary() | st.decimals() | st.datetimes()
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(st.integers() | st.text(), inner)))
def test_the_result_is_always_strict_json(value):
    result = jsonable(value)
    assert orjson.loads(json.dumps(result, allow_nan=False)) == orjson.loads(orjson.dumps(result)) == result
