"""What callers pass to the catalog's verbs, and the requests that it becomes."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

import attrs

from adoc_api import catalog, tags
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref, as_list, id_of, id_or_name, require_type

#: An asset's id or uid, the asset itself, a table's column, or one of a policy's backing assets.
AssetRef: TypeAlias = "Ref | catalog.models.ChildAsset | catalog.models.AssetListing | catalog.models.BackingAsset"
#: A plain tag's name, `"key=value"`, or a tag that another verb returned.
TagRef: TypeAlias = (
    "str | catalog.models.AssetTag | catalog.models.CatalogTag | catalog.models.TagDetail | tags.models.TagPair"
)
#: A value of the tag service: its id, or the value as another verb returned it.
TagValueRef: TypeAlias = "int | str | tags.models.TagValue | tags.models.TagPair | catalog.models.TagDetail"


@attrs.frozen
class StartProfilingRequest:
    """Which rows of an asset to profile.

    Attributes:
        profiling_type: FULL, INCREMENTAL or SELECTIVE.
        marker_config: Chooses the rows. SELECTIVE needs one, and FULL takes none.

    Raises:
        InvalidInputError: The type is unknown, or the marker does not suit it.
    """

    profiling_type: catalog.models.ProfilingType | str
    marker_config: catalog.models.MarkerConfig | None = None

    def __attrs_post_init__(self) -> None:
        if self.profiling_type not in list(catalog.models.ProfilingType):
            raise InvalidInputError(f"profiling_type is FULL, INCREMENTAL or SELECTIVE, not {self.profiling_type!r}")
        if self.profiling_type == "SELECTIVE" and self.marker_config is None:
            raise InvalidInputError("A SELECTIVE run needs a marker that says which rows to read")
        if self.profiling_type == "FULL" and self.marker_config is not None:
            raise InvalidInputError(
                "A FULL run reads every row, so it takes no marker. Choose SELECTIVE or INCREMENTAL"
            )


def profiling_request(
    profiling_type: catalog.models.ProfilingType | str | StartProfilingRequest | None,
    request: StartProfilingRequest | None,
    marker: catalog.models.MarkerConfig | None,
) -> catalog.models.ProfileRequest:
    """The body that starts a profile, from the arguments of `Asset.start_profile`.

    Raises:
        InvalidInputError: The marker does not suit the type, or the arguments contradict each other.
    """
    if isinstance(profiling_type, StartProfilingRequest):
        wanted = profiling_type
    elif request is None or profiling_type is not None:
        wanted = StartProfilingRequest(profiling_type or "FULL", marker or getattr(request, "marker_config", None))
    else:
        wanted = request
    require_type("start_profiling_request", wanted, StartProfilingRequest)
    if request not in (None, wanted) or marker not in (None, wanted.marker_config):
        raise InvalidInputError("The StartProfilingRequest and the other arguments choose different rows")
    models = catalog.models
    profile = models.CreateProfile(
        models.ProfilingType(wanted.profiling_type), wanted.marker_config, "MANUAL", "profile"
    )
    return models.ProfileRequest(profile)


def asset_id_or_uid(asset: AssetRef) -> int | str:
    """The id or uid that names an asset.

    Raises:
        InvalidInputError: `asset` is some other kind of thing.
    """
    if isinstance(asset, int | str | catalog.models.Asset):  # The usual cases, which load no other model.
        return id_or_name("asset", asset)
    if isinstance(asset, catalog.models.ChildAsset | catalog.models.AssetListing):
        return asset.asset_id
    if isinstance(asset, catalog.models.BackingAsset):
        return id_or_name("asset", asset.table_asset_id or asset.table_asset_uid)
    return id_or_name("asset", asset)


def asset_type_names(types: str | catalog.models.AssetType | Iterable[str | catalog.models.AssetType]) -> list[str]:
    """The names of one or more asset types.

    Raises:
        InvalidInputError: There are none, or one is neither a name nor a type.
    """
    names = [one.name if isinstance(one, catalog.models.AssetType) else one for one in as_list(types)]
    if not names:
        raise InvalidInputError("asset_type is empty. For every type but columns, leave it out")
    return [_text("An asset type", name) for name in names]


def tag_value_id(value: TagValueRef) -> int:
    """The id of a value of the tag service."""
    if isinstance(value, tags.models.TagValue | tags.models.TagPair | catalog.models.TagDetail):
        return id_of("tag value", value.key_value_id)
    return id_of("tag value", value)


def uid_matcher(pattern: str) -> Callable[[str], object]:
    """Tests uids against a pattern, in any letter case. Only `*` and `?` are special, so a name may hold brackets."""
    return re.compile(fnmatch.translate(pattern.replace("[", "[[]")), re.IGNORECASE).match


@attrs.frozen
class WantedTags:
    """The tags that a caller named, sorted into their two kinds.

    Attributes:
        plain: The names of plain tags.
        values: For each key of the tag service, its values.
    """

    plain: list[str]
    values: dict[str, list[str]]


def read_tags(given: Mapping[str, str | Iterable[str]] | TagRef | Iterable[TagRef]) -> WantedTags:
    """Read tags in any of the forms that the verbs take.

    Raises:
        InvalidInputError: There are no tags, or a name, key or value is empty or is not text.
    """
    plain: list[object] = []
    pairs: list[tuple[object, object]] = []
    if isinstance(given, Mapping):
        pairs = [(key, value) for key, values in given.items() for value in as_list(values) or [values]]
    else:
        for tag in as_list(given):
            if isinstance(tag, str) and "=" in tag:
                key, _, value = tag.partition("=")
                pairs.append((key, value))
            elif isinstance(tag, tags.models.TagPair):
                pairs.append((tag.key_name, tag.value))
            elif isinstance(tag, catalog.models.TagDetail):
                pairs.append((tag.key_name, tag.value_name))
            else:
                plain.append(tag.name if isinstance(tag, catalog.models.AssetTag | catalog.models.CatalogTag) else tag)
    if not plain and not pairs:
        raise InvalidInputError("No tags were given")

    wanted = WantedTags(list(dict.fromkeys(_text("A tag", name) for name in plain)), {})
    for given_key, given_value in pairs:
        values = wanted.values.setdefault(_text("A tag's key", given_key), [])
        if (text := _text(f"The value of the tag {given_key!r}", given_value)) not in values:
            values.append(text)
    return wanted


def _text(what: str, value: object) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise InvalidInputError(f"{what} must be text that is not empty, not {value!r}")
    return value
