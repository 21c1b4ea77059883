"""Planning and previewing long transformations on the embedded engine. There is no peer."""

from adoc_highlevel import Transformation

from .timing import race, show_limit

ORDERS = "00000000-0000-4000-8000-000000000001"
KINDS_OF_STEP = [
    lambda chain: chain.filter("amount > 0 AND status <> 'void'"),
    lambda chain: chain.select_expression("id", "round(amount * 1.01, 2) AS amount", "upper(trim(status)) AS status"),
    lambda chain: chain.cast({"id": "long", "amount": "double"}),
    lambda chain: chain.with_column("amount", "CASE WHEN amount > 100 THEN amount - 1 ELSE amount END"),
]


def chain_of(steps):
    chain = Transformation.from_data_object(ORDERS)
    for number in range(steps):
        chain = KINDS_OF_STEP[number % len(KINDS_OF_STEP)](chain)
    return chain


def run(folder):
    path = folder / "orders.csv"
    path.write_text("id,amount,status\n" + "".join(f"{n},{n}.25,paid\n" for n in range(1000)))
    for steps in (100, 1000):
        planning = race({"check": lambda steps=steps: len(chain_of(steps).check(path).steps) == steps}, rounds=1)
        show_limit(f"Building and planning a transformation of {steps:,} steps", planning["check"], steps / 50, "s")
    preview = race({"preview": lambda: len(chain_of(100).preview(path).rows)}, rounds=1)
    show_limit("Previewing 100 steps on 1,000 rows", preview["preview"], 2, "s")
