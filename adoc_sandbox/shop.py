"""The built-in shop: two days of orders, the first clean and the second bad, in a lake and a warehouse."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

_STATUSES = ["placed", "paid", "shipped", "delivered"]
_COUNTRIES = ["BR", "DE", "IN", "JP", "US"]
_CUSTOMERS = 40

POLICIES: dict[str, dict[str, Any]] = {
    "orders-quality": {
        "description": "Orders are complete, distinct and plausible",
        "asset": "lake.sales.orders",
        "incremental": "order_id",
        "rules": [
            {"not_null": "customer_id"},
            {"unique": "order_id"},
            {"range": {"column": "amount", "min": 0}},
            {"allowed_values": {"column": "status", "values": _STATUSES}},
            {"pattern": {"column": "coupon", "regex": "SAVE[0-9]{2}"}},
        ],
    },
    "orders-reconciliation": {
        "description": "The warehouse has the same orders as the lake",
        "asset": "lake.sales.orders",
        "compare_to": "warehouse.sales.orders",
        "incremental": "order_id",
        "rules": ["same_count", {"same_rows": {"key": "order_id"}}],
    },
    "orders-freshness": {
        "description": "Orders arrived in the last day",
        "asset": "lake.sales.orders",
        "incremental": "order_id",
        "rules": [{"freshness": {"within": "24h"}}],
    },
}

# What is wrong with the second day, by row.
_FAULTS: dict[int, dict[str, object]] = {
    **{row: {"customer_id": None} for row in (123, 131, 144, 158, 172, 190)},
    **{row: {"order_id": row - 1} for row in (140, 180)},
    **{row: {"amount": "-25.00"} for row in (127, 151, 196)},
    **{row: {"status": "unknown"} for row in (125, 135, 162, 168, 185)},
}


def write(folder: Path) -> dict[str, Path]:
    """Writes the shop's files, and returns each datasource's folder."""
    orders = [_order(row) | _FAULTS.get(row, {}) for row in range(1, 201)]
    _write_csv(folder / "lake/sales/orders.csv", orders)
    _write_csv(folder / "lake/sales/customers.csv", [_customer(row) for row in range(1, _CUSTOMERS + 1)])
    _write_csv(folder / "warehouse/sales/orders.csv", orders)
    return {"lake": folder / "lake", "warehouse": folder / "warehouse"}


def _order(row: int) -> dict[str, object]:
    return {
        "order_id": row,
        "ordered_on": "2027-01-01" if row <= 120 else "2027-01-02",
        "customer_id": row * 7 % _CUSTOMERS + 1,
        "amount": f"{5 + row * 3779 % 20000 / 100:.2f}",
        "status": _STATUSES[row * row // 3 % 4],
        "coupon": None if row % 5 else f"SAVE{10 + row % 3 * 5}",
    }


def _customer(row: int) -> dict[str, object]:
    return {
        "customer_id": row,
        "country": _COUNTRIES[row % 5],
        "segment": "consumer" if row % 4 else "business",
        "joined_on": f"2026-{row % 12 + 1:02}-{row % 28 + 1:02}",
    }


def _write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
