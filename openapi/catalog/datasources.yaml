openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Datasources, which the wire calls assemblies, with their crawlers and snapshots.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assemblies:
    get:
      operationId: listDatasources
      summary: List datasources
      tags: [datasources]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: sourceType, in: query, schema: {type: string}, description: A source type's name.}
        - {name: name, in: query, schema: {type: string}, description: Sent only by torch-sdk 0.1.2.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The datasources.
          content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceList"}}}
    post:
      operationId: createDatasource
      summary: Create a datasource
      tags: [datasources]
      x-retry-safe: false
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new datasource.
          content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceResponse"}}}
          links:
            getDatasource: {operationId: getDatasource, parameters: {ref: "$response.body#/data/id"}}
            updateDatasource: {operationId: updateDatasource, parameters: {ref: "$response.body#/data/id"}}
            deleteDatasource: {operationId: deleteDatasource, parameters: {ref: "$response.body#/data/id"}}
            startCrawler: {operationId: startCrawler, parameters: {name: "$response.body#/data/name"}}
            getCurrentSnapshot: {operationId: getCurrentSnapshot, parameters: {datasourceId: "$response.body#/data/id"}}

  /assemblies/{ref}:
    get:
      operationId: getDatasource
      summary: Get a datasource
      tags: [datasources]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: ref, in: path, required: true, schema: {type: string, minLength: 1}, description: The datasource's id or name.}
        - {name: properties, in: query, schema: {type: boolean}, description: Whether to include its settings.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The datasource.
          content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceResponse"}}}
    put:
      operationId: updateDatasource
      summary: Replace a datasource's settings
      tags: [datasources]
      x-retry-safe: true
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      parameters:
        - {name: ref, in: path, required: true, schema: {type: integer}, description: The datasource's id.}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The changed datasource.
          content: {application/json: {schema: {$ref: "#/components/schemas/DatasourceResponse"}}}
          links:
            getDatasource: {operationId: getDatasource, parameters: {ref: "$response.body#/data/id"}}
    delete:
      operationId: deleteDatasource
      summary: Delete a datasource
      tags: [datasources]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: ref, in: path, required: true, schema: {type: integer}, description: The datasource's id.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The datasource is gone. The body may be empty.
          links:
            getDatasource: {operationId: getDatasource, parameters: {ref: "$request.path.ref"}}

  /crawler/{name}:
    post:
      operationId: startCrawler
      summary: Start looking for a datasource's assets
      tags: [datasources]
      x-retry-safe: false
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/DatasourceName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Whether the crawler started.
          content: {application/json: {schema: {$ref: "#/components/schemas/CrawlerStartResponse"}}}
          links:
            getCrawlerStatus: {operationId: getCrawlerStatus, parameters: {name: "$request.path.name"}}
    get:
      operationId: getCrawlerStatus
      summary: Get a crawler's status
      tags: [datasources]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/DatasourceName"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The status.
          content: {application/json: {schema: {$ref: "#/components/schemas/CrawlerStatusResponse"}}}

  /source-types:
    get:
      operationId: listSourceTypes
      summary: List the kinds of datasource
      tags: [datasources]
      x-retry-safe: true
      x-evidence: sdk
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The source types.
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceTypeList"}}}

  /snapshots/initialise:
    post:
      operationId: initialiseSnapshot
      summary: Begin a new version of a datasource's assets
      tags: [datasources]
      x-retry-safe: false
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SnapshotRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new snapshot.
          content: {application/json: {schema: {$ref: "#/components/schemas/SnapshotResponse"}}}
          links:
            getCurrentSnapshot: {operationId: getCurrentSnapshot, parameters: {datasourceId: "$response.body#/data/associatedItemId"}}

  /snapshots/{datasourceId}/version:
    get:
      operationId: getCurrentSnapshot
      summary: Get a datasource's current snapshot
      tags: [datasources]
      x-retry-safe: true
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      parameters:
        - {name: datasourceId, in: path, required: true, schema: {type: integer}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The snapshot.
          content: {application/json: {schema: {$ref: "#/components/schemas/Snapshot"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    DatasourceName: {name: name, in: path, required: true, schema: {type: string, minLength: 1}, description: The datasource's name.}

  schemas:
    CreateDataSource:
      description: What a caller sets on a datasource.
      type: object
      required: [name, sourceType]
      properties:
        name: {type: string, minLength: 1}
        sourceType: {$ref: "#/components/schemas/SourceType"}
        description: {type: [string, "null"]}
        isVirtual: {type: boolean, description: A virtual datasource has no connection; you create its assets yourself.}
        connectionId: {type: [integer, "null"]}
        properties: {type: array, items: {$ref: "connections.yaml#/components/schemas/ConfigProperty"}}
    Datasource:
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        description: {type: [string, "null"]}
        sourceType: {$ref: "#/components/schemas/SourceType"}
        isVirtual: {type: boolean}
        isSecured: {type: boolean}
        status: {type: string}
        connectionId: {type: [integer, "null"]}
        currentSnapshot: {type: [string, "null"]}
        schedule: {type: [string, "null"]}
        timeZone: {type: string}
        assemblyProperties: {type: [object, "null"]}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    DatasourceRequest:
      type: object
      required: [assembly]
      properties:
        assembly: {$ref: "#/components/schemas/CreateDataSource"}
    DatasourceResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/Datasource"}
    DatasourceList:
      type: object
      required: [data]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Datasource"}}
    SourceType:
      x-positional: 2
      description: A kind of datasource, such as SNOWFLAKE.
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        connectionTypeId: {type: [integer, "null"]}
    SourceTypeList:
      type: object
      required: [data]
      x-also: {data: [sourceTypes]}
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/SourceType"}}

    # Crawlers
    CrawlerStart:
      type: object
      properties:
        assemblyName: {type: string}
        isSuccess: {type: boolean}
    CrawlerStartResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CrawlerStart"}
    CrawlerStatus:
      type: object
      required: [status]
      properties:
        assemblyName: {type: string}
        status: {type: string, description: "Free text. A crawler's execution record uses STARTING, RUNNING, COMPLETED and FAILED."}
    CrawlerStatusResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CrawlerStatus"}

    # Snapshots
    CreateSnapshot:
      type: object
      required: [uuid, associatedItemType, associatedItemId]
      properties:
        uuid: {type: string, minLength: 1, description: Your own name for the version.}
        associatedItemType: {$ref: "#/components/schemas/AssociatedItemType"}
        associatedItemId: {type: integer}
    Snapshot:
      type: object
      required: [uuid]
      properties:
        id: {type: [integer, "null"]}
        uuid: {type: string}
        associatedItemType: {$ref: "#/components/schemas/AssociatedItemType"}
        associatedItemId: {type: integer}
        status: {oneOf: [{$ref: "#/components/schemas/SnapshotStatus"}, {type: "null"}]}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    AssociatedItemType:
      type: string
      enum: [ASSEMBLY, PIPELINE]
    SnapshotStatus:
      type: string
      enum: [INITIALISED, FINALISING, FINALISED, DISMISSED]
    SnapshotRequest:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CreateSnapshot"}
    SnapshotResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/Snapshot"}
