openapi: 3.1.0
info:
  title: Shared ADOC components
  version: 26.10.0
  description: Keys, paging, errors and the schemas that more than one ADOC service uses.
paths: {}
components:
  securitySchemes:
    accessKey: {type: apiKey, in: header, name: accessKey}
    secretKey: {type: apiKey, in: header, name: secretKey}

  parameters:
    Page: {name: page, in: query, schema: {type: integer, minimum: 0, maximum: 2147483647}, description: Counted from 0.}
    Size: {name: size, in: query, schema: {type: integer, minimum: 1, maximum: 2147483647}, description: Rows in a page.}
    SortBy: {name: sortBy, in: query, schema: {type: string}, description: "A field and a direction, such as updatedAt:DESC."}

  responses:
    Error:
      description: The request was refused, or failed.
      content: {application/json: {schema: {$ref: "#/components/schemas/ErrorResponse"}}}

  schemas:
    ErrorResponse:
      type: object
      required: [errors]
      properties:
        errors: {type: array, items: {$ref: "#/components/schemas/ErrorDetail"}}
    ErrorDetail:
      type: object
      properties:
        message: {type: [string, "null"]}
        status: {type: [integer, "null"]}
        details: {}
    PageInfo:
      description: Where a page lies in its list.
      type: object
      properties:
        count: {type: integer, description: Rows in the whole list.}
        page: {type: integer}
        size: {type: integer}
        total: {type: integer, description: "Rows in the whole list, where the server pages by limit and offset."}
        limit: {type: [integer, "null"]}
        offset: {type: [integer, "null"]}
    TagDetail:
      description: A key and value of the tag service, as attached to something.
      type: object
      required: [keyValueId]
      properties:
        keyValueId: {type: integer}
        keyId: {type: [integer, "null"]}
        keyName: {type: [string, "null"]}
        keyType: {type: [string, "null"]}
        valueName: {type: [string, "null"]}
        valueStatus: {type: [string, "null"]}
