"""What the lists and batches of results, runs and rulesets share."""

import secrets
import time
from collections.abc import Callable, Iterable
from itertools import islice

from adoc_sandbox.service import Json, Refusal

DEFAULT_PAGE_SIZE = 100


class Pages:
    """Cuts lists into pages. A token remembers which ids are left, so later changes do not shift the pages."""

    def __init__(self) -> None:
        self._tokens: dict[tuple[str, str], tuple[list[str], int]] = {}

    def reply(
        self, key: str, items: dict[str, Json], body: Json, fields: Iterable[str], matches: Callable[[Json], bool]
    ) -> Json:
        """One page of a list, newest first.

        Args:
            key: The reply's name for the list, such as "Results".
            items: Everything there is, by id, oldest first.
            body: The request, with its `NextToken` and `MaxResults`.
            fields: The fields that a summary keeps.
            matches: Whether an item passes the request's filter.
        """
        token, size = body.get("NextToken"), int(body.get("MaxResults", DEFAULT_PAGE_SIZE))
        if token and (key, token) not in self._tokens:
            raise Refusal(422, "NextToken did not come from this list")
        ids, first = self._tokens[key, token] if token else (list(reversed(items)), 0)
        matching = (at for at in range(first, len(ids)) if ids[at] in items and matches(items[ids[at]]))
        places = list(islice(matching, size + 1))
        reply: Json = {key: [only(fields, items[ids[at]]) for at in places[:size]]}
        if len(places) > size:
            reply["NextToken"] = secrets.token_urlsafe()
            self._tokens[key, reply["NextToken"]] = ids, places[size]
        return reply


def batch(key: str, items: dict[str, Json], ids: Iterable[str]) -> Json:
    """The reply to a batch request. AWS promises no order, so the sandbox does not keep the caller's."""
    ids = sorted(set(ids))
    reply: Json = {key: [items[one] for one in ids if one in items]}
    if missing := [one for one in ids if one not in items]:
        reply[f"{key}NotFound"] = missing
    return reply


def only(fields: Iterable[str], item: Json) -> Json:
    """Those of the fields that the item has."""
    return {field: item[field] for field in fields if field in item}


def in_range(item: Json, event: str, wanted: Json) -> bool:
    """Whether a time such as `StartedOn` lies between the filter's `StartedAfter` and `StartedBefore`."""
    moment = item.get(f"{event}On", float("nan"))  # Without a time, it is outside every range.
    after, before = wanted.get(f"{event}After"), wanted.get(f"{event}Before")
    return (after is None or moment > after) and (before is None or moment < before)


def table_uid(table: Json) -> str:
    """The uid of the asset that a Glue table stands for."""
    return f"{table.get('DatabaseName')}.{table.get('TableName')}"


def epoch_seconds() -> float:
    """This moment as Glue writes it."""
    return round(time.time(), 3)
