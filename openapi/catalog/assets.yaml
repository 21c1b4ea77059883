openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Assets (databases, tables, columns, files), their relations and their metadata.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assets:
    get:
      operationId: findAssets
      summary: Find assets by uid or by id
      tags: [assets]
      x-retry-safe: true
      x-evidence: sdk
      description: No match is an empty list, not an error.
      parameters:
        - {name: uid, in: query, schema: {type: string}}
        - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The assets found.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetList"}}}
          links:
            getAssetMetadata: {operationId: getAssetMetadata, parameters: {assetId: "$response.body#/data/0/id"}}
            startProfile: {operationId: startProfile, parameters: {assetId: "$response.body#/data/0/id"}}
            startSample: {operationId: startSample, parameters: {assetId: "$response.body#/data/0/id"}}
    put:
      operationId: upsertAsset
      summary: Create an asset, or replace the one with this uid
      tags: [assets]
      x-retry-safe: true
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AssetRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The stored asset.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetResponse"}}}
          links:
            findAssets: {operationId: findAssets, parameters: {uid: "$response.body#/data/uid"}}
            addCustomMetadata: {operationId: addCustomMetadata, parameters: {assetId: "$response.body#/data/id"}}
            addAssetTag: {operationId: addAssetTag, parameters: {assetId: "$response.body#/data/id"}}
            putAssetLabels: {operationId: putAssetLabels, parameters: {assetId: "$response.body#/data/id"}}

  /asset-types:
    get:
      operationId: listAssetTypes
      summary: List the kinds of asset
      tags: [assets]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {name: onlyCrawledAssetTypes, in: query, schema: {type: boolean}, description: Only the kinds that a crawl has found.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The asset types.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetTypeList"}}}

  /asset-relations:
    put:
      operationId: upsertAssetRelation
      summary: Relate one asset to another
      tags: [assets]
      x-retry-safe: true
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AssetRelationRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The stored relation.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetRelationResponse"}}}
          links:
            listAssetRelations: {operationId: listAssetRelations, parameters: {assetId: "$response.body#/data/fromAssetId"}}

  /assets/{assetId}/relatedAssets:
    get:
      operationId: listAssetRelations
      summary: List an asset's relations
      tags: [assets]
      x-retry-safe: true
      x-evidence: torch-sdk-2021
      description: Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The relations.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetRelationList"}}}

  /assets/{assetId}/metadata:
    get:
      operationId: getAssetMetadata
      summary: Get an asset's metadata
      description: An asset that has none gives 404.
      tags: [assets]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The metadata.
          content: {application/json: {schema: {$ref: "#/components/schemas/MetadataResponse"}}}

  /assets/{assetId}/metadata/custom:
    post:
      operationId: addCustomMetadata
      summary: Set metadata keys of your own
      tags: [assets]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, additionalProperties: {type: string}}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: All of the asset's metadata.
          content: {application/json: {schema: {$ref: "#/components/schemas/MetadataResponse"}}}
          links:
            getAssetMetadata: {operationId: getAssetMetadata, parameters: {assetId: "$request.path.assetId"}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  schemas:
    CreateAsset:
      description: What a caller sets on an asset.
      type: object
      required: [name, uid, assemblyId, assetTypeId, sourceTypeId]
      properties:
        name: {type: string, minLength: 1}
        uid: {type: string, minLength: 1}
        assemblyId: {type: integer, description: The datasource's id.}
        assetTypeId: {type: integer}
        sourceTypeId: {type: integer}
        description: {type: [string, "null"]}
        parentId: {type: [integer, "null"]}
        isCustom: {type: boolean}
        currentSnapshot: {type: [string, "null"]}
        snapshots: {type: array, items: {type: string}}
        metadata: {type: array, items: {$ref: "#/components/schemas/AssetMetadata"}, description: Each entry needs all four of its fields.}
        isDeleted: {type: boolean}
        derivedFromImprintList: {type: array, items: {type: string}}
    Asset:
      type: object
      required: [id, uid, name]
      properties:
        id: {type: integer}
        uid: {type: string, description: "The dotted path from the datasource down, such as lake.sales.orders."}
        name: {type: string}
        alias: {type: [string, "null"]}
        description: {type: [string, "null"]}
        parentId: {type: [integer, "null"]}
        assembly: {$ref: "datasources.yaml#/components/schemas/Datasource"}
        assemblyId: {type: [integer, "null"], description: The datasource's id. A search gives it in place of `assembly`.}
        assetType: {$ref: "#/components/schemas/AssetType"}
        sourceType: {$ref: "datasources.yaml#/components/schemas/SourceType"}
        isCustom: {type: boolean}
        isDeleted: {type: boolean}
        currentSnapshot: {type: [string, "null"]}
        snapshots: {type: [array, "null"], items: {type: string}}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    AssetRequest:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CreateAsset"}
    AssetResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/Asset"}
    AssetList:
      type: object
      required: [data]
      x-wrapped-in: [data]
      x-also: {data: [assets]}
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Asset"}}
    AssetType:
      description: A kind of asset, such as TABLE.
      type: object
      required: [name]
      properties:
        name: {type: string}
        id: {type: integer}
        canProfile: {type: boolean}
        canSample: {type: boolean}
        canMonitor: {type: boolean}
    AssetTypeList:
      type: object
      required: [data]
      x-wrapped-in: [data]
      x-also: {data: [assetTypes]}
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/AssetType"}}

    # Relations
    CreateAssetRelation:
      type: object
      required: [fromAssetUUID, toAssetUUID, assemblyId, relationType]
      properties:
        fromAssetUUID: {type: string, description: An asset's uid.}
        toAssetUUID: {type: string, description: An asset's uid.}
        assemblyId: {type: integer}
        relationType: {$ref: "#/components/schemas/RelationType"}
        metaData: {}
        currentSnapshot: {type: [string, "null"]}
        snapshots: {type: array, items: {type: string}}
    AssetRelation:
      type: object
      required: [fromAssetId, toAssetId]
      properties:
        id: {type: [integer, "null"]}
        fromAssetId: {type: integer}
        toAssetId: {type: integer}
        relation: {$ref: "#/components/schemas/RelationType"}
        currentSnapshot: {type: [string, "null"]}
        snapshots: {type: [array, "null"], items: {type: string}}
    RelationType:
      type: string
      enum: [FOREIGN_KEY, DEPENDS_ON, SIBLING]
    AssetRelationRequest:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CreateAssetRelation"}
    AssetRelationResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/AssetRelation"}
    AssetRelationList:
      type: object
      required: [relations]
      properties:
        relations: {type: array, items: {$ref: "#/components/schemas/AssetRelation"}}

    # Metadata
    AssetMetadata:
      description: One fact about an asset.
      type: object
      properties:
        dataType: {type: [string, "null"]}
        key: {type: string}
        source: {type: [string, "null"]}
        value: {type: [string, "null"]}
    Metadata:
      description: Every fact held about an asset.
      type: object
      required: [items]
      properties:
        assetId: {type: integer}
        items: {type: array, items: {$ref: "#/components/schemas/AssetMetadata"}}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    MetadataResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/Metadata"}
