openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Watching an asset, its votes and comments, and what the server has worked out about it.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assets/{assetId}/watch:
    parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
    post:
      operationId: watchAsset
      summary: Ask to be told when an asset changes
      tags: [assets]
      x-retry-safe: false
      x-evidence: published
      description: An unknown asset gives 403.
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/AssetWatchReply"}
    delete:
      operationId: unwatchAsset
      summary: Stop watching an asset
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The asset is no longer watched.}

  /assets/byUid/{uid}/watch:
    parameters:
      - {name: uid, in: path, required: true, schema: {type: string, minLength: 1}}
    post:
      operationId: watchAssetByUid
      summary: Ask to be told when an asset changes, by its uid
      tags: [assets]
      x-retry-safe: false
      x-evidence: published
      description: An unknown asset gives 403.
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/AssetWatchReply"}
    delete:
      operationId: unwatchAssetByUid
      summary: Stop watching an asset, by its uid
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The asset is no longer watched.}

  /assets/{assetId}/activity:
    get:
      operationId: getAssetActivity
      summary: Count an asset's votes and comments
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The counts.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetActivity"}}}

  /assets/{assetId}/comments:
    get:
      operationId: listAssetComments
      summary: List the comments on an asset
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The comments.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetCommentList"}}}

  /assets/{assetId}/incremental-strategies:
    get:
      operationId: listAssetStrategies
      summary: List the ways in which a run can choose some of an asset's rows
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The strategies for incremental runs, and for selective ones.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetStrategies"}}}

  /assets/{assetId}/reference-assets/inferredMetadata:
    get:
      operationId: getInferredMetadata
      summary: Get the columns that the server inferred for a reference asset
      tags: [assets]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The columns.
          content: {application/json: {schema: {$ref: "#/components/schemas/InferredMetadata"}}}

components:
  responses:
    AssetWatchReply:
      description: The watch.
      content: {application/json: {schema: {$ref: "#/components/schemas/AssetWatchResponse"}}}

  schemas:
    AssetWatch:
      type: object
      properties:
        id: {type: [integer, "null"]}
        assetId: {type: integer}
        userId: {type: string}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    AssetWatchResponse:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/AssetWatch"}
    AssetActivity:
      type: object
      properties:
        commentCount: {type: integer}
        upVoteCount: {type: integer}
        downVoteCount: {type: integer}
        upvoted: {type: [boolean, "null"]}
        downvoted: {type: [boolean, "null"]}
    AssetComment:
      type: object
      required: [comment]
      properties:
        comment: {type: string}
        userName: {type: [string, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    AssetCommentList:
      type: object
      required: [comments]
      properties:
        comments: {type: array, items: {$ref: "#/components/schemas/AssetComment"}}
    AssetStrategies:
      type: object
      required: [incremental, selective]
      properties:
        incremental: {$ref: "#/components/schemas/StrategyList"}
        selective: {$ref: "#/components/schemas/StrategyList"}
    StrategyList:
      type: object
      required: [strategies]
      properties:
        strategies: {type: array, items: {$ref: "#/components/schemas/Strategy"}}
    Strategy:
      type: object
      properties:
        type: {type: string}
        name: {type: string}
        description: {type: string}
    InferredMetadata:
      type: object
      required: [data]
      properties:
        data: {description: "Probably a list with an entry for each column. The vendor does not publish its fields."}
