"""The flat rows of datasources, assets, columns and tags."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

from .._core.flat_rows import Column, FlatRow

if TYPE_CHECKING:
    from adoc_api.catalog import models
    from adoc_api.tags.models import TagPair

DATASOURCE: FlatRow[models.Datasource] = FlatRow(
    id=Column(int),
    name=Column(str),
    source_type=Column(str, lambda one: one.source_type and one.source_type.name),
    status=Column(str),
    is_virtual=Column(bool),
    schedule=Column(str),
    description=Column(str),
    created_at=Column(datetime),
    updated_at=Column(datetime),
)

ASSET: FlatRow[models.Asset] = FlatRow(
    id=Column(int),
    uid=Column(str),
    name=Column(str),
    asset_type=Column(str, lambda one: one.asset_type and one.asset_type.name),
    datasource=Column(str, lambda one: one.assembly and one.assembly.name),
    description=Column(str),
)

TABLE_COLUMN: FlatRow[models.ChildAsset] = FlatRow(
    id=Column(int, lambda one: one.asset_id), uid=Column(str), name=Column(str), data_type=Column(str)
)

TAG_PAIR: FlatRow[TagPair] = FlatRow(
    key_id=Column(int),
    key_name=Column(str),
    key_type=Column(str),
    key_value_id=Column(int),
    value=Column(str),
    value_status=Column(str),
    data_protection=Column(bool),
)
