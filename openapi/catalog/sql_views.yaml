openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Assets that are defined by a query. No call that creates one is published.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /custom-assets/sql-view/{assetId}:
    parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
    get:
      operationId: getSqlView
      summary: Get a SQL view
      tags: [sql_views]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The view.
          content: {application/json: {schema: {$ref: "#/components/schemas/SqlViewResponse"}}}
    put:
      operationId: updateSqlView
      summary: Replace a SQL view's query and columns
      tags: [sql_views]
      x-retry-safe: true
      x-evidence: published
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SqlViewRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The changed view.
          content: {application/json: {schema: {$ref: "#/components/schemas/SqlViewUpdateResponse"}}}
    delete:
      operationId: deleteSqlView
      summary: Delete a SQL view
      tags: [sql_views]
      x-retry-safe: true
      x-evidence: published
      description: A view that a policy uses gives 422.
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The view is gone.}

components:
  schemas:
    SqlView:
      type: object
      required: [asset, query]
      properties:
        asset: {$ref: "assets.yaml#/components/schemas/Asset"}
        query: {type: string}
        queryType: {$ref: "#/components/schemas/SqlViewQueryType"}
        id: {type: [integer, "null"], description: "The view's own id. The operations take the asset's."}
        description: {type: [string, "null"]}
        tableAlias: {type: [string, "null"]}
        backingAssetId: {type: [integer, "null"]}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    SqlViewQueryType:
      type: string
      enum: [SQL_QUERY, FILTER, AGGREGATION_PIPELINE]
    SqlViewResponse:
      type: object
      required: [customAsset]
      properties:
        customAsset: {$ref: "#/components/schemas/SqlView"}
    SqlViewRequest:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/SqlViewUpdate"}
    SqlViewUpdate:
      type: object
      required: [details, schema]
      properties:
        details: {$ref: "#/components/schemas/SqlViewQuery"}
        schema: {type: array, minItems: 1, items: {$ref: "#/components/schemas/SqlViewColumn"}}
        name: {type: [string, "null"], description: Leave it out to keep the name.}
    SqlViewQuery:
      type: object
      required: [query, description, queryType]
      properties:
        query: {type: string, minLength: 1}
        description: {type: string, minLength: 1}
        queryType: {$ref: "#/components/schemas/SqlViewQueryType"}
        tableAlias: {type: [string, "null"]}
    SqlViewColumn:
      type: object
      required: [name, type, nullable]
      properties:
        name: {type: string}
        type: {type: string}
        nullable: {type: boolean}
    SqlViewUpdateResponse:
      type: object
      required: [data]
      properties:
        data: {type: object, description: The vendor does not publish its fields.}
