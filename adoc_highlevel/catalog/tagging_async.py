"""Puts tags on assets and takes them off.

The vendor does not say what a server does with a tag that is added twice. So each change reads first and writes only
what is missing, which makes it safe to repeat.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from adoc_api import Client, catalog, tags
from adoc_api.catalog import models
from adoc_api.errors import AdocError, AuthenticationError, BadRequestError, InvalidInputError, ResponseError

from .._core.arguments import as_list
from .._core.concurrency import MAX_CONCURRENCY
from .._core.concurrency_async import map_concurrently
from .._core.lazy_list import AsyncLazyList
from .._core.lookup_async import find_id
from .._core.loops_async import paginate
from .._core.paging import PAGE_SIZE, Page
from .flat_rows import TAG_PAIR
from .inputs import AssetRef, WantedTags, asset_id_or_uid
from .results import AssetFailure, TaggingError, TaggingResult

T = TypeVar("T")

#: When this many assets in a row fail because the server is down, the rest are reported without being tried.
MAX_FAILURES_IN_A_ROW = MAX_CONCURRENCY
#: The first try to create a key can lose to another caller's, and the second then adds the values to that key.
_TRIES_TO_CREATE = 2
_NO_LONGER_IN_USE = ("RETIRED", "MERGED", "DELETED")


async def tag_assets(
    api: Client, assets: AssetRef | Iterable[AssetRef] | AsyncLazyList[AssetRef], wanted: WantedTags
) -> TaggingResult:
    """Create the keys and values that are missing, and give each asset the tags that it lacks."""
    targets = await _read_assets(assets)
    keys = list(wanted.values) if targets else []
    ids_by_key = await map_concurrently(lambda key: _value_ids(api, key, wanted.values[key]), keys)
    value_ids = [value_id for ids in ids_by_key for value_id in ids]

    async def tag(asset_id: int) -> bool:
        has_new_values = bool(value_ids) and await _attach_values(api, asset_id, value_ids)
        has_new_names = bool(wanted.plain) and await _add_plain_tags(api, asset_id, wanted.plain)
        return has_new_values or has_new_names

    return await _change_each(api, targets, tag)


async def untag_assets(
    api: Client, assets: AssetRef | Iterable[AssetRef] | AsyncLazyList[AssetRef], names: list[str]
) -> TaggingResult:
    """Take plain tags off each asset that has them."""
    return await _change_each(api, await _read_assets(assets), lambda asset: remove_plain_tags(api, asset, names))


def removable_names(wanted: WantedTags) -> list[str]:
    """The names of the plain tags.

    Raises:
        InvalidInputError: One of the tags is a key and value.
    """
    for key, values in wanted.values.items():
        raise InvalidInputError(
            f"The tag {key}={values[0]} cannot be removed, because ADOC publishes no call that takes a key and value "
            "off an asset. Only plain tags can be removed"
        )
    return wanted.plain


async def _read_assets(assets: AssetRef | Iterable[AssetRef] | AsyncLazyList[AssetRef]) -> dict[int | str, int | str]:
    """For each asset once: the id or uid to ask the server with, and the one to report it by."""
    if isinstance(assets, AsyncLazyList):
        assets = await assets.to_list()
    targets: dict[int | str, int | str] = {}
    seen: set[int | str] = set()
    for asset in as_list(assets):
        id_or_uid = asset_id_or_uid(asset)
        name = asset.uid if isinstance(asset, models.Asset | models.ChildAsset) else id_or_uid
        if seen.isdisjoint((id_or_uid, name)):
            targets[id_or_uid] = name
        seen.update((id_or_uid, name))
    return targets


async def _change_each(
    api: Client, targets: dict[int | str, int | str], change: Callable[[int], Awaitable[bool]]
) -> TaggingResult:
    """Call `change` with each asset's id, several at a time. It says whether it changed anything."""
    failures_in_a_row: list[AdocError] = []

    async def attempt(id_or_uid: int | str) -> bool | AdocError:
        if len(latest := failures_in_a_row[-MAX_FAILURES_IN_A_ROW:]) == MAX_FAILURES_IN_A_ROW:
            return AdocError(f"Not tried, because the server kept failing: {latest[-1]}")
        try:
            changed = await change(await find_id(api, "asset", id_or_uid))
        except AdocError as error:
            if error.transient:
                failures_in_a_row.append(error)
            return error
        failures_in_a_row.clear()
        return changed

    result = TaggingResult([], [], [])
    for name, outcome in zip(targets.values(), await map_concurrently(attempt, targets), strict=True):
        if isinstance(outcome, AdocError):
            result.failures.append(AssetFailure(name, outcome))
        else:
            (result.changed if outcome else result.unchanged).append(name)
    if result.failures:
        raise TaggingError(result)
    return result


async def _write_pending(
    read_pending: Callable[[], Awaitable[list[T]]], write: Callable[[list[T]], Awaitable[object]]
) -> bool:
    """Write what is still to be done, and say whether there was anything."""
    pending = await read_pending()
    if pending:
        try:
            await write(pending)
        except AdocError:
            if await read_pending():  # Otherwise only the reply was lost, or another caller did the same.
                raise
    return bool(pending)


# Plain tags


async def plain_tags(api: Client, asset_id: int) -> list[models.AssetTag]:
    """The plain tags that an asset carries. The server also lists those that were rejected or removed."""
    listed = (await catalog.list_asset_tags.asyncio(asset_id, client=api)).asset_tags
    return [tag for tag in listed if tag.state not in ("REJECTED", "REMOVED")]


async def _add_plain_tags(api: Client, asset_id: int, names: list[str]) -> bool:
    async def missing() -> list[str]:
        carried = {tag.name for tag in await plain_tags(api, asset_id)}
        return [name for name in names if name not in carried]

    async def add(missing_names: list[str]) -> None:
        for name in missing_names:
            await catalog.add_asset_tag.asyncio(asset_id, client=api, body=models.AssetTagRequest(name))

    return await _write_pending(missing, add)


async def remove_plain_tags(api: Client, asset_id: int, names: list[str]) -> bool:
    """Take these tags off an asset, and say whether it had any of them."""

    async def carried() -> list[models.AssetTag]:
        return [tag for tag in await plain_tags(api, asset_id) if tag.name in names]

    async def remove(carried_tags: list[models.AssetTag]) -> None:
        for tag in carried_tags:
            if tag.tag_id is None:
                raise ResponseError(f"The server gave no tagId for the tag {tag.name!r}, so it cannot be removed")
            if await catalog.remove_asset_tag.asyncio(asset_id, tag.tag_id, client=api) is False:
                raise BadRequestError(f"the server did not remove {tag.name!r}", operation="removeAssetTag")

    return await _write_pending(carried, remove)


# Keys and values of the tag service


async def associate(
    api: Client, entity_id: int, entity_type: models.TagEntityType, value_ids: list[int]
) -> list[models.TagDetail]:
    """Attach values to an entity.

    Raises:
        BadRequestError: The server refused a value, which it does inside a successful reply.
    """
    body = models.AssociateTagsRequest(entity_id, entity_type, value_ids)
    reply = await catalog.associate_tags.asyncio(client=api, body=body)
    if reply.errors:
        refused = "; ".join(f"{error.key_value_id}: {error.message or error.code}" for error in reply.errors)
        raise BadRequestError(f"{len(reply.created)} attached, but refused {refused}", operation="associateTags")
    return reply.created


async def _attach_values(api: Client, asset_id: int, value_ids: list[int]) -> bool:
    asset = models.TagEntityType.ASSET

    async def missing() -> list[int]:
        reply = await catalog.list_entity_tags.asyncio(asset_id, client=api, entity_type=asset)
        attached = {detail.key_value_id for detail in reply.data}
        return [value_id for value_id in value_ids if value_id not in attached]

    return await _write_pending(missing, lambda missing_ids: associate(api, asset_id, asset, missing_ids))


async def _value_ids(api: Client, key: str, values: list[str]) -> list[int]:
    """The ids of these values of a key. The key and the values are created if they are missing."""
    refusal: AdocError = ResponseError(f"The server accepted the values of the tag {key!r}, but does not list them")
    for tries_left in range(_TRIES_TO_CREATE, -1, -1):
        pairs = await _pairs_of(api, key)
        ids = {pair.value: pair.key_value_id for pair in pairs if pair.value_status not in _NO_LONGER_IN_USE}
        missing = [value for value in values if not ids.get(value)]
        if missing and tries_left:
            try:
                created = await _create_values(api, key, pairs[0].key_id if pairs else None, missing)
                ids |= {value.value: value.key_value_id for value in created}
            except AuthenticationError:
                raise
            except AdocError as error:  # Only the reply may be lost, or another caller may have come first.
                refusal = error
        if all(found := [int(ids.get(value) or 0) for value in values]):
            return found
    raise refusal


async def _create_values(api: Client, key: str, key_id: str | None, values: list[str]) -> list[tags.models.TagValue]:
    if key_id is None:
        return (await tags.create_tag.asyncio(client=api, body=tags.models.CreateTagRequest(key, values))).values
    body = tags.models.AddValuesRequest(values, key_id)
    return (await tags.add_tag_values.asyncio(key_id, client=api, body=body)).values


async def _pairs_of(api: Client, key: str) -> list[tags.models.TagPair]:
    """The values of exactly this key. A search also gives the keys whose names only contain it."""
    pairs = search_pages(lambda page: tags.search_tags.asyncio(client=api, page=page, size=PAGE_SIZE, key_name=key))
    return [pair async for pair in pairs if pair.key_name == key and pair.key_status not in _NO_LONGER_IN_USE]


def search_pages(search: Callable[[int], Awaitable[tags.models.TagPage]]) -> AsyncLazyList[tags.models.TagPair]:
    """Every pair that a search finds. `search` asks for the page with a number."""

    async def fetch(number: int) -> Page[tags.models.TagPair]:
        reply = await search(number)
        return Page(reply.results, reply.total, reply.size)

    return AsyncLazyList(paginate(fetch, lambda pair: (pair.key_id, pair.key_value_id)), TAG_PAIR)
