openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Policies that compare an asset's columns between two crawls. No call that starts one is published.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules/schema-drift:
    post:
      operationId: createSchemaDriftPolicy
      summary: Create a schema-drift policy
      tags: [schema_drift]
      x-retry-safe: false
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/SchemaDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftReply"}

  /rules/schema-drift/{ref}:
    get:
      operationId: getSchemaDriftPolicy
      summary: Get a schema-drift policy
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}
        - {$ref: "policies.yaml#/components/parameters/PolicyVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftReply"}
    put:
      operationId: updateSchemaDriftPolicy
      summary: Replace a schema-drift policy
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      description: The body takes the place of the whole policy, so send back what you read.
      parameters: [{$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}]
      requestBody: {$ref: "#/components/requestBodies/SchemaDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftReply"}
    delete:
      operationId: archiveSchemaDriftPolicy
      summary: Archive a schema-drift policy
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}
        - {$ref: "policies.yaml#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The policy is archived.}

  /rules/schema-drift/byName/{name}:
    parameters: [{$ref: "policies.yaml#/components/parameters/PolicyName"}]
    get:
      operationId: getSchemaDriftPolicyByName
      summary: Get a schema-drift policy by its name
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "policies.yaml#/components/parameters/PolicyVersion"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftReply"}
    put:
      operationId: updateSchemaDriftPolicyByName
      summary: Replace a schema-drift policy, by its name
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/SchemaDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftReply"}
    delete:
      operationId: archiveSchemaDriftPolicyByName
      summary: Archive a schema-drift policy, by its name
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "policies.yaml#/components/parameters/ArchiveReason"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The policy is archived.}

  /rules/schema-drift/{policyId}/executions:
    get:
      operationId: listSchemaDriftExecutions
      summary: List a schema-drift policy's executions
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "common.yaml#/components/parameters/PolicyId"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftHistory"}

  /rules/schema-drift/byName/{name}/executions:
    get:
      operationId: listSchemaDriftExecutionsByName
      summary: List a schema-drift policy's executions, by its name
      tags: [schema_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyName"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/SchemaDriftHistory"}

  /rules/schema-drift/executions/{executionId}/result:
    get:
      operationId: getSchemaDriftResult
      summary: Get the result of a schema-drift execution
      tags: [schema_drift]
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
    SchemaDriftBody:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/SchemaDriftPolicyRequest"}}}

  responses:
    SchemaDriftReply:
      description: The policy and its rules.
      content: {application/json: {schema: {$ref: "#/components/schemas/SchemaDriftPolicy"}}}
    SchemaDriftHistory:
      description: One page of executions.
      content: {application/json: {schema: {$ref: "#/components/schemas/SchemaDriftExecutionPage"}}}

  schemas:
    SchemaDriftDefinition:
      description: The settings of a schema-drift policy.
      allOf:
        - {$ref: "common.yaml#/components/schemas/MonitorDefinition"}
        - type: object
          properties:
            assemblyId: {type: [integer, "null"], description: The datasource's id.}
    SchemaDriftRule:
      type: object
      required: [assetId, executionOrder]
      properties:
        assetId: {type: integer}
        executionOrder: {type: integer, description: Counted from 1.}
        schemaDriftRuleConfig: {oneOf: [{$ref: "#/components/schemas/WatchedChanges"}, {type: "null"}]}
        id: {type: [integer, "null"], description: Keep it in an update.}
        ruleId: {type: [integer, "null"], description: The policy's id.}
        ruleVersion: {type: integer}
        thresholdConfig: {oneOf: [{$ref: "policies.yaml#/components/schemas/Threshold"}, {type: "null"}]}
    WatchedChanges:
      description: The kinds of change that count as drift.
      type: object
      required: [assetAddition, assetDeletion, assetMetaData, metaDataConfigs]
      properties:
        assetAddition: {type: boolean}
        assetDeletion: {type: boolean}
        assetMetaData: {type: boolean}
        metaDataConfigs: {type: array, items: {type: string}}
        dataType: {type: [boolean, "null"]}
        assetRelationChange: {type: [boolean, "null"]}
    SchemaDriftPolicyRequest:
      type: object
      required: [rule, items]
      properties:
        rule: {$ref: "#/components/schemas/SchemaDriftDefinition"}
        items: {type: array, items: {$ref: "#/components/schemas/SchemaDriftRule"}}
    SchemaDriftPolicy:
      description: A policy as it is stored. To update it, send back `rule` and `details.items`.
      type: object
      required: [rule]
      properties:
        rule: {$ref: "#/components/schemas/SchemaDriftDefinition"}
        details: {oneOf: [{$ref: "#/components/schemas/SchemaDriftDetails"}, {type: "null"}]}
    SchemaDriftDetails:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SchemaDriftRule"}}
        ruleId: {type: integer, description: The policy's id.}
        backingAssetId: {type: integer}
        isSegmented: {type: boolean}
        segments: {type: [array, "null"], items: {$ref: "policy_bodies.yaml#/components/schemas/PolicySegment"}}

    # Executions
    SchemaDriftMeasurement:
      description: What one rule found.
      type: object
      properties:
        id: {type: [integer, "null"]}
        ruleItemId: {type: integer}
        executionId: {type: integer}
        result: {type: [string, "null"]}
        error: {type: [string, "null"]}
        startedAt: {type: string, format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
        drift: {oneOf: [{$ref: "#/components/schemas/SchemaChanges"}, {type: "null"}]}
        leftSnapshot: {type: [string, "null"]}
        rightSnapshot: {type: [string, "null"]}
    SchemaChanges:
      description: What differs between two snapshots.
      type: object
      required: [addedNames, deletedNames, modifiedNames]
      properties:
        addedNames: {type: array, items: {type: string}}
        deletedNames: {type: array, items: {type: string}}
        modifiedNames: {type: array, items: {type: string}}
        addedCount: {type: [integer, "null"]}
        deletedCount: {type: [integer, "null"]}
        modifiedCount: {type: [integer, "null"]}
        backingAssetId: {type: [integer, "null"]}
        childAssetTypes: {type: array, items: {$ref: "assets.yaml#/components/schemas/AssetType"}}
        leftSnapshotData: {oneOf: [{$ref: "datasources.yaml#/components/schemas/Snapshot"}, {type: "null"}]}
        rightSnapshotData: {oneOf: [{$ref: "datasources.yaml#/components/schemas/Snapshot"}, {type: "null"}]}
    SchemaDriftExecution:
      type: object
      required: [execution, items]
      properties:
        execution: {$ref: "executions.yaml#/components/schemas/Execution"}
        items: {type: array, items: {$ref: "#/components/schemas/SchemaDriftMeasurement"}}
    SchemaDriftExecutionPage:
      type: object
      required: [executions]
      properties:
        executions: {type: array, items: {$ref: "#/components/schemas/SchemaDriftExecution"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
