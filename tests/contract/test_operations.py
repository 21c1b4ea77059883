"""The ADOC specs are valid, and each of their operations is generated and says how we know of it."""

import re

import pytest
import yaml
from openapi_spec_validator import validate

from tests.support.contract import ADOC_SERVICES, SPECS, bundled_spec, operations_of

# Where an operation is known from.
EVIDENCE = {
    "published",  # the vendor's OpenAPI documents
    "sdk",  # its current SDKs
    "published-and-sdk",
    "scripts",  # public tools that its staff wrote
    "guides",  # its manual
    "torch-sdk-2021",
}


def written_operations(service):
    files = [*SPECS.glob(f"{service}.yaml"), *SPECS.glob(f"{service}/*.yaml")]
    return [name for file in files for name in operations_of(yaml.safe_load(file.read_text(encoding="utf-8")))]


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_every_written_operation_is_bundled(service):
    assert sorted(written_operations(service)) == sorted(operations_of(bundled_spec(service)))


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_the_spec_is_valid_and_its_links_lead_somewhere(service):
    document = bundled_spec(service)
    validate(document)
    operations = operations_of(document)
    for operation in operations.values():
        for response in operation["responses"].values():
            assert {link["operationId"] for link in response.get("links", {}).values()} <= operations.keys()


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_every_operation_says_where_it_is_known_from(service):
    operations = operations_of(bundled_spec(service))
    assert [name for name, operation in operations.items() if operation.get("x-evidence") not in EVIDENCE] == []


def test_the_manual_names_the_operations_that_rest_on_the_2021_sdk():
    marked = {
        name
        for service in ADOC_SERVICES
        for name, operation in operations_of(bundled_spec(service)).items()
        if operation.get("x-evidence") == "torch-sdk-2021"
    }
    manual = (SPECS.parent / "docs" / "evidence.md").read_text(encoding="utf-8")
    section = manual.partition("## Operations known only from 2021")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) == marked
