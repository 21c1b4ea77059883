"""Which table, and which of its rows, a result or a run is about."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from functools import lru_cache

from adoc_api.glue import models

from .inputs import TableModel

_PREDICATES = ("pushDownPredicate", "catalogPartitionPredicate")
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\w+|\S""")
_EQUALITY = re.compile(r"""\(*\s*`?(\w+)`?\s*==?\s*(?:date\s*)?['"]?([0-9-]+)['"]?\s*\)*""")


def table_of(source: models.DataSource | None) -> TableModel | None:
    """The table of a data source, in whichever form it has."""
    return (source.data_quality_glue_table or source.glue_table) if source else None


def table_name(table: TableModel | None) -> str | None:
    """The table as "database.table"."""
    return f"{table.database_name}.{table.table_name}" if table else None


def is_same_table(one: TableModel, other: TableModel) -> bool:
    """The Data Catalog ignores the case of names. A table without a catalog id may be in any catalog."""
    names = {(table.database_name.lower(), table.table_name.lower()) for table in (one, other)}
    return len(names) == 1 and len({one.catalog_id, other.catalog_id} - {None}) <= 1


def conditions(table: TableModel | None) -> list[str]:
    """The predicates, and any query, that choose the table's rows. Empty for the whole table."""
    options = (table.additional_options if table else None) or {}
    texts = [*map(options.get, _PREDICATES), getattr(table, "pre_processing_query", None)]
    return list(dict.fromkeys(text for text in texts if text and text.strip()))


def slice_text(table: TableModel | None) -> str | None:
    """The chosen rows as people read them, or None for the whole table."""
    return "; ".join(conditions(table)) or None


def is_same_slice(one: TableModel | None, other: TableModel | None) -> bool:
    """Whether both have the same conditions, apart from spacing and case outside quotes."""
    return set(map(_tokens, conditions(one))) == set(map(_tokens, conditions(other)))


@lru_cache(maxsize=256)
def _tokens(condition: str) -> tuple[str, ...]:
    return tuple(token if token[0] in "'\"" else token.lower() for token in _TOKEN.findall(condition))


def day_of(table: TableModel | None) -> datetime | None:
    """The start, in UTC, of the day that `col = '2027-01-02'` or `year = 2027 and month = 1 and day = 2` chooses."""
    parts = [part.strip() for text in conditions(table) for part in re.split(r"\band\b", text.lower())]
    matches = [_EQUALITY.fullmatch(part) for part in parts]
    if not all(matches):
        return None
    values = {match[1]: match[2] for match in matches if match}
    try:
        if values.keys() == {"year", "month", "day"}:
            return datetime(int(values["year"]), int(values["month"]), int(values["day"]), tzinfo=UTC)
        (value,) = values.values()
        return datetime.strptime(value, "%Y-%m-%d").replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
