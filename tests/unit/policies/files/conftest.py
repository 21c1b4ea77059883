"""A tenant with tables and no policies, a policy file for it, and a way to make the tenant less kind."""

import json
import re
from pathlib import Path

import httpx
import pytest

from adoc_highlevel import RetryConfig
from adoc_sandbox import Sandbox

ORDERS = "order_id,ordered_on,Customer ID,amount,status\n1,2027-01-01,7,19.90,paid\n2,2027-01-02,,-5.00,it's\n"
FILE = """\
# Our policies
datasources:
  lake: ./lake
  warehouse: ./warehouse
policies:
  orders-quality:
    asset: lake.sales.orders
    description: Orders are plausible
    success: 95
    rules:
      - not_null: customer_id  # guests have one too
      - unique: order_id
      - range: {column: amount, min: 0}
      - allowed_values: {column: status, values: [paid, sent]}
      - pattern: {column: status, regex: '\\w+'}
      - sql: amount < 1000 OR status = 'it''s'
      - row_count: {min: 1}
  orders-copied:
    asset: lake.sales.orders
    compare_to: warehouse.sales.orders
    rules:
      - same_count
      - same_rows: {key: order_id}
  refunds-quality:
    asset: lake.sales.refunds
    rules:
      - not_null: order_id
"""


class Tenant:
    """The sandbox as another user of the tenant sees it, over plain HTTP."""

    def __init__(self, box):
        self.box = box
        keys = {"accessKey": box.access_key, "secretKey": box.secret_key}
        self.http = httpx.Client(base_url=f"{box.url}/catalog-server/api", headers=keys, trust_env=False)

    def path(self, name):
        kind = self.http.get(f"/rules/{name}").raise_for_status().json()["type"]
        return f"/rules/{'data-quality' if kind == 'DATA_QUALITY' else 'reconciliation'}/byName/{name}"

    def get(self, name):
        """A policy in the shape of a request."""
        reply = self.http.get(self.path(name)).raise_for_status().json()
        details = reply["details"]
        rest = {"mappings": details.get("columnMappings"), "transformUDFs": details.get("transformUDFs")}
        return {"rule": reply["rule"], "items": details["items"]} | {k: v for k, v in rest.items() if v is not None}

    def edit(self, name, change):
        body = self.get(name)
        change(body)
        self.http.put(self.path(name), json=body).raise_for_status()

    def asset_id(self, uid):
        return self.http.get("/assets", params={"uid": uid}).json()["data"][0]["id"]

    def create(self, name, items, asset="lake.sales.orders", **rule):
        rule = {"name": name, "backingAsset": {"tableAssetId": self.asset_id(asset)}, **rule}
        self.http.post("/rules/data-quality", json={"rule": rule, "items": items}).raise_for_status()

    def names(self):
        return sorted(row["rule"]["name"] for row in self.http.get("/rules", params={"size": 999}).json()["rules"])

    def writes(self):
        return [request for request in self.box.requests() if request.method != "GET"]


class Unkind(httpx.BaseTransport):
    """Stands between the client and the sandbox, and alters the policies that go in or come out."""

    def __init__(self, *, on_write=None, on_read=None, hides=None):
        self.on_write, self.on_read, self.hides = on_write, on_read, hides
        self.inner = httpx.HTTPTransport()

    def handle_request(self, request):
        if self.on_write and request.method in ("POST", "PUT") and b'"items"' in request.read():
            body = json.loads(request.content)
            self.on_write(body)
            headers = {key: value for key, value in request.headers.items() if key != "content-length"}
            request = httpx.Request(request.method, request.url, headers=headers, json=body)
        reply = self.inner.handle_request(request)
        content = reply.read()
        if reply.status_code != 200 or not re.search("/rules/(data-quality|reconciliation)", request.url.path):
            return httpx.Response(reply.status_code, content=content, headers={"content-type": "application/json"})
        data = json.loads(content)
        if "rules" in data and self.hides:
            data["rules"] = [self.hides(row) for row in data["rules"]]
        for policy in data.get("rules", [data]) if self.on_read else ():
            if "details" in policy:
                self.on_read(policy)
        return httpx.Response(200, json=data)


@pytest.fixture
def file(tmp_path):
    for table in ("lake/sales/orders", "lake/sales/refunds", "warehouse/sales/orders", "prod_lake/sales/orders"):
        (tmp_path / table).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{table}.csv").write_text(ORDERS)
    (tmp_path / "policies.yaml").write_text(FILE)
    return tmp_path / "policies.yaml"


@pytest.fixture
def tenant(file, monkeypatch):
    with Sandbox({"datasources": {name: file.parent / name for name in ("lake", "warehouse", "prod_lake")}}) as box:
        for name, value in box.env.items():
            monkeypatch.setenv(name, value)
        tenant = Tenant(box)
        with tenant.http:
            yield tenant
        assert box.invalid_requests() == []


@pytest.fixture
def client(tenant):
    with tenant.box.client(retry=RetryConfig(max_attempts=2, initial_delay=0.01)) as client:
        yield client


@pytest.fixture
def unkind(tenant):
    return lambda **how: tenant.box.client(transport=Unkind(**how))


@pytest.fixture
def rewrite(file):
    def replace(old, new):
        assert old in file.read_text()
        Path(file).write_text(file.read_text().replace(old, new, 1))

    return replace
