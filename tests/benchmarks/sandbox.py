"""Five rules on 10 million Parquet rows: through the sandbox, and as one query in bare DuckDB."""

import duckdb

from adoc_sandbox import Sandbox
from tests.benchmarks.timing import race, show_limit

ROWS = """
SELECT CASE WHEN i % 100000 = 7 THEN i - 1 ELSE i END AS id, CASE WHEN i % 997 <> 0 THEN i % 5000 END AS customer,
       (i % 1013 - 3) / 4 AS amount, ['new', 'paid', 'sent', 'lost'][1 + i % 4] AS status, 'C' || i % 10007 AS code
FROM range(10000000) AS rows(i)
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


def run(folder):
    (folder / "lake").mkdir()
    path = str(folder / "lake/orders.parquet")
    duckdb.sql(ROWS).write_parquet(path)
    config = {
        "datasources": {"lake": str(folder / "lake")},
        "policies": {"five": {"asset": "lake.orders", "rules": RULES}},
    }
    with Sandbox(config) as box, box.client() as adoc:

        def through_sandbox():  # The waiter's own delay has another row.
            result = adoc.execute_policy("DATA_QUALITY", "five", sleep_interval=0.01).result
            return *(item.failed_rows for item in result.items), result.failed_rows

        times = race({"sandbox": through_sandbox, "bare": lambda: duckdb.execute(BARE, [path]).fetchall()[0]}, rounds=5)
    show_limit(
        f"Sandbox: five rules on 10 million rows, in {times['sandbox']:.2f} s",
        times["sandbox"] / times["bare"],
        1.5,
        "times DuckDB",
    )
