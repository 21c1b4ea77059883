"""Each ADOC operation, with or without a sandbox handler, on requests and replies drawn from its schemas.

The generated endpoint must send what it was given, in a form that the spec accepts, and read the whole reply.
"""

import asyncio
import importlib
import inspect
import re
import typing
from random import Random

import attrs
import httpx
import pytest

from adoc_api import Client
from adoc_sandbox.routing import router
from adoc_sandbox.service import Request
from generator.specs import resolve
from tests.support.contract import ADOC_SERVICES, EFFORT, SEED
from tests.support.samples import draw

OPERATIONS = [operation for operation in router().operations.values() if operation.service in ADOC_SERVICES]


@pytest.fixture(scope="module")
def runner():
    with asyncio.Runner() as runner:
        yield runner


class Example:
    """One request and its reply. `optional` is the chance that each optional part is present."""

    def __init__(self, operation, random, optional):
        document = operation.document

        def value_of(holder):
            content = resolve(document, holder).get("content", {})
            return next((draw(document, one["schema"], random, optional=optional) for one in content.values()), None)

        self.parameters = {"path": {}, "query": {}}
        for parameter in (resolve(document, one) for one in operation.spec["parameters"]):
            if parameter.get("required") or random.random() < optional:
                self.parameters[parameter["in"]][parameter["name"]] = draw(document, parameter["schema"], random)
        self.body = value_of(operation.spec.get("requestBody", {}))
        self.reply = value_of(operation.spec["responses"][str(operation.contract.status)])

    def keywords_for(self, function):
        names = {letters(name): name for name in inspect.signature(function).parameters}
        keywords = {names[letters(key)]: value for place in self.parameters.values() for key, value in place.items()}
        if self.body is not None:
            kind = typing.get_type_hints(function)["body"]
            keywords["body"] = kind.from_dict(self.body) if attrs.has(kind) else self.body
            assert unknown_fields(keywords["body"]) == []
        return keywords


def letters(name):
    """What a name keeps between camel case and snake case."""
    return re.sub("[^a-z0-9]", "", name.lower())


def unknown_fields(value):
    """The keys that a model, or one inside it, had no field for."""
    if isinstance(value, list | dict):
        return [key for item in (value.values() if isinstance(value, dict) else value) for key in unknown_fields(item)]
    if not attrs.has(type(value)):
        return []
    return [*value.additional_properties, *unknown_fields(list(attrs.astuple(value, recurse=False)))]


def wire_form(value):
    if isinstance(value, list):
        return [wire_form(item) for item in value]
    return value.to_dict() if attrs.has(type(value)) else value


def check(operation, example, call):
    """`call(client)` uses the endpoint once."""
    sent = []

    def answer(request):
        sent.append(request)
        return httpx.Response(operation.contract.status, json=example.reply)

    reply = call(Client("http://127.0.0.1", transport=httpx.MockTransport(answer)))

    [request] = sent
    raw_path, _, query = request.url.raw_path.decode().partition("?")
    matched, path = router().match(request.method, raw_path, "")
    assert matched.id == operation.id
    arrived = Request(dict(request.headers))
    operation.contract.read(arrived, path, query, request.read())
    assert {"path": arrived.path, "query": arrived.query} == example.parameters
    assert arrived.body == example.body
    assert wire_form(reply) == example.reply
    assert unknown_fields(reply) == []


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.id)
def test_the_endpoint_sends_and_reads_what_its_schemas_allow(operation, runner):
    endpoint = getattr(importlib.import_module(f"adoc_api.{operation.service}"), operation.handler_name)
    random = Random(f"{SEED} {operation.id}")
    for optional in (0, 1, *[0.5] * EFFORT):
        example = Example(operation, random, optional)
        keywords = example.keywords_for(endpoint.sync)
        check(operation, example, lambda client, given=keywords: endpoint.sync(client=client, **given))
        check(operation, example, lambda client, given=keywords: runner.run(endpoint.asyncio(client=client, **given)))
