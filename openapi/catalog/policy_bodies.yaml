openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: The bodies that create and replace policies. Fields that the server makes are left out.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
paths: {}

components:
  schemas:
    DataQualityPolicyRequest:
      description: A whole data-quality policy. A reply has its items and transformUDFs under `details`.
      type: object
      required: [rule, items]
      properties:
        rule: {$ref: "#/components/schemas/DataQualityDefinition"}
        items: {type: array, items: {$ref: "policies.yaml#/components/schemas/PolicyRule"}}
        transformUDFs: {type: [array, "null"], items: {$ref: "#/components/schemas/TransformUdf"}}
        engineType: {oneOf: [{$ref: "executions.yaml#/components/schemas/EngineType"}, {type: "null"}]}
        cloningDetails: {oneOf: [{$ref: "#/components/schemas/CloningDetails"}, {type: "null"}]}
    ReconciliationPolicyRequest:
      description: A whole reconciliation. A reply has its mappings under `details.columnMappings`.
      type: object
      required: [rule, items, mappings]
      properties:
        rule: {$ref: "#/components/schemas/ReconciliationDefinition"}
        items: {type: array, items: {$ref: "policies.yaml#/components/schemas/PolicyRule"}}
        mappings: {type: array, items: {$ref: "policies.yaml#/components/schemas/ColumnMapping"}}
        analyticsPipelineId: {type: [integer, "null"]}
        cloningDetails: {oneOf: [{$ref: "#/components/schemas/CloningDetails"}, {type: "null"}]}
    PolicyDefinition:
      description: The settings that every type of policy has.
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1}
        id: {type: [integer, "null"], description: Only in an update.}
        type: {$ref: "policies.yaml#/components/schemas/PolicyType"}
        description: {type: [string, "null"]}
        enabled: {type: boolean}
        thresholdLevel: {oneOf: [{$ref: "policies.yaml#/components/schemas/Threshold"}, {type: "null"}]}
        policyScoreStrategy: {type: [string, "null"], description: "RULES lets the worst rule decide, and WEIGHTAGE the weighted score. There is also CUSTOM."}
        includeInQualityScore: {type: boolean}
        treatZeroRowsAsSuccess: {type: boolean}
        subType: {type: [string, "null"], description: "ASSET, or SQL for a policy on a query."}
        scheduled: {type: boolean}
        schedule: {type: [string, "null"], description: A cron expression.}
        timeZone: {type: string}
        jobSchedule: {oneOf: [{$ref: "#/components/schemas/JobSchedule"}, {type: "null"}]}
        executionTimeoutInMinutes: {type: [integer, "null"]}
        totalExecutionTimeoutInMinutes: {type: [integer, "null"]}
        autoRetryEnabled: {type: [boolean, "null"]}
        notificationChannels: {oneOf: [{$ref: "#/components/schemas/NotificationSettings"}, {type: "null"}]}
        tags: {type: [array, "null"], items: {$ref: "policies.yaml#/components/schemas/PolicyTag"}}
        labels: {type: [array, "null"], items: {$ref: "common.yaml#/components/schemas/Label"}}
        policyGroups: {type: [array, "null"], items: {$ref: "#/components/schemas/PolicyGroup"}}
        engineType: {oneOf: [{$ref: "executions.yaml#/components/schemas/EngineType"}, {type: "null"}]}
        resourceStrategyType: {oneOf: [{$ref: "executions.yaml#/components/schemas/ResourceStrategyType"}, {type: "null"}]}
        selectedResourceInventory: {type: [string, "null"], description: "A size, such as Medium."}
        sparkResourceConfig: {oneOf: [{$ref: "executions.yaml#/components/schemas/SparkResourceConfig"}, {type: "null"}]}
    DataQualityDefinition:
      description: The settings of a data-quality policy.
      allOf:
        - {$ref: "#/components/schemas/PolicyDefinition"}
        - type: object
          required: [backingAsset]
          properties:
            backingAsset: {$ref: "policies.yaml#/components/schemas/BackingAsset"}
            filter: {type: [string, "null"], description: A Spark SQL condition that chooses the rows.}
            sparkSQLFilterType: {type: [string, "null"], description: STATIC or DYNAMIC.}
            sparkFilterSelectedColumns: {type: [array, "null"], items: {type: string}}
            sparkSQLDynamicFilterVariableMapping: {oneOf: [{$ref: "executions.yaml#/components/schemas/RuleSparkSQLDynamicFilterVariableMapping"}, {type: "null"}]}
            customSqlConfig: {oneOf: [{$ref: "#/components/schemas/CustomSqlConfig"}, {type: "null"}]}
            segments: {type: [array, "null"], items: {$ref: "#/components/schemas/PolicySegment"}}
            additionalPersistedColumns: {type: [array, "null"], items: {type: string}}
            continueExecutionOnFailure: {type: boolean}
    ReconciliationDefinition:
      description: The settings of a reconciliation.
      allOf:
        - {$ref: "#/components/schemas/PolicyDefinition"}
        - type: object
          required: [leftBackingAsset, rightBackingAsset]
          properties:
            leftBackingAsset: {$ref: "policies.yaml#/components/schemas/BackingAsset"}
            rightBackingAsset: {$ref: "policies.yaml#/components/schemas/BackingAsset"}
            joinType: {type: [string, "null"], description: "INNER, LEFT, RIGHT, FULL or CROSS."}
            timeSecondsOffset: {type: integer}
            delayInMinutes: {type: [integer, "null"]}
            rightEngineType: {oneOf: [{$ref: "executions.yaml#/components/schemas/EngineType"}, {type: "null"}]}
            analyticsPipelineId: {type: [integer, "null"]}
            leftFilter: {type: [string, "null"], description: A Spark SQL condition that chooses the rows.}
            leftSparkSQLFilterType: {type: [string, "null"], description: STATIC or DYNAMIC.}
            leftSparkFilterSelectedColumns: {type: [array, "null"], items: {type: string}}
            leftSparkSQLDynamicFilterVariableMapping: {oneOf: [{$ref: "executions.yaml#/components/schemas/RuleSparkSQLDynamicFilterVariableMapping"}, {type: "null"}]}
            leftCustomSqlConfig: {oneOf: [{$ref: "#/components/schemas/CustomSqlConfig"}, {type: "null"}]}
            rightFilter: {type: [string, "null"], description: A Spark SQL condition that chooses the rows.}
            rightSparkSQLFilterType: {type: [string, "null"], description: STATIC or DYNAMIC.}
            rightSparkFilterSelectedColumns: {type: [array, "null"], items: {type: string}}
            rightSparkSQLDynamicFilterVariableMapping: {oneOf: [{$ref: "executions.yaml#/components/schemas/RuleSparkSQLDynamicFilterVariableMapping"}, {type: "null"}]}
            rightCustomSqlConfig: {oneOf: [{$ref: "#/components/schemas/CustomSqlConfig"}, {type: "null"}]}
    CloningDetails:
      description: The policy that a new one is a copy of.
      type: object
      required: [ruleId, version]
      properties:
        ruleId: {type: integer}
        version: {type: integer}
    JobSchedule:
      type: object
      properties:
        id: {type: [integer, "null"]}
        name: {type: [string, "null"]}
        enabled: {type: boolean}
        cronExpression: {type: string}
        timeZone: {type: string}
        scheduleType: {type: string}
        backingAssetId: {type: [integer, "null"]}
        marker: {type: [object, "null"]}
    NotificationSettings:
      description: Who is told of a policy's results, and when.
      type: object
      properties:
        alertsEnabled: {type: boolean}
        configuredNotificationGroupIds: {type: array, items: {type: integer}}
        notifyOn: {type: array, items: {type: string}, description: "ERROR, WARNING, SUCCESS or ALL."}
        notifyOnSuccess: {type: boolean}
        notifyOnWarning: {type: boolean}
        reNotifyFactor: {type: [integer, "null"]}
        reNotifyMode: {type: string, description: INTERVAL or RULE_CHANGE.}
        severity: {type: [string, "null"], description: "LOW, MEDIUM, HIGH or CRITICAL."}
        tags: {type: [array, "null"], items: {type: string}}
    PolicyGroup:
      type: object
      properties:
        id: {type: [integer, "null"]}
        name: {type: [string, "null"]}
        description: {type: [string, "null"]}
    PolicySegment:
      description: A part of the table that is scored by itself.
      type: object
      properties:
        id: {type: [integer, "null"]}
        name: {type: [string, "null"]}
        type: {type: string}
    CustomSqlConfig:
      description: The query of a policy whose subType is SQL.
      type: object
      properties:
        sqlExpression: {type: string}
        sanitizedQuery: {type: string}
        queryType: {type: string}
        tableAlias: {type: [string, "null"]}
        ruleVersion: {type: integer}
        columnMetadataList: {type: array, items: {$ref: "#/components/schemas/QueryColumn"}}
        columnVariables: {type: array, items: {$ref: "executions.yaml#/components/schemas/ColumnVariable"}}
    QueryColumn:
      type: object
      properties:
        name: {type: string}
        type: {type: string}
    TransformUdf:
      description: A user-defined function that runs on the table before the rules.
      type: object
      properties:
        id: {type: [integer, "null"]}
        ruleId: {type: [integer, "null"]}
        assetId: {type: integer}
        udfId: {type: integer}
        name: {type: string}
        columnNames: {type: [array, "null"], items: {type: string}}
        parameters: {type: array, items: {$ref: "#/components/schemas/UdfParameter"}}
    UdfParameter:
      type: object
      required: [key]
      properties:
        key: {type: string}
        value: {type: [string, "null"]}
        isColumnVariable: {type: boolean}
