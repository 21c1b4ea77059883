openapi: 3.1.0
info:
  title: AWS Glue Data Quality
  version: "2017-03-31"
  description: >-
    Results, evaluation runs and rulesets. Every operation is `POST /`, told apart by a header; the fragment in each
    path only keeps the paths distinct, and is never sent. A list or map marked as required in a reply may be left out
    by AWS, and then reads as empty. `x-secret` marks what AWS treats as sensitive.
servers:
  - url: "{url}"
    variables: {url: {default: "https://glue.us-east-1.amazonaws.com"}}
security: [{sigV4: []}]

paths:
  "/#X-Amz-Target=AWSGlue.GetDataQualityResult":
    post:
      operationId: getGlueDataQualityResult  # ADOC has a getDataQualityResult too
      summary: Get one result
      tags: [results]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.GetDataQualityResult]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/GetResultRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The result.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/DataQualityResult"}}}

  "/#X-Amz-Target=AWSGlue.BatchGetDataQualityResult":
    post:
      operationId: batchGetDataQualityResult
      summary: Get up to 100 results
      description: An unknown id is no error. The order of the results is not promised.
      tags: [results]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.BatchGetDataQualityResult]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/BatchGetResultsRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The results that exist, and the ids of those that do not.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/BatchGetResultsResponse"}}}

  "/#X-Amz-Target=AWSGlue.ListDataQualityResults":
    post:
      operationId: listDataQualityResults
      summary: List one page of results
      tags: [results]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.ListDataQualityResults]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListResultsRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The page, with a token if another follows.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListResultsResponse"}}}

  "/#X-Amz-Target=AWSGlue.StartDataQualityRulesetEvaluationRun":
    post:
      operationId: startDataQualityRulesetEvaluationRun
      summary: Start evaluating rulesets on a table
      description: Safe to repeat only with a ClientToken.
      tags: [runs]
      x-retry-safe: false
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.StartDataQualityRulesetEvaluationRun]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/StartRunRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The run has been accepted.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/StartRunResponse"}}}

  "/#X-Amz-Target=AWSGlue.GetDataQualityRulesetEvaluationRun":
    post:
      operationId: getDataQualityRulesetEvaluationRun
      summary: Get an evaluation run
      tags: [runs]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.GetDataQualityRulesetEvaluationRun]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/RunRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The run as it stands.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/EvaluationRun"}}}

  "/#X-Amz-Target=AWSGlue.CancelDataQualityRulesetEvaluationRun":
    post:
      operationId: cancelDataQualityRulesetEvaluationRun
      summary: Stop an evaluation run
      tags: [runs]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.CancelDataQualityRulesetEvaluationRun]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/RunRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The run is stopping. The body is empty or `{}`.

  "/#X-Amz-Target=AWSGlue.ListDataQualityRulesetEvaluationRuns":
    post:
      operationId: listDataQualityRulesetEvaluationRuns
      summary: List one page of evaluation runs
      tags: [runs]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.ListDataQualityRulesetEvaluationRuns]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListRunsRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The page, with a token if another follows.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListRunsResponse"}}}

  "/#X-Amz-Target=AWSGlue.BatchGetDataQualityRulesetEvaluationRun":
    post:
      operationId: batchGetDataQualityRulesetEvaluationRun
      summary: Get up to 100 evaluation runs
      description: An unknown id is no error. The order of the runs is not promised.
      tags: [runs]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.BatchGetDataQualityRulesetEvaluationRun]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/BatchGetRunsRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The runs that exist, and the ids of those that do not.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/BatchGetRunsResponse"}}}

  "/#X-Amz-Target=AWSGlue.CreateDataQualityRuleset":
    post:
      operationId: createDataQualityRuleset
      summary: Create a ruleset
      description: Safe to repeat only with a ClientToken.
      tags: [rulesets]
      x-retry-safe: false
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.CreateDataQualityRuleset]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/CreateRulesetRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The ruleset has been created.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/CreateRulesetResponse"}}}

  "/#X-Amz-Target=AWSGlue.GetDataQualityRuleset":
    post:
      operationId: getDataQualityRuleset
      summary: Get a ruleset
      tags: [rulesets]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.GetDataQualityRuleset]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/RulesetRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The ruleset, with its rules.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/Ruleset"}}}

  "/#X-Amz-Target=AWSGlue.UpdateDataQualityRuleset":
    post:
      operationId: updateDataQualityRuleset
      summary: Change a ruleset's rules or description
      tags: [rulesets]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.UpdateDataQualityRuleset]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/UpdateRulesetRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The ruleset after the change.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/RulesetText"}}}

  "/#X-Amz-Target=AWSGlue.DeleteDataQualityRuleset":
    post:
      operationId: deleteDataQualityRuleset
      summary: Delete a ruleset
      tags: [rulesets]
      x-retry-safe: false
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.DeleteDataQualityRuleset]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/RulesetRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The ruleset is gone. The body is empty or `{}`.

  "/#X-Amz-Target=AWSGlue.ListDataQualityRulesets":
    post:
      operationId: listDataQualityRulesets
      summary: List one page of rulesets
      tags: [rulesets]
      x-retry-safe: true
      parameters:
        - name: X-Amz-Target
          in: header
          required: true
          schema: {type: string, enum: [AWSGlue.ListDataQualityRulesets]}
      requestBody:
        required: true
        content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListRulesetsRequest"}}}
      responses:
        default: {$ref: "#/components/responses/Error"}
        "200":
          description: The page, with a token if another follows.
          content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ListRulesetsResponse"}}}

components:
  securitySchemes:
    sigV4:
      type: apiKey
      in: header
      name: Authorization
      description: AWS Signature Version 4, for the service `glue`.

  responses:
    Error:
      description: Nearly every refusal has status 400, so read the code.
      content: {application/x-amz-json-1.1: {schema: {$ref: "#/components/schemas/ErrorBody"}}}

  schemas:
    Name: {type: string, minLength: 1, maxLength: 255}
    Text: {type: string, maxLength: 2048}
    Time: {type: number, format: epoch-seconds}
    Double: {type: [number, string], format: double, pattern: "^(NaN|-?Infinity)$"}
    Metrics:
      type: object
      propertyNames: {$ref: "#/components/schemas/Name"}
      additionalProperties: {$ref: "#/components/schemas/Double"}
    FewNames: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Name"}}
    BatchOfIds: {type: array, minItems: 1, maxItems: 100, items: {$ref: "#/components/schemas/Name"}}

    ErrorBody:
      type: object
      properties:
        __type: {type: string, description: "The code, perhaps after a `#` and before a `:`."}
        Message: {type: string}
      x-also: {Message: [message]}

    # Tables

    DataSource:
      type: object
      description: A table, in one of two forms.
      properties:
        GlueTable: {$ref: "#/components/schemas/GlueTable"}
        DataQualityGlueTable: {$ref: "#/components/schemas/DataQualityGlueTable"}
    GlueTable:
      type: object
      description: A table of the Glue Data Catalog.
      required: [DatabaseName, TableName]
      properties:
        DatabaseName: {$ref: "#/components/schemas/Name"}
        TableName: {$ref: "#/components/schemas/Name"}
        CatalogId: {$ref: "#/components/schemas/Name"}
        ConnectionName: {$ref: "#/components/schemas/Name"}
        AdditionalOptions:
          type: object
          description: "`pushDownPredicate` and `catalogPartitionPredicate` choose partitions."
          minProperties: 1
          maxProperties: 10
          propertyNames: {$ref: "#/components/schemas/Name"}
          additionalProperties: {$ref: "#/components/schemas/Text"}
    DataQualityGlueTable:
      description: A table that a query may reshape before it is checked.
      allOf:
        - {$ref: "#/components/schemas/GlueTable"}
        - type: object
          properties:
            PreProcessingQuery: {type: string, maxLength: 51200, description: Spark SQL.}

    # Results

    GetResultRequest:
      type: object
      required: [ResultId]
      properties:
        ResultId: {$ref: "#/components/schemas/Name"}
    BatchGetResultsRequest:
      type: object
      required: [ResultIds]
      properties:
        ResultIds: {$ref: "#/components/schemas/BatchOfIds"}
    BatchGetResultsResponse:
      type: object
      required: [Results]
      properties:
        Results: {type: array, items: {$ref: "#/components/schemas/DataQualityResult"}}
        ResultsNotFound: {$ref: "#/components/schemas/BatchOfIds"}
    ListResultsRequest:
      type: object
      properties:
        Filter: {$ref: "#/components/schemas/ResultFilter"}
        NextToken: {type: string}
        MaxResults: {type: integer, minimum: 1, maximum: 1000}
    ListResultsResponse:
      type: object
      required: [Results]
      properties:
        Results: {type: array, items: {$ref: "#/components/schemas/ResultSummary"}}
        NextToken: {type: string}
    ResultFilter:
      type: object
      properties:
        DataSource: {$ref: "#/components/schemas/DataSource"}
        JobName: {$ref: "#/components/schemas/Name"}
        JobRunId: {$ref: "#/components/schemas/Name"}
        StartedAfter: {$ref: "#/components/schemas/Time"}
        StartedBefore: {$ref: "#/components/schemas/Time"}
        EvaluationRunMode: {$ref: "#/components/schemas/EvaluationRunMode"}
        DataQualityEvaluationConfig: {$ref: "#/components/schemas/Name"}
    EvaluationRunMode: {type: string, enum: [ON_DEMAND, EVALUATION_CONFIG]}
    ResultSummary:
      type: object
      description: What a list says of a result. It has no verdict.
      properties:
        ResultId: {$ref: "#/components/schemas/Name"}
        DataSource: {$ref: "#/components/schemas/DataSource"}
        JobName: {$ref: "#/components/schemas/Name"}
        JobRunId: {$ref: "#/components/schemas/Name"}
        StartedOn: {$ref: "#/components/schemas/Time"}
        EvaluationRunMode: {$ref: "#/components/schemas/EvaluationRunMode"}
        DataQualityEvaluationConfig: {$ref: "#/components/schemas/Name"}
    DataQualityResult:
      description: How one ruleset fared on one table.
      allOf:
        - {$ref: "#/components/schemas/ResultSummary"}
        - type: object
          required: [RuleResults, AnalyzerResults, Observations]
          properties:
            RulesetName: {$ref: "#/components/schemas/Name"}
            Score:
              type: [number, string]
              format: double
              pattern: "^(NaN|-?Infinity)$"
              minimum: 0
              maximum: 1
              description: The share of the rules that passed.
            CompletedOn: {$ref: "#/components/schemas/Time"}
            RulesetEvaluationRunId: {$ref: "#/components/schemas/Name"}
            ProfileId: {$ref: "#/components/schemas/Name"}
            EvaluationContext: {type: string, description: Tells apart the quality nodes of one Glue Studio job.}
            RuleResults: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/RuleResult"}}
            AnalyzerResults: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/AnalyzerResult"}}
            Observations: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/Observation"}}
            AggregatedMetrics: {$ref: "#/components/schemas/AggregatedMetrics"}
    RuleStatus: {type: string, enum: [PASS, FAIL, ERROR]}
    RuleResult:
      type: object
      required: [EvaluatedMetrics]
      properties:
        Name: {$ref: "#/components/schemas/Name"}
        Result: {$ref: "#/components/schemas/RuleStatus"}
        Description: {$ref: "#/components/schemas/Text", x-secret: true}
        EvaluationMessage: {$ref: "#/components/schemas/Text", x-secret: true}
        EvaluatedRule: {$ref: "#/components/schemas/Text", x-secret: true}
        EvaluatedMetrics: {$ref: "#/components/schemas/Metrics", x-secret: true}
        RuleMetrics: {$ref: "#/components/schemas/Metrics", x-secret: true}
        Labels:
          type: object
          propertyNames: {$ref: "#/components/schemas/Name"}
          additionalProperties: {$ref: "#/components/schemas/Name"}
    AnalyzerResult:
      type: object
      description: Measurements, without a verdict.
      required: [EvaluatedMetrics]
      properties:
        Name: {$ref: "#/components/schemas/Name"}
        Description: {$ref: "#/components/schemas/Text", x-secret: true}
        EvaluationMessage: {$ref: "#/components/schemas/Text", x-secret: true}
        EvaluatedMetrics: {$ref: "#/components/schemas/Metrics", x-secret: true}
        EvaluatedDistributions:
          type: object
          x-secret: true
          propertyNames: {$ref: "#/components/schemas/Name"}
          additionalProperties: {$ref: "#/components/schemas/Distribution"}
    Distribution:
      type: object
      description: A histogram of one column.
      properties:
        BinEdges: {type: array, items: {type: string}}
        Count: {type: array, items: {type: integer}}
        DataType: {$ref: "#/components/schemas/Name"}
        NullCount: {type: integer}
        TailCount: {type: integer}
    Observation:
      type: object
      description: Something unusual, judged against the table's history.
      properties:
        Description: {$ref: "#/components/schemas/Text", x-secret: true}
        MetricBasedObservation: {$ref: "#/components/schemas/MetricBasedObservation"}
    MetricBasedObservation:
      type: object
      required: [NewRules]
      properties:
        MetricName: {$ref: "#/components/schemas/Name"}
        StatisticId: {$ref: "#/components/schemas/Name"}
        MetricValues: {$ref: "#/components/schemas/MetricValues"}
        NewRules: {type: array, items: {$ref: "#/components/schemas/Name"}, description: Rules that Glue suggests adding.}
    MetricValues:
      type: object
      description: What was measured, beside the forecast and its range.
      properties:
        ActualValue: {$ref: "#/components/schemas/Double"}
        ExpectedValue: {$ref: "#/components/schemas/Double"}
        LowerLimit: {$ref: "#/components/schemas/Double"}
        UpperLimit: {$ref: "#/components/schemas/Double"}
    AggregatedMetrics:
      type: object
      properties:
        TotalRowsProcessed: {$ref: "#/components/schemas/Double"}
        TotalRowsPassed: {$ref: "#/components/schemas/Double"}
        TotalRowsFailed: {$ref: "#/components/schemas/Double"}
        TotalRulesProcessed: {$ref: "#/components/schemas/Double"}
        TotalRulesPassed: {$ref: "#/components/schemas/Double"}
        TotalRulesFailed: {$ref: "#/components/schemas/Double"}

    # Runs

    RunSettings:
      type: object
      properties:
        DataSource: {$ref: "#/components/schemas/DataSource"}
        Role: {type: string, description: The IAM role that the run acts as.}
        RulesetNames: {$ref: "#/components/schemas/FewNames"}
        NumberOfWorkers: {type: integer}
        Timeout: {type: integer, minimum: 1, description: In minutes.}
        AdditionalDataSources:
          type: object
          description: Other tables that the rules mention, by alias.
          propertyNames: {$ref: "#/components/schemas/Name"}
          additionalProperties: {$ref: "#/components/schemas/DataSource"}
        AdditionalRunOptions: {$ref: "#/components/schemas/RunOptions"}
    StartRunRequest:
      allOf:
        - {$ref: "#/components/schemas/RunSettings"}
        - type: object
          required: [DataSource, Role, RulesetNames]
          properties:
            ClientToken: {$ref: "#/components/schemas/Name", description: Requests with the same token start one run.}
    StartRunResponse:
      type: object
      properties:
        RunId: {$ref: "#/components/schemas/Name"}
    RunRequest:
      type: object
      required: [RunId]
      properties:
        RunId: {$ref: "#/components/schemas/Name"}
    RunStatus: {type: string, enum: [STARTING, RUNNING, STOPPING, STOPPED, SUCCEEDED, FAILED, TIMEOUT]}
    EvaluationRun:
      description: SUCCEEDED says that the run ended well. The verdicts on the data are in its results.
      allOf:
        - {$ref: "#/components/schemas/RunSettings"}
        - type: object
          properties:
            RunId: {$ref: "#/components/schemas/Name"}
            Status: {$ref: "#/components/schemas/RunStatus"}
            ErrorString: {type: string}
            StartedOn: {$ref: "#/components/schemas/Time"}
            LastModifiedOn: {$ref: "#/components/schemas/Time"}
            CompletedOn: {$ref: "#/components/schemas/Time"}
            ExecutionTime: {type: integer, description: In seconds.}
            ResultIds: {$ref: "#/components/schemas/FewNames"}
    ListRunsRequest:
      type: object
      properties:
        Filter: {$ref: "#/components/schemas/RunFilter"}
        NextToken: {type: string}
        MaxResults: {type: integer, minimum: 1, maximum: 1000}
    ListRunsResponse:
      type: object
      required: [Runs]
      properties:
        Runs: {type: array, items: {$ref: "#/components/schemas/RunSummary"}}
        NextToken: {type: string}
    RunFilter:
      type: object
      required: [DataSource]
      properties:
        DataSource: {$ref: "#/components/schemas/DataSource"}
        RulesetName: {$ref: "#/components/schemas/Name"}
        StartedAfter: {$ref: "#/components/schemas/Time"}
        StartedBefore: {$ref: "#/components/schemas/Time"}
    RunSummary:
      type: object
      description: What a list says of a run. It names no rulesets and no results.
      properties:
        RunId: {$ref: "#/components/schemas/Name"}
        Status: {$ref: "#/components/schemas/RunStatus"}
        StartedOn: {$ref: "#/components/schemas/Time"}
        DataSource: {$ref: "#/components/schemas/DataSource"}
    BatchGetRunsRequest:
      type: object
      required: [RunIds]
      properties:
        RunIds: {$ref: "#/components/schemas/BatchOfIds"}
    BatchGetRunsResponse:
      type: object
      required: [Runs]
      properties:
        Runs: {type: array, items: {$ref: "#/components/schemas/EvaluationRun"}}
        RunsNotFound: {$ref: "#/components/schemas/BatchOfIds"}
    RunOptions:
      type: object
      properties:
        CloudWatchMetricsEnabled: {type: boolean}
        ResultsS3Prefix: {type: string}
        CompositeRuleEvaluationMethod: {$ref: "#/components/schemas/CompositeRuleMethod"}
        CustomLogGroupPrefix: {type: string}
        ObservationScope: {$ref: "#/components/schemas/ObservationScope"}
        ObservationMode: {$ref: "#/components/schemas/ObservationMode"}
        RowLevelResults: {$ref: "#/components/schemas/RowOutput"}
        ProfilingResults: {$ref: "#/components/schemas/ProfileOutput"}
        DataQualityRuleResults: {$ref: "#/components/schemas/RuleOutput"}
        ObservationResults: {$ref: "#/components/schemas/ObservationOutput"}
    CompositeRuleMethod: {type: string, enum: [COLUMN, ROW]}
    ObservationScope: {type: string, enum: [ALL, NONE]}
    ObservationMode: {type: string, enum: [SCHEDULED, FIXED]}
    RowSelection: {type: string, enum: [ALL, PASSED_ONLY, FAILED_ONLY]}
    OutputTable:
      type: object
      description: Where a run writes one kind of output.
      properties:
        DatabaseName: {$ref: "#/components/schemas/Name"}
        TableName: {$ref: "#/components/schemas/Name"}
        CatalogId: {$ref: "#/components/schemas/Name"}
        S3Location: {type: string}
    RowOutput:
      type: object
      properties:
        MaxRowsToWrite: {type: integer}
        ResultType: {$ref: "#/components/schemas/RowSelection"}
        CatalogTableConfig: {$ref: "#/components/schemas/OutputTable"}
    ProfileOutput:
      type: object
      properties:
        WriteProfilingResultsEnabled: {type: boolean}
        DistributionResults: {$ref: "#/components/schemas/DistributionOutput"}
        CatalogTableConfig: {$ref: "#/components/schemas/OutputTable"}
    DistributionOutput:
      type: object
      properties:
        WriteDistributionResultsEnabled: {type: boolean}
        CatalogTableConfig: {$ref: "#/components/schemas/OutputTable"}
    RuleOutput:
      type: object
      properties:
        WriteDataQualityRuleResultsEnabled: {type: boolean}
        CatalogTableConfig: {$ref: "#/components/schemas/OutputTable"}
    ObservationOutput:
      type: object
      properties:
        WriteObservationResultsEnabled: {type: boolean}
        CatalogTableConfig: {$ref: "#/components/schemas/OutputTable"}

    # Rulesets

    Dqdl:
      type: string
      minLength: 1
      maxLength: 65536
      description: The rules, in Glue's Data Quality Definition Language.
    Tags:
      type: object
      description: AWS resource tags.
      maxProperties: 50
      propertyNames: {type: string, minLength: 1, maxLength: 128}
      additionalProperties: {type: string, maxLength: 256}
    TargetTable:
      type: object
      description: The table that a ruleset belongs to.
      required: [DatabaseName, TableName]
      properties:
        DatabaseName: {$ref: "#/components/schemas/Name"}
        TableName: {$ref: "#/components/schemas/Name"}
        CatalogId: {$ref: "#/components/schemas/Name"}
    RulesetRequest:
      type: object
      required: [Name]
      properties:
        Name: {$ref: "#/components/schemas/Name"}
    RulesetText:
      type: object
      description: A ruleset's name, and the parts of it that can be changed.
      properties:
        Name: {$ref: "#/components/schemas/Name"}
        Description: {$ref: "#/components/schemas/Text"}
        Ruleset: {$ref: "#/components/schemas/Dqdl"}
    UpdateRulesetRequest:
      allOf:
        - {$ref: "#/components/schemas/RulesetText"}
        - {type: object, required: [Name]}
    CreateRulesetRequest:
      allOf:
        - {$ref: "#/components/schemas/RulesetText"}
        - type: object
          required: [Name, Ruleset]
          properties:
            TargetTable: {$ref: "#/components/schemas/TargetTable"}
            Tags: {$ref: "#/components/schemas/Tags"}
            DataQualitySecurityConfiguration: {$ref: "#/components/schemas/Name"}
            ClientToken: {$ref: "#/components/schemas/Name", description: Requests with the same token create one ruleset.}
    CreateRulesetResponse:
      type: object
      properties:
        Name: {$ref: "#/components/schemas/Name"}
    Ruleset:
      description: A named set of rules, which a run evaluates on a table.
      allOf:
        - {$ref: "#/components/schemas/RulesetText"}
        - type: object
          properties:
            TargetTable: {$ref: "#/components/schemas/TargetTable"}
            CreatedOn: {$ref: "#/components/schemas/Time"}
            LastModifiedOn: {$ref: "#/components/schemas/Time"}
            RecommendationRunId: {$ref: "#/components/schemas/Name", description: The run that suggested these rules.}
            DataQualitySecurityConfiguration: {$ref: "#/components/schemas/Name"}
    ListRulesetsRequest:
      type: object
      properties:
        Filter: {$ref: "#/components/schemas/RulesetFilter"}
        Tags: {$ref: "#/components/schemas/Tags"}
        NextToken: {type: string}
        MaxResults: {type: integer, minimum: 1, maximum: 1000}
    ListRulesetsResponse:
      type: object
      required: [Rulesets]
      properties:
        Rulesets: {type: array, items: {$ref: "#/components/schemas/RulesetSummary"}}
        NextToken: {type: string}
    RulesetFilter:
      type: object
      properties:
        Name: {$ref: "#/components/schemas/Name"}
        Description: {$ref: "#/components/schemas/Text"}
        TargetTable: {$ref: "#/components/schemas/TargetTable"}
        CreatedAfter: {$ref: "#/components/schemas/Time"}
        CreatedBefore: {$ref: "#/components/schemas/Time"}
        LastModifiedAfter: {$ref: "#/components/schemas/Time"}
        LastModifiedBefore: {$ref: "#/components/schemas/Time"}
    RulesetSummary:
      type: object
      description: What a list says of a ruleset. It leaves out the rules.
      properties:
        Name: {$ref: "#/components/schemas/Name"}
        Description: {$ref: "#/components/schemas/Text"}
        TargetTable: {$ref: "#/components/schemas/TargetTable"}
        CreatedOn: {$ref: "#/components/schemas/Time"}
        LastModifiedOn: {$ref: "#/components/schemas/Time"}
        RecommendationRunId: {$ref: "#/components/schemas/Name", description: The run that suggested these rules.}
        RuleCount: {type: integer}
