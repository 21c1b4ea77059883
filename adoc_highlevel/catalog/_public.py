"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from adoc_api.catalog.models import (
    AssetMetadata,
    ConfigProperty,
    CreateConnection,
    CreateDataSource,
    Label,
    ProfilingType,
    RelationType,
    SourceType,
    TagEntityType,
)
from adoc_api.tags.models import TagKeyType, TagStatus

from .asset import Asset
from .asset_async import AsyncAsset
from .datasource import Datasource
from .datasource_async import AsyncDatasource
from .inputs import StartProfilingRequest
from .profile import Profile
from .profile_async import AsyncProfile
from .results import AssetFailure, TaggingError, TaggingResult
