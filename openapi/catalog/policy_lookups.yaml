openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Where a policy stores its good and bad rows, and which freshness policy an asset has.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules/{policyId}/configuration:
    get:
      operationId: getPolicyConfiguration
      summary: Get how a policy stores its rows
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/PolicyConfigurationReply"}

  /rules/byName/{name}/configuration:
    get:
      operationId: getPolicyConfigurationByName
      summary: Get how a policy stores its rows, by its name
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "policies.yaml#/components/parameters/PolicyName"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/PolicyConfigurationReply"}

  /rules/data-cadence/byAsset/{assetId}:
    get:
      operationId: getFreshnessPolicyByAsset
      summary: Get an asset's freshness policy
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      description: An asset with several gives only the first.
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy and its rules.
          content: {application/json: {schema: {$ref: "policies.yaml#/components/schemas/PolicyWithDetails"}}}

components:
  responses:
    PolicyConfigurationReply:
      description: The settings.
      content: {application/json: {schema: {$ref: "#/components/schemas/PolicyConfiguration"}}}

  schemas:
    PolicyConfiguration:
      description: Whether and where the data plane stores the rows that pass and fail a policy.
      type: object
      required: [ruleId]
      properties:
        ruleId: {type: integer, description: The policy's id.}
        id: {type: [integer, "null"]}
        categoriesResultHandlingConfig: {oneOf: [{$ref: "#/components/schemas/StoredRows"}, {type: "null"}]}
        categoriesPersistenceConfig: {oneOf: [{$ref: "#/components/schemas/RowStorage"}, {type: "null"}]}
        persistenceFolderPrefix: {type: [string, "null"], description: For data planes older than 26.3.}
    StoredRows:
      type: object
      properties:
        good: {$ref: "#/components/schemas/StoredRowsChoice"}
        bad: {$ref: "#/components/schemas/StoredRowsChoice"}
    StoredRowsChoice:
      type: object
      properties:
        storeResult: {type: boolean}
        sampleOnly: {type: boolean}
    RowStorage:
      type: object
      properties:
        type: {type: string, description: "DEFAULT, SAVED or CUSTOM, or a Java class name that says the same."}
        configId: {type: [integer, "null"], description: For SAVED.}
        categoriesConfig: {oneOf: [{$ref: "#/components/schemas/RowLocations"}, {type: "null"}]}
    RowLocations:
      description: The layout of CUSTOM storage.
      type: object
      properties:
        good: {$ref: "#/components/schemas/RowLocation"}
        bad: {$ref: "#/components/schemas/RowLocation"}
        metadata: {oneOf: [{$ref: "#/components/schemas/RowLocation"}, {type: "null"}]}
    RowLocation:
      type: object
      properties:
        suffixTemplate: {type: string, description: "The end of the folder's path, with variables."}
        format: {type: string, description: "PARQUET, ORC, CSV or JSON. Metadata has none."}
