"""The guide's worked example, and what Spark makes of it."""

from decimal import Decimal

from adoc_highlevel import Transformation

PURCHASES = "0b1f6c1e-1111-4222-8333-444455556666"
KEY = "input_0b1f6c1e_1111_4222_8333_444455556666"
PEOPLE = "aaaaaaaa-1111-4222-8333-444455556666"

CSV = """customer_id,purchase_amount,purchase_date
1,19.99,2024-01-05
1,5.49,2024-02-01
2,0.40,2024-03-01
2,100.50,2024-03-09
"""
DIRTY_CSV = CSV + "3,unknown,2024-03-09\nguest,7.00,never\n"
PEOPLE_CSV = "id,name\n1,Ann\n3,Bo\n,Nobody\n"

purchases = Transformation.from_data_object(PURCHASES)
people = Transformation.from_data_product(PEOPLE)

EXAMPLE = (
    purchases.cast({"customer_id": "integer", "purchase_amount": "decimal", "purchase_date": "timestamp"})
    .filter("purchase_amount > 0")
    .select_expression("*", "purchase_amount * 1.08 AS gross", "YEAR(purchase_date) AS y", "MONTH(purchase_date) AS m")
    .group_by("customer_id", {"spent": ("sum", "gross"), "visits": ("count", "customer_id"), "mean": ("avg", "gross")})
    .select_columns("customer_id", "spent", "visits", "mean")
)
SCHEMA = {"customer_id": "int", "spent": "decimal(24,2)", "visits": "bigint", "mean": "decimal(18,6)"}
ROWS = [
    {"customer_id": 1, "spent": Decimal("27.00"), "visits": 2, "mean": Decimal("13.500000")},
    {"customer_id": 2, "spent": Decimal("109.08"), "visits": 1, "mean": Decimal("109.080000")},
]


def written(folder, content, name="data.csv"):
    (folder / name).write_text(content, encoding="utf-8")
    return folder / name


def ordered(rows):
    return sorted(rows, key=repr)
