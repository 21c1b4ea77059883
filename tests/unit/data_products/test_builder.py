"""Building, saving and checking a transformation, with no engine."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_api.data_products import models
from adoc_api.data_products.models.step import VARIANTS
from adoc_highlevel import InvalidInputError, Transformation, TransformationError
from tests.support.data_products import EXAMPLE, KEY, PEOPLE, PURCHASES, people, purchases

SAVED = Path(__file__).with_name("saved-0.1.json")


def steps_of(transformation):
    return transformation.to_dict()["transformations"]


def problems_of(transformation):
    return [str(problem) for problem in transformation.check().problems]


def edited(transformation, edit):
    wire = transformation.to_dict()
    edit(wire)
    return Transformation.from_dict(wire)


def test_it_gives_the_documented_json():
    assert purchases.cast({"customer_id": "integer"}, name="typed").to_dict() == {
        "config": {
            "docker_tag": "0.0.23",
            "executor_core_request": "800m",
            "executor_core_limit": "1500m",
            "executor_instances": 1,
            "executor_memory": "5120m",
            "driver_core_request": "0.3",
            "driver_core_limit": "800m",
            "driver_memory": "2048m",
        },
        "inputs": {KEY: {"input_type": "data_object", "identifier": PURCHASES, "preview_limit": 10}},
        "transformations": [
            {
                "transform": "cast",
                "input": KEY,
                "output": "typed",
                "changes": [{"column": "customer_id", "data_type": "integer", "kwargs": {}}],
            }
        ],
        "finalisers": {
            "input": "typed",
            "enable_quality": True,
            "write_config": {"mode": "overwrite"},
            "enable_profiling": True,
            "enable_classification": False,
        },
        "preview": False,
    }


def test_each_step_has_its_documented_fields():
    chain = purchases.filter("a > 0").select_expression("*").group_by("a", {"n": ("count", "a")}).select_columns("a")
    steps = steps_of(chain.join(people, {"a": "id"}, "left"))
    assert [step.pop("input") for step in steps] == [KEY, "filter_1", "expression_2", "group_3", "select_4"]
    assert steps == [
        {"transform": "filter_with_condition", "output": "filter_1", "condition": "a > 0"},
        {"transform": "select_expression", "output": "expression_2", "expressions": ["*"]},
        {
            "transform": "group_by",
            "output": "group_3",
            "group_columns": ["a"],
            "aggregations": {"n": {"agg_func": "count", "col_name": "a"}},
        },
        {"transform": "select_columns", "output": "select_4", "columns": ["a"]},
        {
            "transform": "join_rename_select",
            "output": "join_5",
            "other": people.input_keys[0],
            "join": "left",
            "conditions": [{"left": "a", "operator": "eq", "right": "id"}],
            "select_all_columns": True,
            "rename_columns": {},
        },
    ]


def test_settings_change_only_what_is_passed():
    changed = EXAMPLE.with_resources(executor_instances=4).with_finalisers(write="append", profiling=False)
    before, after = EXAMPLE.to_dict(), changed.to_dict()
    assert after["config"] == before["config"] | {"executor_instances": 4}
    assert after["finalisers"] == before["finalisers"] | {"write_config": {"mode": "append"}, "enable_profiling": False}
    preview = changed.as_preview(3).to_dict()
    assert preview["preview"] and preview["inputs"][KEY]["preview_limit"] == 3
    assert not any(value for key, value in preview["finalisers"].items() if key.startswith("enable_"))


def test_nothing_changes_a_transformation():
    wire = EXAMPLE.to_dict()
    copy = Transformation.from_dict(wire)
    wire["transformations"][-1]["columns"].clear()
    copy.to_dict()["transformations"][-1]["columns"].clear()
    copy.model.transformations.clear()
    copy.join(people, "id").as_preview(1)
    assert copy == EXAMPLE == pickle.loads(pickle.dumps(copy))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=30)
@given(st.sampled_from(["sort", "run_sql", "not_yet_invented"]), st.dictionaries(st.text("abc", min_size=1), JSON))
def test_other_transforms_and_keys_pass_through(transform, fields):
    wire = EXAMPLE.to_dict() | {"future": fields}
    wire["config"]["future"] = wire["transformations"][0]["future"] = fields
    wire["transformations"].append({"transform": transform, "input": "select_5", "output": "last", **fields})
    wire["finalisers"]["input"] = "last"
    read = Transformation.from_dict(wire)
    assert read.to_dict() == wire
    assert {problem.step for problem in read.check().problems} == {"last"}  # Unknown keys are no problem.
    assert steps_of(EXAMPLE.step(transform, name="last", **fields))[-1] == wire["transformations"][-1]


@given(
    st.lists(
        st.tuples(st.integers(0, 99), st.integers(0, 99), st.sampled_from(["a", "b", "join", "union"])), max_size=9
    )
)
def test_joined_chains_keep_their_meaning(moves):
    """However chains branch and meet, names stay unique and each frame is made as it was in its own chain."""

    def meaning(transformation):
        made = {key: key for key in transformation.input_keys}
        for step in steps_of(transformation):
            made[step["output"]] = (made[step["input"]], step.get("condition") or made[step["other"]])
        return made[transformation.model.finalisers.input]

    chains = [purchases, people]
    for first, second, move in moves:
        left, right = chains[first % len(chains)], chains[second % len(chains)]
        meets = {"join": left.join(right, "id"), "union": left.union(right)}
        chains.append(meets.get(move) or left.filter(move))
        assert meaning(chains[-1]) == (meaning(left), meaning(right) if move in meets else move)
        assert problems_of(chains[-1]) == []


def test_a_step_that_sql_may_name_is_not_renamed():
    with pytest.raises(InvalidInputError, match="give one of them another name"):
        purchases.filter("a").join(people.filter("b").step("run_sql", sql="FROM filter_1", others=[]), "id")


@pytest.mark.parametrize(
    ("transformation", "expected"),
    [
        (edited(EXAMPLE, lambda w: w["transformations"][1].update(input="cast1")), "did you mean 'cast_1'"),
        (edited(EXAMPLE, lambda w: w["transformations"][0].update(input="group_4")), "no input or earlier step"),
        (edited(EXAMPLE, lambda w: w["finalisers"].update(input="gone")), "The finalisers read 'gone'"),
        (edited(EXAMPLE, lambda w: w["finalisers"].update(input="group_4")), "select_5: nothing reads its output"),
        (EXAMPLE.filter("true", name="cast_1"), "Step cast_1: its name is already taken"),
        (EXAMPLE.step("chain_union", others=["cast_1", "gone"]), "it reads 'gone'"),
        (EXAMPLE.join(people, "id", select=[]), "either select_columns or select_all_columns"),
        (EXAMPLE.join(people, "id", "sideways"), "'sideways' is not one of inner, left"),
        (EXAMPLE.cast({"spent": "money"}), "'money' is not one of string, integer"),
        (EXAMPLE.step("filter_with_conditon", condition="true"), "did you mean 'filter_with_condition'"),
        (EXAMPLE.step("deduplicate", subsets=["a"]), "no field 'subsets' (did you mean 'subset'?)"),
        (EXAMPLE.step("custom_python", code=""), '"others" is a required property'),
        (EXAMPLE.sort({"spent": "down"}), "'down' is not one of asc, desc"),
        (EXAMPLE.cast({"spent": "decimal(50,2)"}), "'decimal(50,2)' is not one of"),
        (EXAMPLE.limit(0), "limit: 0"),
        (EXAMPLE.filter("spent > (0"), "Step filter_6: 'spent > (0' is not"),
        (EXAMPLE.group_by("spent", {"n": "sum(*)"}), "the service takes no * here"),
        (EXAMPLE.select_columns("unit price"), '"unit price" is not allowed'),
        (EXAMPLE.select_columns(), "select_6: columns"),
        (EXAMPLE.with_resources(executor_memory="4g"), 'executor_memory: "4g" is not allowed. An amount'),
        (EXAMPLE.with_resources(executor_instances=0), "executor_instances: 0"),
        (EXAMPLE.with_resources(executor_core_request="2.0"), "2.0 is above executor_core_limit, 1500m"),
        (EXAMPLE.with_resources(min_executor_instances=3, max_executor_instances=2), "3 is above max_executor"),
        (EXAMPLE.with_finalisers(write=models.WriteConfig(models.WriteMode("merge"))), "merge needs keys"),
        (Transformation.from_data_object("abc"), '"abc" is not allowed. A UUID'),
    ],
)
def test_check_names_the_one_problem(transformation, expected):
    (problem,) = problems_of(transformation)
    assert expected in problem


def test_chains_that_differ_only_in_the_order_of_a_sort_stay_apart():
    both = purchases.sort("a", "b").limit(1).union(purchases.sort("b", "a").limit(1))
    assert [list(step["sort_columns"]) for step in steps_of(both) if "sort_columns" in step] == [["a", "b"], ["b", "a"]]


def test_the_guides_own_json_gets_advice_that_works():
    text = json.dumps(purchases.cast({"customer_id": "integer"}).to_dict()).replace(KEY, "input_data_object_id")
    (problem,) = problems_of(Transformation.from_dict(json.loads(text)))
    assert f"The input 'input_data_object_id' must be named after its id: write {KEY!r} in its place" in problem
    assert Transformation.from_dict(json.loads(text.replace("input_data_object_id", KEY))).check().ok


@pytest.mark.parametrize(
    "fields",
    [
        {"transform": "limit_rows", "n": 5},
        {"transform": "replace", "changes": {"a": "b"}},
        {"transform": "custom_python", "code": "pass"},
        {"transform": "deduplicate", "subset": None},
        {"transform": "sort", "sort_columns": ["a"]},
    ],
)
def test_a_saved_step_opens_whole_even_if_its_model_cannot_hold_it(fields):
    wire = json.loads(SAVED.read_bytes())
    wire["transformations"].append({"input": "join_6", "output": "last", **fields})
    assert Transformation.from_dict(wire).to_dict() == wire


def test_all_37_transforms_are_held_to_their_fields():
    assert len(VARIANTS) == 37
    needing_no_field = {transform for transform in VARIANTS if purchases.step(transform).check().ok}
    assert needing_no_field == {"deduplicate", "coalesce_partitions"}


def test_a_report_is_false_with_problems_and_can_raise():
    assert EXAMPLE.check() and purchases.check() and Transformation.from_data_object(PEOPLE.upper()).check()
    report = EXAMPLE.filter("true", name="Red\x1b[31m").check()
    assert not report and "\x1b" not in str(report) and json.dumps(report.to_dict())
    with pytest.raises(TransformationError) as caught:
        report.raise_for_problems()
    assert pickle.loads(pickle.dumps(caught.value)).report == report
    with pytest.raises(InvalidInputError, match="needs a file or schema for each input"):
        EXAMPLE.check(schema={"a": "INTEGER"})


@given(st.data(), JSON)
def test_any_damage_is_an_error_or_a_problem_and_never_a_crash(data, junk):
    parent = wire = json.loads(SAVED.read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        parent = parent[key]
    parent[key] = junk
    try:
        assert str(Transformation.from_dict(wire).check())
    except InvalidInputError as error:
        assert "not a transformation builder" in str(error)


def test_a_saved_file_opens_and_saves_as_it_was(tmp_path):
    Transformation.load(SAVED).save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(SAVED.read_bytes())
    assert [path.name for path in tmp_path.iterdir()] == ["again.json"]
    (tmp_path / "windows.json").write_text(SAVED.read_text(), encoding="utf-16", newline="\r\n")
    assert Transformation.load(tmp_path / "windows.json") == Transformation.load(SAVED)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "line 1"), ("[1]", "not a transformation"), ("{}", "config is missing"), (" " * 2**24, "larger than 10 MB")],
    ids=["cut off", "a list", "empty", "huge"],
)
def test_a_bad_file_is_named(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(InvalidInputError, match=f"bad.json.*{cause}"):
        Transformation.load(tmp_path / "bad.json")


def test_only_the_engine_needs_the_extra():
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["pyspark", "pysail", "duckdb", "pyarrow"]))
from adoc_highlevel import AdocClient
assert not [name for name in sys.modules if "transforms" in name or "data_products" in name]
from adoc_highlevel import DataProductClient, MissingExtraError, Transformation
chain = Transformation.from_data_object({PURCHASES!r}).filter("a > 0")
assert chain.check() and not chain.filter("a > (0").check()
try:
    chain.preview("a.csv")
except MissingExtraError as error:
    print(error)
"""
    assert 'pip install ".[preview]"' in subprocess.check_output([sys.executable, "-c", script], text=True)
