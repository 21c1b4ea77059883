openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Connections to data stores, and the data planes that reach them.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /connections:
    post:
      operationId: createConnection
      summary: Create a connection
      tags: [connections]
      x-retry-safe: false
      x-evidence: sdk
      requestBody: {$ref: "#/components/requestBodies/Connection"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new connection.
          content: {application/json: {schema: {$ref: "#/components/schemas/ConnectionResponse"}}}

  /connections/check:
    post:
      operationId: checkConnection
      summary: Try a connection's settings without saving them
      tags: [connections]
      x-retry-safe: true
      x-evidence: sdk
      requestBody: {$ref: "#/components/requestBodies/Connection"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: SUCCESS or FAILURE, with the reason.
          content: {application/json: {schema: {$ref: "common.yaml#/components/schemas/ActionResponse"}}}

  /connection-types:
    get:
      operationId: listConnectionTypes
      summary: List the kinds of connection
      tags: [connections]
      x-retry-safe: true
      x-evidence: sdk
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The connection types.
          content: {application/json: {schema: {$ref: "#/components/schemas/ConnectionTypeList"}}}

  /analytics-pipelines/{ref}:
    get:
      operationId: getAnalyticsPipeline
      summary: Get a data plane
      tags: [connections]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: ref, in: path, required: true, schema: {type: string, minLength: 1}, description: The data plane's id or name.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The data plane.
          content: {application/json: {schema: {$ref: "#/components/schemas/AnalyticsPipelineResponse"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  requestBodies:
    Connection:
      required: true
      content:
        multipart/form-data:
          schema: {$ref: "#/components/schemas/ConnectionForm"}
          encoding: {request: {contentType: application/json}}

  schemas:
    ConfigProperty:
      description: One setting of a connection or a datasource.
      type: object
      required: [key, value]
      properties:
        key: {type: string}
        value: {type: string, format: password, description: May be a secret.}
    CreateConnection:
      type: object
      required: [name, connectionTypeId, analyticsPipelineId, properties]
      properties:
        name: {type: string, minLength: 1}
        connectionTypeId: {type: integer}
        analyticsPipelineId: {type: integer, description: The data plane that will use it.}
        properties: {type: array, items: {$ref: "#/components/schemas/ConfigProperty"}}
        description: {type: [string, "null"]}
    ConnectionRequest:
      type: object
      required: [connection]
      properties:
        connection: {$ref: "#/components/schemas/CreateConnection"}
    ConnectionForm:
      type: object
      required: [request]
      additionalProperties: false
      properties:
        request: {$ref: "#/components/schemas/ConnectionRequest"}
    Connection:
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        description: {type: [string, "null"]}
        connectionType: {$ref: "#/components/schemas/ConnectionType"}
        analyticsPipeline: {$ref: "#/components/schemas/AnalyticsPipeline"}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    ConnectionResponse:
      type: object
      required: [connection]
      properties:
        connection: {$ref: "#/components/schemas/Connection"}
    ConnectionType:
      type: object
      required: [id, type]
      properties:
        id: {type: integer}
        type: {type: string}
    ConnectionTypeList:
      type: object
      required: [data]
      x-also: {data: [connectionTypes]}
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/ConnectionType"}}
    AnalyticsPipeline:
      description: A data plane, where profiles and policies are computed.
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        description: {type: [string, "null"]}
        status: {type: [string, "null"]}
        url: {type: [string, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    AnalyticsPipelineResponse:
      type: object
      required: [pipeline]
      properties:
        pipeline: {$ref: "#/components/schemas/AnalyticsPipeline"}
