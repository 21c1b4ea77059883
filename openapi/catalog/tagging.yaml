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
      summary: List the plain tags that assets can carry
      tags: [tagging]
      x-retry-safe: true
      x-evidence: sdk
      deprecated: true
      description: The reply is a page. That `page` and `size` choose it, as in the other lists, is our assumption.
      parameters:
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/CatalogTagList"}}}

  /assets/{assetId}/tags:
    get:
      operationId: listAssetTags
      summary: List an asset's plain tags
      description: The vendor is replacing plain tags with tag associations.
      deprecated: true
      tags: [tagging]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetTagList"}}}

  /assets/{assetId}/tag:
    post:
      operationId: addAssetTag
      summary: Put a plain tag on an asset
      description: The vendor is replacing plain tags with tag associations.
      deprecated: true
      tags: [tagging]
      x-retry-safe: false
      x-evidence: published-and-sdk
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

  /assets/{assetId}/tag/{tagId}:
    delete:
      operationId: removeAssetTag
      summary: Take a plain tag off an asset
      description: The vendor is replacing plain tags with tag associations.
      deprecated: true
      tags: [tagging]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "common.yaml#/components/parameters/AssetId"}
        - {name: tagId, in: path, required: true, schema: {type: integer}, description: The `tagId` of one of the asset's tags.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: True if the tag was removed.
          content: {application/json: {schema: {type: boolean}}}

  /assets/{assetId}/labels:
    get:
      operationId: listAssetLabels
      summary: List an asset's labels
      tags: [tagging]
      x-retry-safe: true
      x-evidence: published-and-sdk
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
      x-evidence: published-and-sdk
      description: This one call also removes labels, so send every label that should stay.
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
      x-evidence: published-and-sdk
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
      x-evidence: published-and-sdk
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
      description: Give a name, or the id of a tag that exists.
      type: object
      properties:
        name: {type: [string, "null"], minLength: 1}
        id: {type: [integer, "null"]}
    AssetTag:
      type: object
      required: [name]
      properties:
        id: {type: [integer, "null"]}
        tagId: {type: [integer, "null"]}
        assetId: {type: integer}
        name: {type: string}
        autoTagged: {type: boolean}
        state: {type: string, description: "ACCEPTED, REJECTED or REMOVED. The asset carries only the first kind."}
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
