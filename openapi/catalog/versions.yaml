openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Which releases of the vendor's SDK the server supports.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /sdk/compatible-versions:
    get:
      operationId: getCompatibleVersions
      summary: Get the range of vendor SDK versions that the server supports
      tags: [versions]
      x-retry-safe: true
      x-evidence: sdk
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The range.
          content: {application/json: {schema: {$ref: "#/components/schemas/CompatibleVersionsResponse"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  schemas:
    CompatibleVersions:
      type: object
      properties:
        minVersion: {type: [string, "null"]}
        maxVersion: {type: [string, "null"]}
    CompatibleVersionsResponse:
      type: object
      required: [versions]
      properties:
        versions: {$ref: "#/components/schemas/CompatibleVersions"}
