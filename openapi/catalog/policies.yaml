openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Policies, which the wire calls rules. The rules inside a policy are its items.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules:
    get:
      operationId: listPolicies
      summary: List policies
      tags: [policies]
      x-retry-safe: true
      parameters:
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
        - {name: withLatestExecution, in: query, schema: {type: boolean}}
        - {name: ruleStatus, in: query, schema: {$ref: "#/components/schemas/PolicyStatusFilter"}}
        - {name: ruleType, in: query, explode: false, schema: {type: array, items: {$ref: "#/components/schemas/PolicyType"}}, description: "For reconciliation, ask for RECONCILIATION and EQUALITY."}
        - {name: enabled, in: query, schema: {type: boolean}}
        - {name: resultStatus, in: query, schema: {$ref: "executions.yaml#/components/schemas/ExecutionStatus"}, description: The latest execution's verdict.}
        - {name: assetIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: assemblyIds, in: query, explode: false, schema: {type: array, items: {type: integer}}, description: Datasource ids.}
        - {name: startedAfter, in: query, schema: {type: integer}, description: Epoch milliseconds.}
        - {name: finishedBefore, in: query, schema: {type: integer}, description: Epoch milliseconds.}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of policies.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyPage"}}}
          links:
            getPolicy: {operationId: getPolicy, parameters: {ref: "$response.body#/rules/0/rule/name"}}
            setPolicyEnabled: {operationId: setPolicyEnabled, parameters: {policyId: "$response.body#/rules/0/rule/id"}}

  /rules/{ref}:
    get:
      operationId: getPolicy
      summary: Get a policy of any type
      tags: [policies]
      x-retry-safe: true
      description: Needs ADOC 2.12 or later.
      parameters: [{$ref: "#/components/parameters/PolicyRef"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy, without its rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}
          links:
            listExecutions: {operationId: listExecutions, parameters: {ruleId: "$response.body#/id"}}

  /rules/data-quality/{ref}:
    get:
      operationId: getDataQualityPolicy
      summary: Get a data-quality policy with its rules
      tags: [policies]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/PolicyRef"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            startDataQualityExecution: {operationId: startDataQualityExecution, parameters: {policyId: "$response.body#/rule/id"}}

  /rules/reconciliation/{ref}:
    get:
      operationId: getReconciliationPolicy
      summary: Get a reconciliation policy with its rules
      tags: [policies]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/PolicyRef"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            startReconciliationExecution: {operationId: startReconciliationExecution, parameters: {policyId: "$response.body#/rule/id"}}

  /rules/data-cadence/{ref}:
    get:
      operationId: getFreshnessPolicy
      summary: Get a freshness policy with its rules
      tags: [policies]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/PolicyRef"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            startFreshnessExecution: {operationId: startFreshnessExecution, parameters: {policyId: "$response.body#/rule/id"}}

  /rules/{policyId}/enable:
    put:
      operationId: setPolicyEnabled
      summary: Switch a policy on or off
      tags: [policies]
      x-retry-safe: true
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/EnableRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The changed policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyResponse"}}}
          links:
            getPolicy: {operationId: getPolicy, parameters: {ref: "$request.path.policyId"}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    PolicyRef: {name: ref, in: path, required: true, schema: {type: string, minLength: 1}, description: The policy's id or name.}

  schemas:
    Policy:
      description: A policy of any type. Which fields name its assets depends on the operation and the type.
      type: object
      required: [id, name, type]
      properties:
        id: {type: integer}
        name: {type: string}
        type: {$ref: "#/components/schemas/PolicyType"}
        description: {type: [string, "null"]}
        enabled: {type: boolean}
        archived: {type: boolean}
        version: {type: integer}
        scheduled: {type: boolean}
        schedule: {type: [string, "null"]}
        timeZone: {type: string}
        thresholdLevel: {oneOf: [{$ref: "#/components/schemas/Threshold"}, {type: "null"}]}
        backingAssets: {type: array, items: {$ref: "#/components/schemas/BackingAsset"}, description: From the operations that serve every type.}
        backingAsset: {$ref: "#/components/schemas/BackingAsset", description: From a data-quality or freshness look-up.}
        leftBackingAsset: {$ref: "#/components/schemas/BackingAsset", description: From a reconciliation look-up.}
        rightBackingAsset: {$ref: "#/components/schemas/BackingAsset", description: From a reconciliation look-up.}
        tags: {type: [array, "null"], items: {$ref: "#/components/schemas/PolicyTag"}}
        labels: {type: [array, "null"], items: {$ref: "common.yaml#/components/schemas/Label"}}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    PolicyType:
      description: DATA_CADENCE is freshness. EQUALITY is a form of reconciliation.
      type: string
      enum: [DATA_QUALITY, RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY]
    PolicyStatusFilter:
      description: ALL includes archived policies.
      type: string
      enum: [ACTIVE, ALL]
    BackingAsset:
      description: Ties a policy to an asset.
      type: object
      properties:
        id: {type: [integer, "null"], description: "The id of this tie, not of the asset."}
        tableAssetId: {type: [integer, "null"], description: The asset's id.}
        tableAssetUid: {type: [string, "null"]}
        marker: {type: [object, "null"], description: The marker that incremental runs use.}
    PolicyTag:
      type: object
      required: [name]
      properties:
        id: {type: [integer, "null"]}
        tagId: {type: [integer, "null"]}
        name: {type: string}
    Threshold:
      description: The scores that count as a success and as a warning. Older servers give them here, not in config.
      type: object
      properties:
        type: {type: [string, "null"], description: "ABSOLUTE, RELATIVE, ANOMALY, TIME_BASED or a Java class name."}
        config: {oneOf: [{$ref: "#/components/schemas/ThresholdConfig"}, {type: "null"}]}
        success: {type: [number, "null"]}
        warning: {type: [number, "null"]}
    ThresholdConfig:
      type: object
      properties:
        direction: {type: [string, "null"]}
        success: {type: [number, "null"]}
        warning: {type: [number, "null"]}
    PolicyDetails:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PolicyRule"}}
        columnMappings: {type: array, items: {$ref: "#/components/schemas/ColumnMapping"}, description: Reconciliation only.}
    PolicyRule:
      description: One check inside a policy.
      type: object
      properties:
        id: {type: [integer, "null"], description: What ruleItemSelections and a result's ruleItemId refer to.}
        name: {type: [string, "null"]}
        displayName: {type: [string, "null"], description: A freshness rule has this in place of a name.}
        measurementType: {type: string}
        columnName: {type: [string, "null"]}
        ruleExpression: {type: [string, "null"]}
        businessExplanation: {type: [string, "null"]}
        dimension: {type: [string, "null"]}
        value: {type: [object, "null"]}
        resultThreshold: {type: [number, "null"]}
        weightage: {type: [number, "null"]}
        isWarning: {type: [boolean, "null"]}
    ColumnMapping:
      description: Two columns that a reconciliation joins on or compares.
      type: object
      properties:
        id: {type: [integer, "null"]}
        name: {type: [string, "null"]}
        leftColumnName: {type: string}
        rightColumnName: {type: string}
        operation: {type: string}
        useForJoining: {type: boolean}
    PolicyWithDetails:
      type: object
      required: [rule]
      properties:
        rule: {$ref: "#/components/schemas/Policy"}
        details: {oneOf: [{$ref: "#/components/schemas/PolicyDetails"}, {type: "null"}]}
    PolicyListing:
      description: A row of the policy list.
      type: object
      required: [rule]
      properties:
        rule: {$ref: "#/components/schemas/Policy"}
        execution: {oneOf: [{$ref: "executions.yaml#/components/schemas/Execution"}, {type: "null"}], description: The latest one.}
    PolicyPage:
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: "#/components/schemas/PolicyListing"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
    EnableRequest:
      type: object
      required: [enable]
      properties:
        enable: {type: boolean}
    PolicyResponse:
      type: object
      required: [rule]
      x-bare: rule
      properties:
        rule: {$ref: "#/components/schemas/Policy"}
