# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `MarkerConfig` union."""

from typing import TYPE_CHECKING, Any

from ...types import TaggedUnion, UnknownVariant
from .bounds_date_time_marker_config import BoundsDateTimeMarkerConfig
from .bounds_file_event_marker_config import BoundsFileEventMarkerConfig
from .bounds_id_marker_config import BoundsIdMarkerConfig
from .date_based_partition_marker_config import DateBasedPartitionMarkerConfig
from .date_partitioning_marker_config import DatePartitioningMarkerConfig
from .date_time_marker_config import DateTimeMarkerConfig
from .day_month_year_based_partition_marker_config import DayMonthYearBasedPartitionMarkerConfig
from .file_marker_config import FileMarkerConfig
from .id_marker_config import IdMarkerConfig
from .offset_based_marker_config import OffsetBasedMarkerConfig
from .partition_marker_config import PartitionMarkerConfig
from .pub_sub_lookback_marker_config import PubSubLookbackMarkerConfig
from .pub_sub_timestamp_marker_config import PubSubTimestampMarkerConfig
from .timestamp_based_marker_config import TimestampBasedMarkerConfig

if TYPE_CHECKING:
    MarkerConfig = (
        BoundsIdMarkerConfig
        | BoundsDateTimeMarkerConfig
        | BoundsFileEventMarkerConfig
        | TimestampBasedMarkerConfig
        | IdMarkerConfig
        | DateTimeMarkerConfig
        | FileMarkerConfig
        | OffsetBasedMarkerConfig
        | DatePartitioningMarkerConfig
        | PubSubLookbackMarkerConfig
        | PubSubTimestampMarkerConfig
        | PartitionMarkerConfig
        | DateBasedPartitionMarkerConfig
        | DayMonthYearBasedPartitionMarkerConfig
        | UnknownVariant
    )
else:

    class MarkerConfig(TaggedUnion):
        """A part of `PolicyExecutionMarkerConfig`, `CreateProfile`.

        This is a type for annotations and `isinstance`. Build one of its variants: BoundsIdMarkerConfig,
        BoundsDateTimeMarkerConfig, BoundsFileEventMarkerConfig, TimestampBasedMarkerConfig, IdMarkerConfig,
        DateTimeMarkerConfig, FileMarkerConfig, OffsetBasedMarkerConfig, DatePartitioningMarkerConfig,
        PubSubLookbackMarkerConfig, PubSubTimestampMarkerConfig, PartitionMarkerConfig,
        DateBasedPartitionMarkerConfig, DayMonthYearBasedPartitionMarkerConfig.
        """

        variants = (
            BoundsIdMarkerConfig,
            BoundsDateTimeMarkerConfig,
            BoundsFileEventMarkerConfig,
            TimestampBasedMarkerConfig,
            IdMarkerConfig,
            DateTimeMarkerConfig,
            FileMarkerConfig,
            OffsetBasedMarkerConfig,
            DatePartitioningMarkerConfig,
            PubSubLookbackMarkerConfig,
            PubSubTimestampMarkerConfig,
            PartitionMarkerConfig,
            DateBasedPartitionMarkerConfig,
            DayMonthYearBasedPartitionMarkerConfig,
            UnknownVariant,
        )


VARIANTS: dict[
    str,
    type[BoundsIdMarkerConfig]
    | type[BoundsDateTimeMarkerConfig]
    | type[BoundsFileEventMarkerConfig]
    | type[TimestampBasedMarkerConfig]
    | type[IdMarkerConfig]
    | type[DateTimeMarkerConfig]
    | type[FileMarkerConfig]
    | type[OffsetBasedMarkerConfig]
    | type[DatePartitioningMarkerConfig]
    | type[PubSubLookbackMarkerConfig]
    | type[PubSubTimestampMarkerConfig]
    | type[PartitionMarkerConfig]
    | type[DateBasedPartitionMarkerConfig]
    | type[DayMonthYearBasedPartitionMarkerConfig],
] = {
    "bound": BoundsIdMarkerConfig,
    "boundDateTime": BoundsDateTimeMarkerConfig,
    "boundFileEvent": BoundsFileEventMarkerConfig,
    "timestamp": TimestampBasedMarkerConfig,
    "id": IdMarkerConfig,
    "datetime": DateTimeMarkerConfig,
    "file": FileMarkerConfig,
    "offset": OffsetBasedMarkerConfig,
    "date_partitioned": DatePartitioningMarkerConfig,
    "pubsub_lookback": PubSubLookbackMarkerConfig,
    "pubsub_timestamp": PubSubTimestampMarkerConfig,
    "partition": PartitionMarkerConfig,
    "default": DateBasedPartitionMarkerConfig,
    "day-month-year": DayMonthYearBasedPartitionMarkerConfig,
}


def read_marker_config(source: Any) -> MarkerConfig:
    """Read the variant that the tag names."""
    tag = source.get("type")
    return VARIANTS[tag].from_dict(source) if tag in VARIANTS else UnknownVariant(tag, source)
