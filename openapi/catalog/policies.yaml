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
      x-evidence: sdk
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
      x-evidence: sdk
      description: Needs ADOC 2.12 or later.
      parameters: [{$ref: "#/components/parameters/PolicyRef"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy, without its rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}
          links:
            listExecutions: {operationId: listExecutions, parameters: {ruleId: "$response.body#/id"}}

  /rules/data-quality:
    get:
      operationId: listDataQualityPolicies
      summary: List data-quality policies with their rules
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
        - {name: ruleStatus, in: query, schema: {$ref: "#/components/schemas/PolicyStatusFilter"}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of policies.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetailsPage"}}}
    post:
      operationId: createDataQualityPolicy
      summary: Create a data-quality policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/DataQualityPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            getDataQualityPolicy: {operationId: getDataQualityPolicy, parameters: {ref: "$response.body#/rule/id"}}

  /rules/data-quality/{ref}:
    get:
      operationId: getDataQualityPolicy
      summary: Get a data-quality policy with its rules
      tags: [policies]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {$ref: "#/components/parameters/PolicyRef"}
        - {$ref: "#/components/parameters/PolicyVersion"}
        - {$ref: "#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            startDataQualityExecution: {operationId: startDataQualityExecution, parameters: {policyId: "$response.body#/rule/id"}}
    put:
      operationId: updateDataQualityPolicy
      summary: Replace a data-quality policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      description: The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.
      parameters: [{$ref: "#/components/parameters/PolicyIdAsRef"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/DataQualityPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new version.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    delete:
      operationId: archiveDataQualityPolicy
      summary: Archive a data-quality policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyIdAsRef"}
        - {$ref: "#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: It was archived.}

  /rules/data-quality/byName/{name}:
    get:
      operationId: getDataQualityPolicyByName
      summary: Get a data-quality policy by its name
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyName"}
        - {$ref: "#/components/parameters/PolicyVersion"}
        - {$ref: "#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    put:
      operationId: updateDataQualityPolicyByName
      summary: Replace a data-quality policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/DataQualityPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new version.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    delete:
      operationId: archiveDataQualityPolicyByName
      summary: Archive a data-quality policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyName"}
        - {$ref: "#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: It was archived.}

  /rules/data-quality/{policyId}/unarchive:
    post:
      operationId: unarchiveDataQualityPolicy
      summary: Restore an archived data-quality policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Whether it was restored. A failure comes with this status too.
          content: {application/json: {schema: {$ref: "#/components/schemas/UnarchiveResult"}}}

  /rules/data-quality/{policyId}/schedule:
    put:
      operationId: switchDataQualitySchedule
      summary: Switch a data-quality policy's schedule on or off
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      description: Only `scheduled` counts. A policy that has no cron expression, or is already in that state, gives 422.
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}

  /rules/data-quality/{policyId}/items:
    get:
      operationId: listDataQualityRules
      summary: List the rules of a data-quality policy
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyRuleList"}}}

  /rules/data-quality/byName/{name}/unarchive:
    post:
      operationId: unarchiveDataQualityPolicyByName
      summary: Restore an archived data-quality policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Whether it was restored. A failure comes with this status too.
          content: {application/json: {schema: {$ref: "#/components/schemas/UnarchiveResult"}}}

  /rules/data-quality/byName/{name}/schedule:
    put:
      operationId: switchDataQualityScheduleByName
      summary: Switch a data-quality policy's schedule on or off by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}

  /rules/data-quality/byName/{name}/items:
    get:
      operationId: listDataQualityRulesByName
      summary: List the rules of a data-quality policy by its name
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyRuleList"}}}

  /rules/reconciliation:
    get:
      operationId: listReconciliationPolicies
      summary: List reconciliation policies with their rules
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of policies.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetailsPage"}}}
    post:
      operationId: createReconciliationPolicy
      summary: Create a reconciliation policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/ReconciliationPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            getReconciliationPolicy: {operationId: getReconciliationPolicy, parameters: {ref: "$response.body#/rule/id"}}

  /rules/reconciliation/{ref}:
    get:
      operationId: getReconciliationPolicy
      summary: Get a reconciliation policy with its rules
      tags: [policies]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {$ref: "#/components/parameters/PolicyRef"}
        - {$ref: "#/components/parameters/PolicyVersion"}
        - {$ref: "#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
          links:
            startReconciliationExecution: {operationId: startReconciliationExecution, parameters: {policyId: "$response.body#/rule/id"}}
    put:
      operationId: updateReconciliationPolicy
      summary: Replace a reconciliation policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      description: The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.
      parameters: [{$ref: "#/components/parameters/PolicyIdAsRef"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/ReconciliationPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new version.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    delete:
      operationId: archiveReconciliationPolicy
      summary: Archive a reconciliation policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyIdAsRef"}
        - {$ref: "#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: It was archived.}

  /rules/reconciliation/byName/{name}:
    get:
      operationId: getReconciliationPolicyByName
      summary: Get a reconciliation policy by its name
      tags: [policies]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyName"}
        - {$ref: "#/components/parameters/PolicyVersion"}
        - {$ref: "#/components/parameters/OnlyExecutedVersion"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    put:
      operationId: updateReconciliationPolicyByName
      summary: Replace a reconciliation policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "policy_bodies.yaml#/components/schemas/ReconciliationPolicyRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The new version.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}
    delete:
      operationId: archiveReconciliationPolicyByName
      summary: Archive a reconciliation policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/PolicyName"}
        - {$ref: "#/components/parameters/ArchiveReason"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: It was archived.}

  /rules/reconciliation/{policyId}/unarchive:
    post:
      operationId: unarchiveReconciliationPolicy
      summary: Restore an archived reconciliation policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Whether it was restored. A failure comes with this status too.
          content: {application/json: {schema: {$ref: "#/components/schemas/UnarchiveResult"}}}

  /rules/reconciliation/{policyId}/schedule:
    put:
      operationId: switchReconciliationSchedule
      summary: Switch a reconciliation policy's schedule on or off
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      description: Only `scheduled` counts. A policy that has no cron expression, or is already in that state, gives 422.
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}

  /rules/reconciliation/byName/{name}/unarchive:
    post:
      operationId: unarchiveReconciliationPolicyByName
      summary: Restore an archived reconciliation policy by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Whether it was restored. A failure comes with this status too.
          content: {application/json: {schema: {$ref: "#/components/schemas/UnarchiveResult"}}}

  /rules/reconciliation/byName/{name}/schedule:
    put:
      operationId: switchReconciliationScheduleByName
      summary: Switch a reconciliation policy's schedule on or off by its name
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/PolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The policy.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyWithDetails"}}}

  /rules/data-cadence/{ref}:
    get:
      operationId: getFreshnessPolicy
      summary: Get a freshness policy with its rules
      tags: [policies]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/PolicyRef"}, {$ref: "#/components/parameters/PolicyVersion"}]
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
      x-evidence: sdk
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

  /rules/{policyId}/schedule:
    put:
      operationId: setPolicySchedule
      summary: Set the schedule of a policy of any type
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The schedule as it now is.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicySchedule"}}}

  /rules/{policyId}/tag:
    post:
      operationId: addPolicyTag
      summary: Tag a policy
      tags: [policies]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyTagRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tag.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyTag"}}}

  /rules/{policyId}/tags:
    get:
      operationId: listPolicyTags
      summary: List a policy's tags
      tags: [policies]
      x-retry-safe: true
      x-evidence: scripts
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/PolicyTagList"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    PolicyRef: {name: ref, in: path, required: true, schema: {type: string, minLength: 1}, description: The policy's id or name.}
    PolicyIdAsRef: {name: ref, in: path, required: true, schema: {type: integer}, description: The policy's id.}
    PolicyName: {name: name, in: path, required: true, schema: {type: string, minLength: 1}}
    PolicyVersion: {name: version, in: query, schema: {type: integer}, description: An earlier version. One that does not exist is ignored.}
    OnlyExecutedVersion: {name: onlyExecutedVersion, in: query, schema: {type: boolean}, description: "The version that last ran, unless `version` is given."}
    ArchiveReason: {name: message, in: query, schema: {type: string}, description: Why the policy is archived.}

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
        engineType: {oneOf: [{$ref: "executions.yaml#/components/schemas/EngineType"}, {type: "null"}]}
        rightEngineType: {oneOf: [{$ref: "executions.yaml#/components/schemas/EngineType"}, {type: "null"}], description: Reconciliation only.}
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
        operationalConfig: {oneOf: [{$ref: "#/components/schemas/ThresholdBaseline"}, {type: "null"}], description: RELATIVE only.}
    ThresholdConfig:
      description: The limits. Which fields apply depends on the threshold's type and direction.
      type: object
      properties:
        direction: {type: [string, "null"], description: "ABSOLUTE: ABOVE, BELOW or RANGE. RELATIVE: CHANGES_BY, INCREASED_BY or DECREASED_BY."}
        success: {type: [number, "null"]}
        warning: {type: [number, "null"]}
        lowerSuccess: {type: [number, "null"], description: "RANGE only, as are the next three."}
        upperSuccess: {type: [number, "null"]}
        lowerWarning: {type: [number, "null"]}
        upperWarning: {type: [number, "null"]}
        operator: {type: [string, "null"], description: "RELATIVE: LEGACY, EQ, NEQ, GT, GTE, LT or LTE."}
        unit: {type: [string, "null"], description: "RELATIVE: PERCENTAGE or ABSOLUTE."}
        isDirectional: {type: [boolean, "null"], description: RELATIVE only.}
        lookBackWindowType: {type: [string, "null"], description: "TIME_BASED: RUNS, DAYS, HOURS or MINUTES."}
        successLookBackWindow: {type: [integer, "null"], description: TIME_BASED only.}
        warningLookBackWindow: {type: [integer, "null"], description: TIME_BASED only.}
        successSensitivityLevel: {type: [string, "null"], description: "ANOMALY: HIGH, MEDIUM or LOW."}
        warningSensitivityLevel: {type: [string, "null"], description: "ANOMALY: HIGH, MEDIUM or LOW."}
    ThresholdBaseline:
      description: What a relative threshold compares with.
      type: object
      properties:
        lookBack: {$ref: "#/components/schemas/LookBackWindow"}
    LookBackWindow:
      type: object
      properties:
        window: {type: integer}
        windowType: {type: string, description: "RUNS, DAYS, HOURS or MINUTES."}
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
        executionOrder: {type: integer, description: Counted from 1.}
        thresholdConfig: {oneOf: [{$ref: "#/components/schemas/Threshold"}, {type: "null"}]}
        aggregateType: {type: [string, "null"], description: "SUM, AVG, MIN, MAX, COUNT, RULE or CUSTOM."}
        labels: {type: [array, "null"], items: {$ref: "common.yaml#/components/schemas/Label"}}
    ColumnMapping:
      description: Two columns that a reconciliation joins on or compares.
      type: object
      properties:
        id: {type: [integer, "null"]}
        name: {type: [string, "null"]}
        leftColumnName: {type: string}
        rightColumnName: {type: string}
        operation: {type: string, description: "EQ, NOT_EQ, GT, GTE, LT or LTE."}
        useForJoining: {type: boolean}
        isJoinColumnUsedForMeasure: {type: boolean}
        ignoreNullValues: {type: boolean}
        isWarning: {type: boolean}
        weightage: {type: number}
        mappingType: {type: string, description: AUTO or MANUAL.}
        businessExplanation: {type: [string, "null"]}
        labels: {type: [array, "null"], items: {$ref: "common.yaml#/components/schemas/Label"}}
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
        total: {type: integer}
        limit: {type: integer}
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
    PolicyWithDetailsPage:
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: "#/components/schemas/PolicyWithDetails"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
        total: {type: integer}
        limit: {type: integer}
    PolicyRuleList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PolicyRule"}}
    UnarchiveResult:
      type: object
      required: [status]
      properties:
        status: {$ref: "#/components/schemas/UnarchiveStatus"}
    UnarchiveStatus:
      description: A policy stays archived if its table, or a column that its rules need, is gone.
      type: string
      enum: [SUCCESS, FAILED_ON_BACKING_ASSET, FAILED_ON_RULE_ITEMS]
    ScheduleRequest:
      type: object
      required: [scheduled]
      properties:
        scheduled: {type: boolean}
        cronExpression: {type: [string, "null"]}
        timeZone: {type: [string, "null"]}
    PolicySchedule:
      type: object
      required: [policyId, scheduled]
      properties:
        policyId: {type: integer}
        scheduled: {type: boolean}
        policyType: {$ref: "#/components/schemas/PolicyType"}
        version: {type: integer}
        cronExpression: {type: [string, "null"]}
        timeZone: {type: [string, "null"]}
    PolicyTagRequest:
      type: object
      required: [ruleTag]
      properties:
        ruleTag: {$ref: "#/components/schemas/PolicyTag"}
    PolicyTagList:
      type: object
      required: [ruleTags]
      properties:
        ruleTags: {type: array, items: {$ref: "#/components/schemas/PolicyTag"}}
