openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Policies that compare an asset's profile with an earlier one. No call that starts one is published.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules/data-drift:
    post:
      operationId: createDataDriftPolicy
      summary: Create a data-drift policy
      tags: [data_drift]
      x-retry-safe: false
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/DataDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftReply"}

  /rules/data-drift/{ref}:
    get:
      operationId: getDataDriftPolicy
      summary: Get a data-drift policy
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyRef"}
        - {$ref: "policies.yaml#/components/parameters/PolicyVersion"}
        - {$ref: "policies.yaml#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftReply"}
    put:
      operationId: updateDataDriftPolicy
      summary: Replace a data-drift policy
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      description: The body takes the place of the whole policy, so send back what you read. A body without items is refused.
      parameters: [{$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}]
      requestBody: {$ref: "#/components/requestBodies/DataDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftReply"}
    delete:
      operationId: archiveDataDriftPolicy
      summary: Archive a data-drift policy
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyIdAsRef"}
        - {$ref: "policies.yaml#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The policy is archived.}

  /rules/data-drift/byName/{name}:
    parameters: [{$ref: "policies.yaml#/components/parameters/PolicyName"}]
    get:
      operationId: getDataDriftPolicyByName
      summary: Get a data-drift policy by its name
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyVersion"}
        - {$ref: "policies.yaml#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftReply"}
    put:
      operationId: updateDataDriftPolicyByName
      summary: Replace a data-drift policy, by its name
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/DataDriftBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftReply"}
    delete:
      operationId: archiveDataDriftPolicyByName
      summary: Archive a data-drift policy, by its name
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "policies.yaml#/components/parameters/ArchiveReason"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The policy is archived.}

  /rules/data-drift/{policyId}/executions:
    get:
      operationId: listDataDriftExecutions
      summary: List a data-drift policy's executions
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "common.yaml#/components/parameters/PolicyId"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftHistory"}

  /rules/data-drift/byName/{name}/executions:
    get:
      operationId: listDataDriftExecutionsByName
      summary: List a data-drift policy's executions, by its name
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "policies.yaml#/components/parameters/PolicyName"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/DataDriftHistory"}

  /rules/data-drift/executions/{executionId}:
    get:
      operationId: getDataDriftExecution
      summary: Get a data-drift execution
      tags: [data_drift]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "executions.yaml#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, with what each rule measured.
          content: {application/json: {schema: {$ref: "#/components/schemas/DataDriftExecution"}}}

  /rules/data-drift/executions/{executionId}/result:
    get:
      operationId: getDataDriftResult
      summary: Get the result of a data-drift execution
      tags: [data_drift]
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
    DataDriftBody:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/DataDriftPolicyRequest"}}}

  responses:
    DataDriftReply:
      description: The policy and its rules.
      content: {application/json: {schema: {$ref: "#/components/schemas/DataDriftPolicy"}}}
    DataDriftHistory:
      description: One page of executions.
      content: {application/json: {schema: {$ref: "#/components/schemas/DataDriftExecutionPage"}}}

  schemas:
    DataDriftDefinition:
      description: The settings of a data-drift policy.
      allOf:
        - {$ref: "common.yaml#/components/schemas/MonitorDefinition"}
        - type: object
          required: [interval]
          properties:
            interval: {type: string, description: "How far back the profile to compare with lies, such as 10d."}
    DataDriftRule:
      description: One statistic of one column, and how far it may move.
      type: object
      required: [metricType, driftThreshold, executionOrder]
      properties:
        metricType: {$ref: "#/components/schemas/DriftMetric"}
        driftThreshold: {type: number}
        executionOrder: {type: integer, description: Counted from 1.}
        columnName: {type: [string, "null"]}
        name: {type: string}
        weightage: {type: number}
        value: {type: [object, "null"]}
        isArchived: {type: boolean}
        id: {type: [integer, "null"], description: Keep it in an update.}
        ruleId: {type: [integer, "null"], description: The policy's id.}
        ruleVersion: {type: integer}
        thresholdConfig: {oneOf: [{$ref: "policies.yaml#/components/schemas/Threshold"}, {type: "null"}]}
    DriftMetric:
      type: string
      enum: [COMPLETENESS, APPROXIMATE_DISTINCT_VALUES, DATA_TYPE, MEAN, MAXIMUM, MINIMUM, SUM, STANDARD_DEVIATION,
             LENGTH, CASE_COUNTS]
    DataDriftPolicyRequest:
      type: object
      required: [rule, items]
      properties:
        rule: {$ref: "#/components/schemas/DataDriftDefinition"}
        items: {type: array, items: {$ref: "#/components/schemas/DataDriftRule"}}
    DataDriftPolicy:
      description: A policy as it is stored. To update it, send back `rule` and `details.items`.
      type: object
      required: [rule]
      properties:
        rule: {$ref: "#/components/schemas/DataDriftDefinition"}
        details: {oneOf: [{$ref: "#/components/schemas/DataDriftDetails"}, {type: "null"}]}
    DataDriftDetails:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/DataDriftRule"}}
        ruleId: {type: integer, description: The policy's id.}
        backingAssetId: {type: integer}
        interval: {type: string}
        isSegmented: {type: boolean}
        segments: {type: [array, "null"], items: {$ref: "policy_bodies.yaml#/components/schemas/PolicySegment"}}

    # Executions
    DataDriftMeasurement:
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
        driftPercent: {type: [number, "null"]}
        weightage: {type: number}
        requestId: {type: string}
        referenceProfileFrom: {type: [integer, "null"]}
        referenceProfileTo: {type: [integer, "null"]}
    DataDriftExecution:
      type: object
      required: [execution, items]
      properties:
        execution: {$ref: "executions.yaml#/components/schemas/Execution"}
        items: {type: array, items: {$ref: "#/components/schemas/DataDriftMeasurement"}}
    DataDriftExecutionPage:
      type: object
      required: [executions]
      properties:
        executions: {type: array, items: {$ref: "#/components/schemas/DataDriftExecution"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
