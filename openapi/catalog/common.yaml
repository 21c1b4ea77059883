openapi: 3.1.0
info:
  title: Shared catalog components
  version: 26.10.0
  description: What several files of the catalog service use.
paths: {}
components:
  parameters:
    AssetId: {name: assetId, in: path, required: true, schema: {type: integer}}
    PolicyId: {name: policyId, in: path, required: true, schema: {type: integer}}

  schemas:
    Label:
      type: object
      required: [key, value]
      properties:
        key: {type: string}
        value: {type: string}
        labelType: {type: [string, "null"], description: "What the label is on, such as ASSET or RULE."}
    MonitorDefinition:
      description: The settings that drift and anomaly policies share. The server fills in the last five.
      allOf:
        - {$ref: "policy_bodies.yaml#/components/schemas/PolicyDefinition"}
        - type: object
          required: [backingAsset]
          properties:
            backingAsset: {$ref: "policies.yaml#/components/schemas/BackingAsset"}
            version: {type: integer}
            archived: {type: boolean}
            archivalReason: {type: [string, "null"]}
            createdAt: {type: string, format: date-time}
            updatedAt: {type: string, format: date-time}
    ActionResult:
      description: The answer to a cancellation or a connection check.
      type: object
      required: [status]
      properties:
        status: {type: string, description: Free text. A connection check gives SUCCESS or FAILURE.}
        message: {type: [string, "null"]}
        requestId: {type: [string, "null"]}
    ActionResponse:
      type: object
      required: [result]
      properties:
        result: {$ref: "#/components/schemas/ActionResult"}
