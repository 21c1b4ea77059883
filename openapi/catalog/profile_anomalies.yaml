openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Policies that look for outliers in an asset's profiles. No call that starts one is published.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules/profile-anomaly:
    post:
      operationId: createProfileAnomalyPolicy
      summary: Create a profile-anomaly policy
      tags: [profile_anomalies]
      x-retry-safe: false
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/ProfileAnomalyBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/ProfileAnomalyReply"}

  /rules/profile-anomaly/{ref}:
    get:
      operationId: getProfileAnomalyPolicy
      summary: Get a profile-anomaly policy
      tags: [profile_anomalies]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyRef"}
        - {name: version, in: query, schema: {type: integer}, description: An earlier version. One that does not exist gives 404.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/ProfileAnomalyReply"}
    put:
      operationId: updateProfileAnomalyPolicy
      summary: Replace a profile-anomaly policy
      tags: [profile_anomalies]
      x-retry-safe: true
      x-evidence: published
      description: The body takes the place of the whole policy, so send back what you read.
      parameters: [{$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}]
      requestBody: {$ref: "#/components/requestBodies/ProfileAnomalyBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/ProfileAnomalyReply"}

  /rules/profile-anomaly/byAsset/{assetId}:
    get:
      operationId: getProfileAnomalyPolicyByAsset
      summary: Get an asset's profile-anomaly policy
      tags: [profile_anomalies]
      x-retry-safe: true
      x-evidence: published
      description: A 404 can also mean that the keys may not see it.
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/ProfileAnomalyReply"}

  /rules/profile-anomaly/executions/{executionId}/result:
    get:
      operationId: getProfileAnomalyResult
      summary: Get the result of a profile-anomaly execution
      tags: [profile_anomalies]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "executions.yaml#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The verdict, overall and for each rule.
          content: {application/json: {schema: {$ref: "executions.yaml#/components/schemas/ExecutionResult"}}}

components:
  requestBodies:
    ProfileAnomalyBody:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/ProfileAnomalyPolicyRequest"}}}

  responses:
    ProfileAnomalyReply:
      description: The policy and its rules.
      content: {application/json: {schema: {$ref: "#/components/schemas/ProfileAnomalyPolicy"}}}

  schemas:
    ProfileAnomalyDefinition:
      description: The settings of a profile-anomaly policy.
      allOf:
        - {$ref: "common.yaml#/components/schemas/MonitorDefinition"}
        - type: object
          properties:
            anomalyStrengthThreshold: {type: [string, "null"], description: "HIGH, MEDIUM or LOW."}
    ProfileAnomalyRule:
      type: object
      required: [name, executionOrder]
      properties:
        name: {type: string}
        executionOrder: {type: integer, description: Counted from 1.}
        monitorColumns: {type: [array, "null"], items: {type: string}}
        id: {type: [integer, "null"], description: Keep it in an update.}
        ruleId: {type: [integer, "null"], description: The policy's id.}
        ruleVersion: {type: integer}
        thresholdConfig: {oneOf: [{$ref: "policies.yaml#/components/schemas/Threshold"}, {type: "null"}]}
    ProfileAnomalyPolicyRequest:
      type: object
      required: [rule, items]
      properties:
        rule: {$ref: "#/components/schemas/ProfileAnomalyDefinition"}
        items: {type: array, items: {$ref: "#/components/schemas/ProfileAnomalyRule"}}
    ProfileAnomalyPolicy:
      description: A policy as it is stored. To update it, send back `rule` and `details.items`.
      type: object
      required: [rule]
      properties:
        rule: {$ref: "#/components/schemas/ProfileAnomalyDefinition"}
        details: {oneOf: [{$ref: "#/components/schemas/ProfileAnomalyDetails"}, {type: "null"}]}
    ProfileAnomalyDetails:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ProfileAnomalyRule"}}
        ruleId: {type: integer, description: The policy's id.}
        assetId: {type: integer}
        isSegmented: {type: boolean}
        segments: {type: [array, "null"], items: {$ref: "policy_bodies.yaml#/components/schemas/PolicySegment"}}
