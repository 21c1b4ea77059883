"""Five rules in a new process, beside Soda; and on 10 million Parquet rows, beside one query in bare DuckDB.

`check --json` does what Soda does. Plain `check` also finds a few failing rows for each rule.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb

from adoc_sandbox import Sandbox
from tests.benchmarks.timing import race, show, show_limit

SODA = "soda-duckdb==4.28.*"
ROWS = """
SELECT CASE WHEN i % 100000 = 7 THEN i - 1 ELSE i END AS id, CASE WHEN i % 997 <> 0 THEN i % 5000 END AS customer,
       (i % 1013 - 3) / 4 AS amount, ['new', 'paid', 'sent', 'lost'][1 + i % 4] AS status, 'C' || i % 10007 AS code,
       DATE '2027-01-01' + (i % 365)::INTEGER AS day, TIMESTAMP '2027-01-01' + to_seconds(i) AS created,
       'user' || i || '@example.com' AS email, i % 7 AS quantity, 'a note about the order ' || i % 1000 AS note
FROM range({count}) AS rows(i)
"""
RULES = [
    {"not_null": "customer"},
    {"unique": "id"},
    {"range": {"column": "amount", "min": 0}},
    {"allowed_values": {"column": "status", "values": ["new", "paid", "sent"]}},
    {"pattern": {"column": "code", "regex": "C[0-9]{1,4}"}},
]
BARE = """
SELECT count_if(a), count_if(b), count_if(c), count_if(d), count_if(e), count_if(a OR b OR c OR d OR e)
FROM (
    SELECT customer IS NULL AS a, id IN (SELECT id FROM read_parquet($1) GROUP BY id HAVING count(*) > 1) AS b,
           amount < 0 AS c, status NOT IN ('new', 'paid', 'sent') AS d, NOT regexp_full_match(code, 'C[0-9]{1,4}') AS e
    FROM read_parquet($1)
)
"""

# Each script prints the failed rows of the five rules.
OUR_SCRIPT = """
import json, sys
from adoc_highlevel import QualityError
from adoc_sandbox import Sandbox

with Sandbox(json.loads(sys.argv[1])) as box, box.client() as adoc:
    try:
        adoc.gate("five")
    except QualityError as error:
        print(json.dumps([rule.failed_rows for rule in error.report.checks[0].rules]))
"""
SODA_SCRIPT = """
import json, sys
from soda_core.contracts import verify_contract_locally

result = verify_contract_locally(data_source_file_path=sys.argv[1], contract_file_path=sys.argv[2])
counts = [int(check.threshold_value) for check in result.contract_verification_results[0].check_results]
counts[1] *= 2  # Soda counts only the second row of each pair
print(json.dumps(counts))
"""
SODA_CONTRACT = """
dataset: lake/main/orders
columns:
  - {name: customer, checks: [missing: ]}
  - {name: id, checks: [duplicate: ]}
  - {name: amount, checks: [invalid: {valid_min: 0}]}
  - {name: status, checks: [invalid: {valid_values: [new, paid, sent]}]}
  - {name: code, checks: [invalid: {valid_format: {name: code, regex: '^C[0-9]{1,4}$'}}]}
"""


def run(folder):
    os.environ["SODA_CORE_TELEMETRY_ENABLED"] = "false"
    soda = install_soda(folder / "soda")
    for suffix in ("csv", "parquet"):
        beside_soda(write_orders(folder / suffix, suffix, 1_000_000), soda)
    beside_duckdb(write_orders(folder / "large", "parquet", 10_000_000))


def install_soda(environment):
    """Soda pins other versions than we do, so it gets an environment of its own. Returns its Python."""
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", environment, SODA], check=True)
    return environment / "bin/python"


def write_orders(folder, suffix, count):
    folder.mkdir()
    path = folder / f"orders.{suffix}"
    duckdb.execute(f"COPY ({ROWS.format(count=count)}) TO ?", [str(path)])
    return path


def config_for(path):
    return {"datasources": {"lake": str(path.parent)}, "policies": {"five": {"asset": "lake.orders", "rules": RULES}}}


def beside_soda(path, soda):
    source, contract = path.with_name("source.yml"), path.with_name("contract.yml")
    source.write_text(json.dumps({"type": "duckdb", "name": "lake", "connection": {"database": str(path)}}))
    contract.write_text(SODA_CONTRACT)

    def counts(*command):
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout.splitlines()[-1])

    def check(*options):
        done = subprocess.run([Path(sys.executable).with_name("adoc"), "check", file, *options], capture_output=True)
        assert done.returncode == 1, done.stderr
        return done.stdout.decode()

    def with_sample_rows():
        lines = [line.split() for line in check().splitlines()]
        return [int(words[2].replace(",", "")) for words in lines if words[1:2] in (["ERRORED"], ["SUCCESSFUL"])]

    file = path.with_name("policies.yaml")
    file.write_text(json.dumps(config_for(path)))
    contenders = {
        "check": with_sample_rows,
        "check --json": lambda: [rule["failed_rows"] for rule in json.loads(check("--json"))["checks"][0]["rules"]],
        "sandbox": lambda: counts(sys.executable, "-c", OUR_SCRIPT, json.dumps(config_for(path))),
        "Soda": lambda: counts(soda, "-c", SODA_SCRIPT, source, contract),
    }
    work = f"New process, five rules on 1 million rows of {path.suffix[1:]} ({path.stat().st_size / 1e6:.0f} MB)"
    show(work, race(contenders, rounds=5), {"Soda": 2})


def beside_duckdb(path):
    with Sandbox(config_for(path)) as box, box.client() as adoc:

        def through_sandbox():  # The waiter's own delay has another row.
            result = adoc.execute_policy("DATA_QUALITY", "five", sleep_interval=0.01).result
            return *(item.failed_rows for item in result.items), result.failed_rows

        def bare():
            return duckdb.execute(BARE, [str(path)]).fetchall()[0]

        times = race({"sandbox": through_sandbox, "bare": bare}, rounds=3)
    show_limit(
        f"Sandbox: five rules on 10 million rows, in {times['sandbox']:.2f} s",
        times["sandbox"] / times["bare"],
        1.5,
        "times DuckDB",
    )
