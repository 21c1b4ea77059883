"""Build a data product, catch a schema mismatch before any job runs, then submit it.

Against the service, leave out the sandbox, set the DATA_PRODUCTS_ variables and use your own ids.
"""

import os

from adoc_highlevel import DataProductClient, Transformation
from adoc_sandbox import Sandbox
from adoc_sandbox.data_products import CUSTOMER_SPEND, CUSTOMERS, ORDERS, environ, rows

orders = Transformation.from_data_object(ORDERS).select_columns("customer_id", "amount").filter("amount > 0")
customers = Transformation.from_data_object(CUSTOMERS).select_columns("customer_id")
known_orders = orders.join(customers, on="customer_id", plain_names=True)


def spend(source: Transformation) -> Transformation:
    return source.group_by("customer_id", {"spent": "sum(amount)", "orders": "count(*)"})


with Sandbox() as box:
    os.environ.update(environ(box))
    with DataProductClient() as client:
        report = client.check(CUSTOMER_SPEND, spend(known_orders))
        print(report.problems[0])  # The amounts are doubles, and the product holds decimals.

        corrected = spend(known_orders.cast({"amount": "decimal(10,2)"}))
        client.check(CUSTOMER_SPEND, corrected).raise_for_problems()
        client.submit(CUSTOMER_SPEND, corrected)
        print(client.get_validations(CUSTOMER_SPEND).require_pass())
    print(max(rows(box, CUSTOMER_SPEND), key=lambda row: row["spent"]))
