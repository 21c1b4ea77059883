openapi: 3.1.0
info:
  title: ADOC markers
  version: 26.10.0
  description: A marker says which rows of an asset a policy or a profile reads.
paths: {}
components:
  schemas:
    MarkerConfig:
      oneOf:
        - {$ref: "#/components/schemas/BoundsIdMarkerConfig"}
        - {$ref: "#/components/schemas/BoundsDateTimeMarkerConfig"}
        - {$ref: "#/components/schemas/BoundsFileEventMarkerConfig"}
        - {$ref: "#/components/schemas/TimestampBasedMarkerConfig"}
        - {$ref: "#/components/schemas/IdMarkerConfig"}
        - {$ref: "#/components/schemas/DateTimeMarkerConfig"}
        - {$ref: "#/components/schemas/FileMarkerConfig"}
        - {$ref: "#/components/schemas/OffsetBasedMarkerConfig"}
        - {$ref: "#/components/schemas/DatePartitioningMarkerConfig"}
        - {$ref: "#/components/schemas/PubSubLookbackMarkerConfig"}
        - {$ref: "#/components/schemas/PubSubTimestampMarkerConfig"}
        - {$ref: "#/components/schemas/PartitionMarkerConfig"}
        - {$ref: "#/components/schemas/DateBasedPartitionMarkerConfig"}
        - {$ref: "#/components/schemas/DayMonthYearBasedPartitionMarkerConfig"}
      discriminator:
        propertyName: type
        mapping:
          bound: "#/components/schemas/BoundsIdMarkerConfig"
          boundDateTime: "#/components/schemas/BoundsDateTimeMarkerConfig"
          boundFileEvent: "#/components/schemas/BoundsFileEventMarkerConfig"
          timestamp: "#/components/schemas/TimestampBasedMarkerConfig"
          id: "#/components/schemas/IdMarkerConfig"
          datetime: "#/components/schemas/DateTimeMarkerConfig"
          file: "#/components/schemas/FileMarkerConfig"
          offset: "#/components/schemas/OffsetBasedMarkerConfig"
          date_partitioned: "#/components/schemas/DatePartitioningMarkerConfig"
          pubsub_lookback: "#/components/schemas/PubSubLookbackMarkerConfig"
          pubsub_timestamp: "#/components/schemas/PubSubTimestampMarkerConfig"
          partition: "#/components/schemas/PartitionMarkerConfig"
          default: "#/components/schemas/DateBasedPartitionMarkerConfig"
          day-month-year: "#/components/schemas/DayMonthYearBasedPartitionMarkerConfig"

    # Ranges. Date bounds are written like 2027-01-01 00:00:00.000, whatever `format` says.
    BoundsIdMarkerConfig:
      x-positional: 0
      description: The rows whose id lies in a range.
      type: object
      required: [type, idColumnName]
      properties:
        type: {type: string, const: bound}
        idColumnName: {type: string}
        fromId: {type: [integer, "null"]}
        toId: {type: [integer, "null"]}
        baseAssetId: {type: [integer, "null"]}
    BoundsDateTimeMarkerConfig:
      x-positional: 0
      description: The rows whose date or time lies in a range.
      type: object
      required: [type, dateColumnName, format, timeZoneId]
      properties:
        type: {type: string, const: boundDateTime}
        dateColumnName: {type: string}
        format: {type: string, description: The column's Java date pattern.}
        timeZoneId: {type: string}
        fromDate: {type: [string, "null"]}
        toDate: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}
    BoundsFileEventMarkerConfig:
      x-positional: 0
      description: The files that arrived in a range of time.
      type: object
      required: [type, dateColumnName, timeZoneId]
      properties:
        type: {type: string, const: boundFileEvent}
        dateColumnName: {type: string}
        timeZoneId: {type: string}
        fromDate: {type: [string, "null"]}
        toDate: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}
    TimestampBasedMarkerConfig:
      x-positional: 0
      description: The Kafka messages in a range of time.
      type: object
      required: [type, format, timeZoneId]
      properties:
        type: {type: string, const: timestamp}
        format: {type: string}
        timeZoneId: {type: string}
        initialOffset: {type: [string, "null"]}
        finalOffset: {type: [string, "null"], description: acceldata-sdk sends this bound as toDateTime.}
        fromOffsets: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}

    # Increments: each run goes on from where the last one stopped.
    IdMarkerConfig:
      description: New rows, by a growing id.
      type: object
      required: [type, idColumnName]
      properties:
        type: {type: string, const: id}
        idColumnName: {type: string}
        initialOffset: {type: [integer, "null"]}
        baseAssetId: {type: [integer, "null"]}
    DateTimeMarkerConfig:
      description: New rows, by a date or time column.
      type: object
      required: [type, dateColumnName, format, timeZoneId, offset, roundEndDate, timeFrequency]
      properties:
        type: {type: string, const: datetime}
        dateColumnName: {type: string}
        format: {type: string, description: The column's Java date pattern.}
        timeZoneId: {type: string}
        offset: {type: integer}
        roundEndDate: {type: boolean}
        timeFrequency: {$ref: "#/components/schemas/Frequency"}
        initialOffset: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}
    FileMarkerConfig:
      description: New files.
      type: object
      required: [type, timeZoneId]
      properties:
        type: {type: string, const: file}
        timeZoneId: {type: string}
        initialOffset: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}
    OffsetBasedMarkerConfig:
      description: New Kafka messages, by offset.
      type: object
      required: [type]
      properties:
        type: {type: string, const: offset}
        fromOffsets: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}

    # Pub/Sub
    PubSubLookbackMarkerConfig:
      description: The messages of the last minutes or hours.
      type: object
      required: [type, lookbackUnit, lookbackValue, timeZoneId]
      properties:
        type: {type: string, const: pubsub_lookback}
        lookbackUnit: {$ref: "#/components/schemas/LookbackUnit"}
        lookbackValue: {type: integer}
        timeZoneId: {type: string}
        baseAssetId: {type: [integer, "null"]}
    PubSubTimestampMarkerConfig:
      description: The messages in a range of time.
      type: object
      required: [type, format, timeZoneId]
      properties:
        type: {type: string, const: pubsub_timestamp}
        format: {type: string}
        timeZoneId: {type: string}
        fromTimestamp: {type: [string, "null"]}
        toTimestamp: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}

    # Partitions. acceldata-sdk-python lists the last two as values of `type`; they may really be subTypes of `partition`.
    DatePartitioningMarkerConfig:
      description: Daily or hourly partitions.
      type: object
      required: [type, datePartitioningType, timeZoneId]
      properties:
        type: {type: string, const: date_partitioned}
        datePartitioningType: {$ref: "#/components/schemas/DatePartitioningType"}
        timeZoneId: {type: string}
        initialOffset: {type: [string, "null"]}
        fromDate: {type: [string, "null"]}
        toDate: {type: [string, "null"]}
    PartitionMarkerConfig:
      description: Partitions of the kind that subType names.
      type: object
      required: [type, subType]
      properties:
        type: {type: string, const: partition}
        subType: {type: string}
        baseAssetId: {type: [integer, "null"]}
    DateBasedPartitionMarkerConfig:
      description: Partitions named by one date column.
      type: object
      required: [type, subType, partitionColumnName, format, frequency, offset, timeZoneId]
      properties:
        type: {type: string, const: default}
        subType: {type: string}
        partitionColumnName: {type: string}
        format: {type: string}
        frequency: {$ref: "#/components/schemas/Frequency"}
        offset: {type: integer}
        timeZoneId: {type: string}
        prefix: {type: [string, "null"]}
        suffix: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}
    DayMonthYearBasedPartitionMarkerConfig:
      description: Partitions named by a day, a month and a year column.
      type: object
      required: [type, subType, dayColumnName, dayFormat, monthColumnName, monthFormat, yearColumnName, yearFormat,
                 frequency, offset, timeZoneId]
      properties:
        type: {type: string, const: day-month-year}
        subType: {type: string}
        dayColumnName: {type: string}
        dayFormat: {type: string}
        monthColumnName: {type: string}
        monthFormat: {type: string}
        yearColumnName: {type: string}
        yearFormat: {type: string}
        frequency: {$ref: "#/components/schemas/Frequency"}
        offset: {type: integer}
        timeZoneId: {type: string}
        fromDate: {type: [string, "null"]}
        toDate: {type: [string, "null"]}
        baseAssetId: {type: [integer, "null"]}

    Frequency:
      type: string
      enum: [HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY, YEARLY]
    LookbackUnit:
      type: string
      enum: [MINUTES, HOURS]
    DatePartitioningType:
      type: string
      enum: [DAY, HOUR]
