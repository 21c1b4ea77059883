"""Reading and rewriting the YAML text."""

from decimal import Decimal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_highlevel import PolicyFileError
from adoc_highlevel.policies.files.document import read_policy_file
from adoc_highlevel.policies.files.yaml_editing import edited
from adoc_highlevel.policies.files.yaml_file import parse_yaml

WORDS = ["NO", "007", "1e3", "1:30", "2027-01-01", "null", "", " a", "a: b", "#", "<<", "=", "- a", "\n", "\x85", "é"]
TEXT = st.sampled_from(WORDS) | st.text(st.characters(codec="utf-8"), max_size=5)
KEYS = st.sampled_from(["asset", "rules", "range", "tags", "a b", "NO", "1"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(KEYS, VALUES, min_size=1, max_size=4)


@settings(max_examples=60)
@given(DOCUMENTS, DOCUMENTS)
def test_any_document_can_be_edited_into_any_other(old, new):
    text = edited("# first\n", old) + "# last\n"
    assert parse_yaml(text) == yaml.safe_load(text) == old
    result = edited(text, old | new)
    assert parse_yaml(result) == old | new
    assert result.startswith("# first\n") and result.endswith("# last\n")
    assert parse_yaml(edited(text, new)) == new


def test_other_layouts_are_kept():
    text = (
        "---\npolicies:\n    a: &base\n        rules:\n        - x  # one\n        - y\n"
        "        note: >\n          long\n\n    # b\n    b: *base\n    c:\n        <<: *base\n"
    )
    document = parse_yaml(text)
    document["policies"]["c"] = document["policies"]["c"] | {"rules": ["z"]}
    assert edited(text, document) == text + "        rules:\n          - z\n"


def test_numbers_keep_their_digits():
    document = {"a": Decimal("123456789012345678.91"), "b": 0.1, "c": 2**70}
    assert parse_yaml(edited("", document)) == document


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"a: " + b"[" * 100_000, "not valid YAML", id="deep"),
        pytest.param(b"#" * (50 * 2**20 + 1), "larger than 50 MB", id="large"),
        ("policies: {}".encode("utf-16"), "not UTF-8 text"),
        (b"policies: !!python/object:os.system {}", "not valid YAML"),
        (b"version: 1\n---\nversion: 1\n", "line 2: not valid YAML"),
        (b"policies:\n\ta: 1\n", "line 2: not valid YAML.*not tabs"),
        ("version:\u00a01\npolicies: {}\n".encode(), "line 2: not valid YAML.*no-break space"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, content, cause):
    (tmp_path / "p.yaml").write_bytes(content)
    with pytest.raises(PolicyFileError, match=rf"p\.yaml: .*{cause}"):
        read_policy_file(tmp_path / "p.yaml")


def test_aliases_cannot_blow_up_a_wire_form(tmp_path):
    levels = "".join(f"  l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(12))
    policy = "policies:\n  p: {asset: a.b, rules: [unique: a], wire: {x: *l12}}\n"
    (tmp_path / "p.yaml").write_text(f"glue:\n  l0: &l0 [1]\n{levels}{policy}")
    with pytest.raises(PolicyFileError, match="wire: more than 100,000 values"):
        read_policy_file(tmp_path / "p.yaml")
