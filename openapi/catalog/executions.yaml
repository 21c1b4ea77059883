openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Starting policies, and reading what they found.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /rules/data-quality/{policyId}/executions:
    post:
      operationId: startDataQualityExecution
      summary: Start a data-quality policy
      tags: [executions]
      x-retry-safe: false
      x-evidence: published-and-sdk
      description: Refused with 422 while an earlier execution of the policy is unfinished.
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyExecutionRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}
          links:
            getDataQualityExecution: {operationId: getDataQualityExecution, parameters: {executionId: "$response.body#/execution/id"}}
            getDataQualityResult: {operationId: getDataQualityResult, parameters: {executionId: "$response.body#/execution/id"}}
            cancelExecution: {operationId: cancelExecution, parameters: {executionId: "$response.body#/execution/id"}}
    get:
      operationId: listDataQualityExecutions
      summary: List a data-quality policy's executions
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {$ref: "common.yaml#/components/parameters/PolicyId"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of executions.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionPage"}}}

  /rules/data-quality/byName/{name}/executions:
    post:
      operationId: startDataQualityExecutionByName
      summary: Start a data-quality policy, by the policy's name
      tags: [executions]
      x-retry-safe: false
      x-evidence: published
      description: Refused with 422 while an earlier execution of the policy is unfinished.
      parameters: [{$ref: "#/components/parameters/ExecutedPolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyExecutionRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}
          links:
            getDataQualityExecution: {operationId: getDataQualityExecution, parameters: {executionId: "$response.body#/execution/id"}}
            getDataQualityResult: {operationId: getDataQualityResult, parameters: {executionId: "$response.body#/execution/id"}}
            cancelExecution: {operationId: cancelExecution, parameters: {executionId: "$response.body#/execution/id"}}
    get:
      operationId: listDataQualityExecutionsByName
      summary: List a data-quality policy's executions, by the policy's name
      tags: [executions]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/ExecutedPolicyName"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of executions.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionPage"}}}

  /rules/data-quality/executions/{executionId}:
    get:
      operationId: getDataQualityExecution
      summary: Get a data-quality execution with each rule's measurements
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}

  /rules/data-quality/executions/{executionId}/result:
    get:
      operationId: getDataQualityResult
      summary: Get a data-quality execution's progress and verdict
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The result so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionResult"}}}

  /rules/reconciliation/{policyId}/executions:
    post:
      operationId: startReconciliationExecution
      summary: Start a reconciliation policy
      tags: [executions]
      x-retry-safe: false
      x-evidence: published-and-sdk
      description: Refused with 422 while an earlier execution of the policy is unfinished.
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyExecutionRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}
          links:
            getReconciliationExecution: {operationId: getReconciliationExecution, parameters: {executionId: "$response.body#/execution/id"}}
            getReconciliationResult: {operationId: getReconciliationResult, parameters: {executionId: "$response.body#/execution/id"}}
            cancelExecution: {operationId: cancelExecution, parameters: {executionId: "$response.body#/execution/id"}}
    get:
      operationId: listReconciliationExecutions
      summary: List a reconciliation policy's executions
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {$ref: "common.yaml#/components/parameters/PolicyId"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of executions.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionPage"}}}

  /rules/reconciliation/byName/{name}/executions:
    post:
      operationId: startReconciliationExecutionByName
      summary: Start a reconciliation policy, by the policy's name
      tags: [executions]
      x-retry-safe: false
      x-evidence: published
      description: Refused with 422 while an earlier execution of the policy is unfinished.
      parameters: [{$ref: "#/components/parameters/ExecutedPolicyName"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyExecutionRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}
          links:
            getReconciliationExecution: {operationId: getReconciliationExecution, parameters: {executionId: "$response.body#/execution/id"}}
            getReconciliationResult: {operationId: getReconciliationResult, parameters: {executionId: "$response.body#/execution/id"}}
            cancelExecution: {operationId: cancelExecution, parameters: {executionId: "$response.body#/execution/id"}}
    get:
      operationId: listReconciliationExecutionsByName
      summary: List a reconciliation policy's executions, by the policy's name
      tags: [executions]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {$ref: "#/components/parameters/ExecutedPolicyName"}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of executions.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionPage"}}}

  /rules/reconciliation/executions/{executionId}:
    get:
      operationId: getReconciliationExecution
      summary: Get a reconciliation execution with each rule's measurements
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}

  /rules/reconciliation/executions/{executionId}/result:
    get:
      operationId: getReconciliationResult
      summary: Get a reconciliation execution's progress and verdict
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The result so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionResult"}}}

  /rules/data-cadence/{policyId}/executions:
    post:
      operationId: startFreshnessExecution
      summary: Start a freshness policy
      tags: [executions]
      x-retry-safe: false
      x-evidence: sdk
      description: Refused with 422 while an earlier execution of the policy is unfinished.
      parameters: [{$ref: "common.yaml#/components/parameters/PolicyId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PolicyExecutionRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}
          links:
            getFreshnessExecution: {operationId: getFreshnessExecution, parameters: {executionId: "$response.body#/execution/id"}}
            getFreshnessResult: {operationId: getFreshnessResult, parameters: {executionId: "$response.body#/execution/id"}}
            cancelExecution: {operationId: cancelExecution, parameters: {executionId: "$response.body#/execution/id"}}

  /rules/data-cadence/executions/{executionId}:
    get:
      operationId: getFreshnessExecution
      summary: Get a freshness execution with each rule's measurements
      tags: [executions]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The execution.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionDetails"}}}

  /rules/data-cadence/executions/{executionId}/result:
    get:
      operationId: getFreshnessResult
      summary: Get a freshness execution's progress and verdict
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The result so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionResult"}}}

  /rules/executions:
    get:
      operationId: listExecutions
      summary: List executions across policies
      tags: [executions]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {name: ruleId, in: query, schema: {type: integer}, description: "A policy's id. Only the vendor's SDK knows this filter, so check each row's ruleId."}
        - {name: ruleType, in: query, explode: false, schema: {type: array, items: {$ref: "policies.yaml#/components/schemas/PolicyType"}}}
        - {name: executionStatus, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: assetIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: assemblyIds, in: query, explode: false, schema: {type: array, items: {type: integer}}, description: Datasource ids.}
        - {name: sourceTypeIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: includeSubPolicies, in: query, schema: {type: boolean}, description: Whether assetIds also finds the parts of composite policies.}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of executions.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExecutionPage"}}}

  /rules/execution/{executionId}/cancel:
    put:
      operationId: cancelExecution
      summary: Cancel an execution
      tags: [executions]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/ExecutionId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The server's answer.
          content: {application/json: {schema: {$ref: "common.yaml#/components/schemas/ActionResponse"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    ExecutionId: {name: executionId, in: path, required: true, schema: {type: integer}}
    ExecutedPolicyName: {name: name, in: path, required: true, schema: {type: string, minLength: 1}, description: The policy's name.}

  schemas:
    # Requests
    PolicyExecutionRequest:
      type: object
      required: [executionType]
      properties:
        executionType: {$ref: "#/components/schemas/PolicyExecutionType"}
        markerConfigs: {type: [array, "null"], items: {$ref: "#/components/schemas/PolicyExecutionMarkerConfig"}, description: Needed for SELECTIVE.}
        ruleItemSelections: {type: [array, "null"], items: {type: integer}, description: Run only the rules with these ids.}
        includeInQualityScore: {type: boolean}
        pipelineRunId: {type: [integer, "null"], description: The pipeline run that this execution belongs to.}
        columnVariables: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnVariable"}}
        sparkSQLDynamicFilterVariableMapping: {type: [array, "null"], items: {$ref: "#/components/schemas/RuleSparkSQLDynamicFilterVariableMapping"}}
        sparkFilterSelectedColumns: {type: [array, "null"], items: {type: string}}
        sparkResourceConfig: {oneOf: [{$ref: "#/components/schemas/SparkResourceConfig"}, {type: "null"}]}
        resourceStrategyType: {$ref: "#/components/schemas/ResourceStrategyType"}
        engineType: {oneOf: [{$ref: "#/components/schemas/EngineType"}, {type: "null"}]}
        rightEngineType: {oneOf: [{$ref: "#/components/schemas/EngineType"}, {type: "null"}], description: The engine for a reconciliation's right side.}
        rightSparkSQLDynamicFilterVariableMapping: {type: [array, "null"], items: {$ref: "#/components/schemas/RuleSparkSQLDynamicFilterVariableMapping"}}
        rightSparkFilterSelectedColumns: {type: [array, "null"], items: {type: string}}
        analyticsPipelineId: {type: [integer, "null"], description: The data plane that runs a reconciliation.}
    PolicyExecutionType:
      description: Every row, the rows since the last incremental run, or the rows that a marker selects.
      type: string
      enum: [FULL, INCREMENTAL, SELECTIVE]
    ResourceStrategyType:
      description: A size from the tenant's inventory, or the request's own sparkResourceConfig.
      type: string
      enum: [INVENTORY, CUSTOM]
    EngineType:
      type: string
      enum: [SPARK, JDBC_SQL, POD]
    PolicyExecutionMarkerConfig:
      description: A marker for one of the policy's assets.
      type: object
      required: [assetId, markerConfig]
      properties:
        assetId: {type: integer}
        markerConfig: {$ref: "markers.yaml#/components/schemas/MarkerConfig"}
    ColumnVariable:
      type: object
      required: [name]
      properties:
        name: {type: string}
        value: {type: [string, "null"]}
        format: {type: [string, "null"]}
        isNumber: {type: boolean}
    RuleSparkSQLDynamicFilterVariableMapping:
      description: Values for the variables in a policy's SQL filter.
      type: object
      required: [ruleName, mapping]
      properties:
        ruleName: {type: string}
        mapping: {type: array, items: {$ref: "#/components/schemas/Mapping"}}
        ruleId: {type: [integer, "null"]}
    Mapping:
      x-positional: 2
      description: The value of one variable.
      type: object
      required: [key]
      properties:
        key: {type: string}
        value: {type: [string, "null"]}
        isColumnVariable: {type: [boolean, "null"], description: Whether the value is a column's name.}
    SparkResourceConfig:
      x-positional: 1
      description: The compute to run on. Fill in the part for your kind of cluster.
      type: object
      properties:
        yunikorn: {oneOf: [{$ref: "#/components/schemas/YunikornSparkResourceConfig"}, {type: "null"}]}
        livy: {oneOf: [{$ref: "#/components/schemas/LivySparkResourceConfig"}, {type: "null"}]}
        databricks: {oneOf: [{$ref: "#/components/schemas/DataBricksSparkResourceConfig"}, {type: "null"}]}
        dataproc: {oneOf: [{$ref: "#/components/schemas/DataprocSparkResourceConfig"}, {type: "null"}]}
        additionalConfiguration: {type: [object, "null"], additionalProperties: {type: string}, description: Spark properties.}
    YunikornSparkResourceConfig:
      type: object
      properties:
        minExecutors: {type: [integer, "null"]}
        maxExecutors: {type: [integer, "null"]}
        executorCores: {type: [integer, "null"]}
        executorMemory: {type: [string, "null"], description: Such as 2g.}
        driverCores: {type: [integer, "null"]}
        driverMemory: {type: [string, "null"]}
        executorMemoryOverhead: {type: [string, "null"]}
        driverMemoryOverhead: {type: [string, "null"]}
        queueName: {type: [string, "null"]}
        executorRequestCores: {type: [string, "null"]}
        executorLimitCores: {type: [string, "null"]}
        executorMemoryOverheadFactor: {type: [number, "null"]}
        driverRequestCores: {type: [string, "null"]}
        driverLimitCores: {type: [string, "null"]}
        driverMemoryOverheadFactor: {type: [number, "null"]}
    LivySparkResourceConfig:
      x-positional: 0
      type: object
      properties:
        numExecutors: {type: [integer, "null"]}
        executorCores: {type: [integer, "null"]}
        executorMemory: {type: [string, "null"]}
        driverCores: {type: [integer, "null"]}
        driverMemory: {type: [string, "null"]}
    DataBricksSparkResourceConfig:
      type: object
      properties:
        minWorkers: {type: [integer, "null"]}
        maxWorkers: {type: [integer, "null"]}
        clusterWorkerType: {type: [string, "null"]}
        clusterDriverType: {type: [string, "null"]}
    DataprocSparkResourceConfig:
      type: object
      properties:
        numWorkerNodes: {type: [integer, "null"]}
        numMasterNodes: {type: [integer, "null"]}
        clusterWorkerType: {type: [string, "null"]}
        clusterMasterType: {type: [string, "null"]}

    # Executions
    Execution:
      description: One run of a policy.
      type: object
      required: [id, executionStatus]
      properties:
        id: {type: integer}
        ruleId: {type: integer, description: The policy's id.}
        ruleName: {type: [string, "null"]}
        ruleType: {oneOf: [{$ref: "policies.yaml#/components/schemas/PolicyType"}, {type: "null"}]}
        ruleVersion: {type: integer}
        executionType: {$ref: "#/components/schemas/PolicyExecutionType"}
        executionMode: {$ref: "#/components/schemas/ExecutionMode"}
        executionStatus: {$ref: "#/components/schemas/ExecutionStatus", description: How far it has got.}
        resultStatus: {$ref: "#/components/schemas/ExecutionStatus", description: The verdict on the data.}
        executionError: {type: [string, "null"]}
        thresholdLevel: {oneOf: [{$ref: "policies.yaml#/components/schemas/Threshold"}, {type: "null"}]}
        markerConfig: {type: [object, "null"]}
        leftMarkerConfig: {type: [object, "null"], description: Reconciliation only.}
        rightMarkerConfig: {type: [object, "null"], description: Reconciliation only.}
        lastMarker: {type: [object, "null"]}
        startedAt: {type: string, format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
        dataPersistenceEnabled: {type: boolean, description: Whether the good and bad rows were written to your own storage.}
        persistencePath: {type: [string, "null"], description: "A folder, or the storage settings as JSON text."}
        resultPersistencePath: {type: [object, "null"], additionalProperties: {type: string}, description: "Where each kind of row was written, under keys such as goodDataLocation."}
    ExecutionStatus:
      description: The last five are final.
      type: string
      enum: [STARTED, WAITING, RUNNING, ANOMALY_DETECTION, EXECUTION_RESULT, SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED]
    ExecutionMode:
      type: string
      enum: [MANUAL, SCHEDULED, WEBHOOK, API]
    ExecutionDetails:
      type: object
      required: [execution, items]
      x-wrapped-in: ["*.Execution"]
      properties:
        execution: {$ref: "#/components/schemas/Execution"}
        items: {type: array, items: {$ref: "#/components/schemas/RuleMeasurement"}}
    RuleMeasurement:
      description: What one rule measured. Only here does the server count rows rule by rule.
      type: object
      properties:
        id: {type: [integer, "null"]}
        ruleItemId: {type: integer}
        item: {oneOf: [{$ref: "policies.yaml#/components/schemas/PolicyRule"}, {type: "null"}]}
        status: {type: [string, "null"]}
        result: {type: [string, "null"]}
        value: {type: [string, "null"]}
        error: {type: [string, "null"]}
        resultPercentage: {type: [number, "null"]}
        rowsScanned: {type: [integer, "null"]}
        rowsFailed: {type: [integer, "null"]}
        rowsWarning: {type: [integer, "null"]}
        leftRowsScanned: {type: [integer, "null"]}
        leftRowsFailed: {type: [integer, "null"]}
        leftError: {type: [string, "null"]}
        rightRowsScanned: {type: [integer, "null"]}
        rightRowsFailed: {type: [integer, "null"]}
        rightError: {type: [string, "null"]}
        isError: {type: [boolean, "null"], description: Whether a reconciliation rule could not be evaluated.}
        matchResult: {type: [string, "null"]}
        thresholdBreached: {type: [boolean, "null"]}
        thresholdBreachDetails: {oneOf: [{$ref: "#/components/schemas/ThresholdBreach"}, {type: "null"}]}
    ThresholdBreach:
      description: What a freshness rule expected, and what it found.
      type: object
      properties:
        expected: {type: string}
        actual: {type: string}
    ExecutionListing:
      description: A row of a policy's history.
      type: object
      required: [execution]
      properties:
        execution: {$ref: "#/components/schemas/Execution"}
        result: {oneOf: [{$ref: "#/components/schemas/ExecutionSummary"}, {type: "null"}]}
        items: {type: [array, "null"], items: {$ref: "#/components/schemas/RuleMeasurement"}, description: The published lists of one policy have these in place of result.}
    ExecutionPage:
      type: object
      required: [executions]
      x-wrapped-in: ["*ExecutionsResponse"]
      properties:
        executions: {type: array, items: {$ref: "#/components/schemas/ExecutionListing"}}
        meta: {$ref: "../_shared.yaml#/components/schemas/PageInfo"}
        total: {type: integer}
        limit: {type: integer}

    # Results
    ExecutionResult:
      type: object
      required: [execution, items]
      properties:
        execution: {$ref: "#/components/schemas/Execution"}
        result: {oneOf: [{$ref: "#/components/schemas/ExecutionSummary"}, {type: "null"}]}
        items: {type: array, items: {$ref: "#/components/schemas/RuleResult"}}
        dimensionScores: {type: [array, "null"], items: {$ref: "#/components/schemas/DimensionScore"}}
        childExecutions: {type: [array, "null"], items: {$ref: "#/components/schemas/ExecutionResult"}, description: The results of a composite policy's parts.}
    ExecutionSummary:
      description: The totals of an execution.
      type: object
      properties:
        status: {$ref: "#/components/schemas/ExecutionStatus"}
        description: {type: [string, "null"]}
        qualityScore: {type: [number, "null"], description: From 0 to 100.}
        successCount: {type: [integer, "null"]}
        failureCount: {type: [integer, "null"]}
        rows: {type: [integer, "null"]}
        failedRows: {type: [integer, "null"]}
        warningRows: {type: [integer, "null"]}
        leftRows: {type: [integer, "null"], description: Reconciliation only.}
        rightRows: {type: [integer, "null"], description: Reconciliation only.}
        leftRowsScanned: {type: [integer, "null"], description: A row-count reconciliation has this in place of leftRows.}
        rightRowsScanned: {type: [integer, "null"]}
        rca: {description: "Root causes, as one object or a list of them."}
    RuleResult:
      description: The verdict on one rule.
      type: object
      properties:
        id: {type: integer}
        ruleItemId: {type: integer}
        name: {type: [string, "null"]}
        status: {oneOf: [{$ref: "#/components/schemas/ExecutionStatus"}, {type: "null"}]}
        success: {type: [boolean, "null"]}
        isWarning: {type: [boolean, "null"]}
        resultPercent: {type: [number, "null"]}
        threshold: {type: number}
        weightage: {type: number}
        dimension: {type: [string, "null"]}
        error: {type: [string, "null"]}
        rowsFailed: {type: [integer, "null"]}
        leftRowsFailed: {type: [integer, "null"]}
        columnMapping: {oneOf: [{$ref: "policies.yaml#/components/schemas/ColumnMapping"}, {type: "null"}]}
        thresholdBreachDetails: {oneOf: [{$ref: "#/components/schemas/ThresholdBreach"}, {type: "null"}]}
    DimensionScore:
      type: object
      properties:
        dimension: {type: string}
        score: {type: [number, "null"]}
        successCount: {type: integer}
        warningCount: {type: integer}
        failureCount: {type: integer}
