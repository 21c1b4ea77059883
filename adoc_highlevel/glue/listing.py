"""Many results from many replies: batches put back in order, and pages followed by token."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from adoc_api.errors import ResponseError
from adoc_api.glue import models

BATCH_SIZE = 100
PAGE_SIZE = 1000
#: Pages in a row that may bring nothing new. AWS may send empty pages while it looks for a filter's matches.
MAX_BARREN_PAGES = 1000


@attrs.frozen
class ResultBatch:
    """Each id that was asked for is in one of the two lists, once, in the caller's order."""

    results: list[models.DataQualityResult]
    not_found: list[str]


def batches(ids: list[str]) -> list[models.BatchGetResultsRequest]:
    return [models.BatchGetResultsRequest(ids[first : first + BATCH_SIZE]) for first in range(0, len(ids), BATCH_SIZE)]


def in_order(ids: list[str], replies: Iterable[models.BatchGetResultsResponse]) -> ResultBatch:
    found = {result.result_id: result for reply in replies for result in reply.results}
    if None in found:
        raise ResponseError("batchGetDataQualityResult gave a result without its id")
    return ResultBatch([found[one] for one in ids if one in found], [one for one in ids if one not in found])


class TokenPager:
    """Gives each result once, and refuses to go round in circles."""

    def __init__(self, wanted: models.ResultFilter | None) -> None:
        #: What to ask for next, or None at the end.
        self.request: models.ListResultsRequest | None = models.ListResultsRequest(wanted, max_results=PAGE_SIZE)
        self._wanted = wanted
        self._tokens: set[str] = set()
        self._ids: set[str] = set()
        self._barren = 0

    def take(self, page: models.ListResultsResponse) -> Iterable[models.ResultSummary]:
        self._barren += 1
        for row in page.results:
            if row.result_id not in self._ids:
                self._ids.update([row.result_id] if row.result_id else [])
                self._barren = 0
                yield row
        token = page.next_token
        if token and (token in self._tokens or self._barren >= MAX_BARREN_PAGES):
            raise ResponseError("listDataQualityResults repeats its pages without end, so the list may be incomplete")
        self._tokens.add(token or "")
        self.request = models.ListResultsRequest(self._wanted, token, PAGE_SIZE) if token else None
