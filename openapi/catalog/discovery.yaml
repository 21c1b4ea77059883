openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Finding assets without knowing their uids. These calls are not in the vendor's published documents.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assets/list:
    get:
      operationId: listAssets
      summary: List the catalog's assets
      tags: [assets]
      x-retry-safe: true
      x-evidence: scripts
      parameters:
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
        - {name: asset_type_ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: assembly_ids, in: query, explode: false, schema: {type: array, items: {type: integer}}, description: Ids of datasources.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of assets.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetPage"}}}

  /assets/search:
    get:
      operationId: searchAssets
      summary: Find assets by a part of their name, or by id
      tags: [assets]
      x-retry-safe: true
      x-evidence: scripts
      description: No paging is known, so a server may leave matches out. listAssets gives every asset.
      parameters:
        - {name: name, in: query, schema: {type: string}}
        - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The assets found, and their datasources.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetSearchResult"}}}

  /assets/{assetId}/childAssets:
    get:
      operationId: listChildAssets
      summary: List the assets directly under an asset, such as a table's columns
      tags: [assets]
      x-retry-safe: true
      x-evidence: scripts
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The children.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChildAssetList"}}}

components:
  schemas:
    AssetListing:
      description: An asset as a row of the catalog's list, with its scores and counts.
      type: object
      required: [assetId, assetUid, name]
      properties:
        assetId: {type: integer}
        assetUid: {type: string}
        name: {type: string}
        description: {type: [string, "null"]}
        assetType: {type: string, description: "The type's name, such as TABLE."}
        sourceType: {type: string}
        assemblyId: {type: integer, description: The datasource's id.}
        assemblyName: {type: string}
        parentId: {type: [integer, "null"]}
        isCustom: {type: boolean}
        isWatched: {type: boolean}
        canProfile: {type: boolean}
        isProfiled: {type: [boolean, "null"]}
        totalRows: {type: [integer, "null"]}
        tagsCount: {type: [integer, "null"]}
        openAlertCount: {type: [integer, "null"]}
        openAlertIds: {type: array, items: {type: integer}}
        openAlertStates: {type: array, items: {type: string}}
        qualityScore: {type: [number, "null"]}
        policyScore: {type: [number, "null"]}
        dataQualityPolicyCount: {type: [integer, "null"]}
        reconciliationPolicyCount: {type: [integer, "null"]}
        dataCadencePolicyCount: {type: [integer, "null"]}
        dataDriftPolicyCount: {type: [integer, "null"]}
        schemaDriftPolicyCount: {type: [integer, "null"]}
        profileAnomalyPolicyCount: {type: [integer, "null"]}
    AssetPage:
      type: object
      required: [assets]
      properties:
        assets: {type: array, items: {$ref: "#/components/schemas/AssetListing"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
        total: {type: integer}
        limit: {type: integer}
    AssetSearchResult:
      type: object
      required: [assets, assemblies]
      properties:
        assets: {type: array, items: {$ref: "assets.yaml#/components/schemas/Asset"}}
        assemblies: {type: array, items: {$ref: "datasources.yaml#/components/schemas/Datasource"}}
    ChildAsset:
      description: A column of a table, or another asset that lies directly under one.
      type: object
      required: [assetId, uid, name]
      properties:
        assetId: {type: integer}
        uid: {type: string}
        name: {type: string}
        alias: {type: [string, "null"]}
        parentId: {type: [integer, "null"]}
        childType: {$ref: "assets.yaml#/components/schemas/AssetType"}
        dataType: {type: [string, "null"], description: A column's type in the datasource's own words.}
        bucketedDataType: {oneOf: [{$ref: "#/components/schemas/DataTypeFamily"}, {type: "null"}]}
        isCustom: {type: boolean}
        protected: {type: [boolean, "null"]}
        reliabilityScore: {type: [number, "null"]}
        updatedAt: {type: [string, "null"], format: date-time}
    DataTypeFamily:
      type: string
      enum: [NUMERIC, TEXT, BOOLEAN, DATE, SEMI_STRUCTURED, GEOSPATIAL]
    ChildAssetList:
      type: object
      required: [childAssets]
      properties:
        childAssets: {type: array, items: {$ref: "#/components/schemas/ChildAsset"}}
