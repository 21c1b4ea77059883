"""All 74 ADOC operations are in the specs, the generated client and the sandbox."""

import importlib
import re
from pathlib import Path

import pytest
import yaml
from openapi_spec_validator import validate

from adoc_sandbox import Sandbox
from tests.support.contract import bundled_spec, operations_of

SPECS = Path(__file__).parents[2] / "openapi"
COUNTS = {"pipeline": 16, "catalog": 54, "tags": 3, "admin": 1}


def written_operations(service):
    files = [*SPECS.glob(f"{service}.yaml"), *SPECS.glob(f"{service}/*.yaml")]
    return [name for file in files for name in operations_of(yaml.safe_load(file.read_text(encoding="utf-8")))]


def test_74_of_74():
    found = 0
    for service, count in COUNTS.items():
        written = written_operations(service)
        assert len(written) == count
        assert sorted(written) == sorted(operations_of(bundled_spec(service))) == sorted(Sandbox.operations(service))

        package = importlib.import_module(f"adoc_api.{service}")
        for name in written:
            endpoint = getattr(package, re.sub("[A-Z]", r"_\g<0>", name).lower())
            found += callable(endpoint.sync) and callable(endpoint.asyncio)
    assert found == 74


@pytest.mark.parametrize("service", COUNTS)
def test_the_spec_is_valid_and_its_links_lead_somewhere(service):
    document = bundled_spec(service)
    validate(document)
    operations = operations_of(document)
    for operation in operations.values():
        for link in operation["responses"]["200"].get("links", {}).values():
            assert link["operationId"] in operations


def test_the_manual_names_the_operations_that_rest_on_the_2021_sdk():
    marked = {
        name
        for service in COUNTS
        for name, operation in operations_of(bundled_spec(service)).items()
        if operation.get("x-evidence") == "torch-sdk-2021"
    }
    manual = (SPECS.parent / "docs" / "evidence.md").read_text(encoding="utf-8")
    section = manual.partition("## Operations known only from 2021")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) == marked
