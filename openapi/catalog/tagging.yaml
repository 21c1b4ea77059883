openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Tags and labels on assets, and the associations that attach the tag service's values to anything.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assets/tags:
    get:
      operationId: listCatalogTags
      summary: List the tags that assets can carry
      tags: [tagging]
      x-retry-safe: true
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/CatalogTagList"}}}

  /assets/{assetId}/tags:
    get:
      operationId: listAssetTags
      summary: List an asset's tags
      tags: [tagging]
      x-retry-safe: true
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetTagList"}}}

  /assets/{assetId}/tag:
    post:
      operationId: addAssetTag
      summary: Put a tag on an asset
      tags: [tagging]
      x-retry-safe: false
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AssetTagRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tag as attached.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetTag"}}}
          links:
            listAssetTags: {operationId: listAssetTags, parameters: {assetId: "$request.path.assetId"}}

  /assets/{assetId}/labels:
    get:
      operationId: listAssetLabels
      summary: List an asset's labels
      tags: [tagging]
      x-retry-safe: true
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The labels.
          content: {application/json: {schema: {$ref: "#/components/schemas/LabelList"}}}
    put:
      operationId: putAssetLabels
      summary: Write an asset's labels
      tags: [tagging]
      x-retry-safe: true
      description: It is not known whether the server merges or replaces, so send every label that should stay.
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/LabelRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The labels.
          content: {application/json: {schema: {$ref: "#/components/schemas/LabelList"}}}
          links:
            listAssetLabels: {operationId: listAssetLabels, parameters: {assetId: "$request.path.assetId"}}

  /tag-associations:
    post:
      operationId: associateTags
      summary: Attach values from the tag service to an entity
      tags: [tagging]
      x-retry-safe: false
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AssociateTagsRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: What was attached, and what could not be.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssociateTagsResponse"}}}

  /tag-associations/entity/{entityId}:
    get:
      operationId: listEntityTags
      summary: List the values attached to an entity
      tags: [tagging]
      x-retry-safe: true
      parameters:
        - {name: entityId, in: path, required: true, schema: {type: integer}}
        - {name: entityType, in: query, required: true, schema: {$ref: "#/components/schemas/TagEntityType"}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The values.
          content: {application/json: {schema: {$ref: "#/components/schemas/TagDetailList"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  schemas:
    CatalogTag:
      type: object
      required: [name]
      properties:
        id: {type: [integer, "null"]}
        name: {type: string}
        assets: {type: [integer, "null"], description: How many assets carry it.}
        classification: {type: [string, "null"]}
        enabled: {type: [boolean, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
    CatalogTagList:
      type: object
      required: [tags]
      x-wrapped-in: [data]
      properties:
        tags: {type: array, items: {$ref: "#/components/schemas/CatalogTag"}}
        metadata: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
    AssetTagRequest:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1}
    AssetTag:
      type: object
      required: [name]
      properties:
        id: {type: [integer, "null"]}
        tagId: {type: [integer, "null"]}
        assetId: {type: integer}
        name: {type: string}
        autoTagged: {type: boolean}
        state: {type: string}
    AssetTagList:
      type: object
      required: [assetTags]
      x-wrapped-in: [data]
      x-also: {assetTags: [tags]}
      properties:
        assetTags: {type: array, items: {$ref: "#/components/schemas/AssetTag"}}
    LabelRequest:
      type: object
      required: [labels]
      properties:
        labels: {type: array, items: {$ref: "common.yaml#/components/schemas/Label"}}
    LabelList:
      description: Usually a bare list.
      type: [object, array]
      items: {$ref: "common.yaml#/components/schemas/Label"}
      required: [labels]
      x-bare: labels
      x-wrapped-in: [data]
      x-also: {labels: [data]}
      properties:
        labels: {type: array, items: {$ref: "common.yaml#/components/schemas/Label"}}

    # Associations
    TagEntityType:
      type: string
      enum: [ASSET, POLICY, POLICY_RULE_ITEM, BULK_POLICY_RULE, BULK_POLICY_RULESET, RECONCILIATION_COLUMN_MAPPING,
             USER_DEFINED_FUNCTION, LABELER]
    AssociateTagsRequest:
      type: object
      required: [entityId, entityType, keyValueIds]
      properties:
        entityId: {type: integer}
        entityType: {$ref: "#/components/schemas/TagEntityType"}
        keyValueIds: {type: array, items: {type: integer}, description: The tag service gives these ids as strings.}
    AssociateTagsResponse:
      type: object
      required: [created, errors]
      x-wrapped-in: [data]
      properties:
        created: {type: array, items: {$ref: "../_shared.yaml#/components/schemas/TagDetail"}}
        errors: {type: array, items: {$ref: "#/components/schemas/InvalidTag"}}
    InvalidTag:
      type: object
      properties:
        keyValueId: {type: integer}
        code: {type: string}
        message: {type: string}
    TagDetailList:
      description: Usually a bare list.
      type: [object, array]
      items: {$ref: "../_shared.yaml#/components/schemas/TagDetail"}
      required: [data]
      x-bare: data
      properties:
        data: {type: array, items: {$ref: "../_shared.yaml#/components/schemas/TagDetail"}}
