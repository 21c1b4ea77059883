"""The rule that every gate applies to row counts: data that was not read has not been checked."""

from numbers import Real

from adoc_api.errors import InvalidInputError

ALLOW_EMPTY = "To allow that, set min_rows=0 (--min-rows 0 on the command line)"


def require_valid_min_rows(min_rows: object) -> None:
    """Refuse a `min_rows` that is neither None nor a number from zero up.

    Raises:
        InvalidInputError: It is something else.
    """
    if min_rows is not None and (
        isinstance(min_rows, bool) or not (isinstance(min_rows, Real) and float(min_rows) >= 0)
    ):
        raise InvalidInputError(f"min_rows must be a number, zero or more, not {min_rows!r}")


def too_few_rows(rows: int | None, min_rows: int | None, selection: str | None = None) -> str | None:
    """Judge the row count of a check that has otherwise passed.

    Args:
        rows: The count that the service reported, or None if it reported none.
        min_rows: The caller's minimum. None blocks only a count of 0. A positive number also blocks a missing count.
        selection: Which rows were asked for, such as `"day = '2027-01-02'"`.

    Returns:
        The reason to block, or None if the count is enough.
    """
    where = f" for {selection}" if selection else ""
    if min_rows is None:
        return f"It read 0 rows{where}, so nothing was checked. {ALLOW_EMPTY}" if rows == 0 else None
    if (rows or 0) >= min_rows:
        return None
    counted = "no row count" if rows is None else f"{rows:,} rows"
    return f"It reported {counted}, and min_rows is {min_rows:,}" + (
        f". The slice was {selection}" if selection else ""
    )
