openapi: 3.1.0
info:
  title: ADOC administration
  version: 26.10.0
  description: Facts about the server itself.
servers:
  - url: "{url}/admin/api"
    variables: {url: {default: "https://adoc.example.com"}}
    x-drops-suffix: /torch
security: [{accessKey: [], secretKey: []}]

paths:
  /build-details:
    get:
      operationId: getBuildDetails
      summary: Get the server's version
      tags: [admin]
      x-retry-safe: true
      x-evidence: sdk
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The version and its date.
          content: {application/json: {schema: {$ref: "#/components/schemas/BuildDetails"}}}

components:
  securitySchemes:
    accessKey: {$ref: "_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "_shared.yaml#/components/securitySchemes/secretKey"}

  schemas:
    BuildDetails:
      type: object
      required: [buildVersion]
      properties:
        buildVersion: {type: string}
        buildDate: {type: [string, "null"]}
