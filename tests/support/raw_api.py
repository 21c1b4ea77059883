"""Plain HTTP to a sandbox, so that its own tests do not depend on the client."""

import json
import time
from functools import cache
from urllib.parse import quote

import httpx
import jsonschema_rs

from adoc_sandbox.routing import router


class RawApi:
    """`api.get_run(runId=5)` or `api.create_run(body, pipelineId=1)` gives the reply's JSON, checked against the spec.

    With `status=404` it expects that error, and gives its message.
    """

    def __init__(self, box, verify=False):
        self.box = box
        keys = {"accessKey": box.access_key, "secretKey": box.secret_key}
        self.http = httpx.Client(base_url=box.url, headers=keys, verify=verify, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def __getattr__(self, name):
        operation = router().named(name)

        def call(body=None, /, *, status=200, **parameters):
            path = operation.path.format(**{key: quote(str(parameters.pop(key)), "") for key in operation.path_names})
            url = operation.document["servers"][0]["url"].format(url="") + path
            content = {"files": {"request": (None, json.dumps(body))}} if "/connections" in path else {"json": body}
            reply = self.http.request(operation.method, url, params=parameters, **content)
            assert reply.status_code == status, reply.text
            if status != 200:
                error = reply.json() if operation.service == "tags" else reply.json()["errors"][0]
                return error["message"]
            if reply.content:
                _reply_validator(operation.id).validate(reply.json())
                return reply.json()
            return None

        return call


@cache
def _reply_validator(operation_id):
    operation = router().named(operation_id)
    schema = operation.spec["responses"]["200"]["content"]["application/json"]["schema"]
    rooted = {**schema, "components": operation.document["components"]}
    return jsonschema_rs.Draft202012Validator(rooted, validate_formats=True)


def eventually(look):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + 20
    while not (value := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return value
