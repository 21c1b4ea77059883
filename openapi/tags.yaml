openapi: 3.1.0
info:
  title: ADOC tags
  version: 26.10.0
  description: Tag keys and their values. The catalog's tag associations attach them to things.
servers:
  - url: "{url}/api/tags"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /v1:
    post:
      operationId: createTag
      summary: Create a key with its first values
      tags: [tags]
      x-retry-safe: false
      x-evidence: published-and-sdk
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CreateTagRequest"}}}
      responses:
        default: {$ref: "#/components/responses/TagError"}
        "200":
          description: The key and its values.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tag"}}}
          links:
            addTagValues: {operationId: addTagValues, parameters: {keyId: "$response.body#/key/id"}}
            searchTags: {operationId: searchTags, parameters: {keyName: "$response.body#/key/name"}}

  /v1/keys/{keyId}/values:
    post:
      operationId: addTagValues
      summary: Add values to a key
      tags: [tags]
      x-retry-safe: false
      x-evidence: published-and-sdk
      parameters:
        - {name: keyId, in: path, required: true, schema: {type: string, minLength: 1}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AddValuesRequest"}}}
      responses:
        default: {$ref: "#/components/responses/TagError"}
        "200":
          description: The values that are new.
          content: {application/json: {schema: {$ref: "#/components/schemas/TagValueList"}}}

  /v1/search:
    get:
      operationId: searchTags
      summary: Search keys and values
      tags: [tags]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {$ref: "_shared.yaml#/components/parameters/Page"}
        - {$ref: "_shared.yaml#/components/parameters/Size"}
        - {$ref: "_shared.yaml#/components/parameters/SortBy"}
        - {name: keyName, in: query, schema: {type: string}}
        - {name: keyType, in: query, schema: {$ref: "#/components/schemas/TagKeyType"}}
        - {name: keyStatus, in: query, schema: {$ref: "#/components/schemas/TagStatus"}}
        - {name: keyIds, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: keyCreatedBy, in: query, schema: {type: string}}
        - {name: value, in: query, schema: {type: string}}
        - {name: valueStatus, in: query, schema: {$ref: "#/components/schemas/TagStatus"}}
        - {name: keyValueIds, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: valueCreatedBy, in: query, schema: {type: string}}
        - {name: dataProtection, in: query, schema: {type: boolean}}
      responses:
        default: {$ref: "#/components/responses/TagError"}
        "200":
          description: One page of key and value pairs.
          content: {application/json: {schema: {$ref: "#/components/schemas/TagPage"}}}

components:
  responses:
    TagError:
      description: The request was refused, or failed.
      content: {application/json: {schema: {$ref: "#/components/schemas/TagServiceError"}}}

  securitySchemes:
    accessKey: {$ref: "_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "_shared.yaml#/components/securitySchemes/secretKey"}

  schemas:
    TagServiceError:
      type: object
      properties:
        code: {type: integer, description: "A gRPC status code, such as 5 for something not found."}
        message: {type: string}
        details: {type: array, items: {type: object}}
    CreateTagRequest:
      type: object
      required: [key]
      properties:
        key: {type: string, minLength: 1}
        values: {type: array, items: {type: string}}
        type: {$ref: "#/components/schemas/TagKeyType"}
        keyDescription: {type: string}
    AddValuesRequest:
      type: object
      required: [values]
      properties:
        keyId: {type: string}
        values: {type: array, items: {type: string}}
    Tag:
      description: A key with its values.
      type: object
      required: [key, values]
      x-wrapped-in: [data]
      properties:
        key: {$ref: "#/components/schemas/TagKey"}
        values: {type: array, items: {$ref: "#/components/schemas/TagValue"}}
    TagKey:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        type: {$ref: "#/components/schemas/TagKeyType"}
        description: {type: [string, "null"]}
        status: {$ref: "#/components/schemas/TagStatus"}
    TagValue:
      type: object
      required: [keyValueId]
      properties:
        keyValueId: {type: string, description: What a tag association refers to.}
        keyId: {type: string}
        value: {type: string}
        status: {$ref: "#/components/schemas/TagStatus"}
        dataProtection: {type: boolean}
    TagValueList:
      type: object
      required: [values]
      x-wrapped-in: [data]
      properties:
        values: {type: array, items: {$ref: "#/components/schemas/TagValue"}}
    TagPair:
      description: A key and one of its values.
      type: object
      properties:
        keyId: {type: string}
        keyName: {type: string}
        keyType: {$ref: "#/components/schemas/TagKeyType"}
        keyStatus: {$ref: "#/components/schemas/TagStatus"}
        keyValueId: {type: [string, "null"]}
        value: {type: [string, "null"]}
        valueStatus: {oneOf: [{$ref: "#/components/schemas/TagStatus"}, {type: "null"}]}
        dataProtection: {type: [boolean, "null"]}
    TagPage:
      type: object
      required: [results]
      x-wrapped-in: [data]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/TagPair"}}
        total: {type: integer}
        page: {type: integer}
        size: {type: integer}
    TagKeyType:
      type: string
      enum: [UNSPECIFIED_TYPE, GOVERNED, USER]
    TagStatus:
      type: string
      enum: [UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED]
