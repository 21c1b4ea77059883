openapi: 3.1.0
info:
  title: ADOC pipelines
  version: 26.10.0
  description: Pipelines, their lineage, and the runs, spans and events that record their work.
servers:
  - url: "{url}/torch-pipeline/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /pipelines:
    put:
      operationId: upsertPipeline
      summary: Create a pipeline, or replace the one with this uid
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      description: The body is the whole pipeline, so send back every setting that should stay.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PipelineRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The stored pipeline.
          content: {application/json: {schema: {$ref: "#/components/schemas/PipelineResponse"}}}
          links:
            getPipeline: {operationId: getPipeline, parameters: {ref: "$response.body#/pipeline/uid"}}
            deletePipeline: {operationId: deletePipeline, parameters: {ref: "$response.body#/pipeline/id"}}
            createRun: {operationId: createRun, parameters: {pipelineId: "$response.body#/pipeline/id"}}
            upsertJob: {operationId: upsertJob, parameters: {pipelineId: "$response.body#/pipeline/id"}}
            getPipelineGraph: {operationId: getPipelineGraph, parameters: {pipelineId: "$response.body#/pipeline/id"}}

  /pipelines/summary:
    get:
      operationId: listPipelines
      summary: List pipelines with their latest runs
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {$ref: "_shared.yaml#/components/parameters/Page"}
        - {$ref: "_shared.yaml#/components/parameters/Size"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Offset"}
        - {$ref: "_shared.yaml#/components/parameters/SortBy"}
        - {name: name, in: query, schema: {type: string}}
        - {name: description, in: query, schema: {type: string}}
        - {name: pipelineSource, in: query, schema: {type: string}}
        - {name: instrumentedBy, in: query, schema: {type: string}}
        - {name: runStatus, in: query, schema: {type: string}}
        - {name: runResult, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: owner, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: team, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: dataSource, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: namespaces, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: tagKeyIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: tagKeyValueIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: tags, in: query, explode: false, schema: {type: array, items: {type: integer}}, description: Another name for tagKeyValueIds.}
        - {name: pipelineIds, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: adfIds, in: query, explode: false, schema: {type: array, items: {type: integer}}, description: Azure Data Factory ids.}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: One page of pipelines.
          content: {application/json: {schema: {$ref: "#/components/schemas/PipelinePage"}}}

  /pipelines/{ref}:
    get:
      operationId: getPipeline
      summary: Get a pipeline
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: ref, in: path, required: true, schema: {type: string, minLength: 1}, description: The pipeline's id or uid.}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The pipeline.
          content: {application/json: {schema: {$ref: "#/components/schemas/PipelineResponse"}}}
    delete:
      operationId: deletePipeline
      summary: Delete a pipeline
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {name: ref, in: path, required: true, schema: {type: integer}, description: The pipeline's id.}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The pipeline is gone. The body may be empty.
          links:
            getPipeline: {operationId: getPipeline, parameters: {ref: "$request.path.ref"}}

  /pipelines/{pipelineId}/graph:
    get:
      operationId: getPipelineGraph
      summary: Get a pipeline's lineage graph
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {$ref: "#/components/parameters/PipelineId"}
        - {name: versionId, in: query, schema: {type: integer}, description: The version that a run used.}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: Jobs and assets, and the edges between them.
          content: {application/json: {schema: {$ref: "#/components/schemas/PipelineGraphResponse"}}}

  /pipelines/{pipelineId}/jobs:
    put:
      operationId: upsertJob
      summary: Add a job to the lineage graph, or replace the one with this uid
      tags: [pipelines]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/PipelineId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/JobRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The job's node.
          content: {application/json: {schema: {$ref: "#/components/schemas/JobResponse"}}}
          links:
            getPipelineGraph: {operationId: getPipelineGraph, parameters: {pipelineId: "$request.path.pipelineId"}}

  /pipelines/{pipelineId}/runs:
    post:
      operationId: createRun
      summary: Start a run
      tags: [runs]
      x-retry-safe: false
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/PipelineId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RunRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The new run.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunResponse"}}}
          links:
            getRun: {operationId: getRun, parameters: {runId: "$response.body#/run/id"}}
            updateRun: {operationId: updateRun, parameters: {runId: "$response.body#/run/id"}}
            createSpan: {operationId: createSpan, parameters: {runId: "$response.body#/run/id"}}
            listRuns: {operationId: listRuns, parameters: {pipelineId: "$response.body#/run/pipelineId"}}
            getLatestRun: {operationId: getLatestRun, parameters: {pipelineId: "$response.body#/run/pipelineId"}}
    get:
      operationId: listRuns
      summary: List a pipeline's runs
      tags: [runs]
      x-retry-safe: true
      x-evidence: sdk
      description: Neither vendor SDK asks for pages here, so page and size are inferred from the reply's meta. The guides show limit and offset.
      parameters:
        - {$ref: "#/components/parameters/PipelineId"}
        - {name: continuationId, in: query, schema: {type: string}, description: Only the runs that were given this id.}
        - {$ref: "_shared.yaml#/components/parameters/Page"}
        - {$ref: "_shared.yaml#/components/parameters/Size"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Offset"}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The runs.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunPage"}}}

  /pipelines/{pipelineId}/latestRun:
    get:
      operationId: getLatestRun
      summary: Get a pipeline's newest run
      tags: [runs]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/PipelineId"}]
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The run.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunResponse"}}}

  /pipelines/runs/{runId}:
    get:
      operationId: getRun
      summary: Get a run
      tags: [runs]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The run.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunResponse"}}}
    put:
      operationId: updateRun
      summary: Change or finish a run
      tags: [runs]
      x-retry-safe: true
      x-evidence: sdk
      description: Send both status and result, even when only one of them changes.
      parameters: [{$ref: "#/components/parameters/RunId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RunRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The changed run.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunResponse"}}}
          links:
            getRun: {operationId: getRun, parameters: {runId: "$response.body#/run/id"}}

  /pipelines/runs/{runId}/spans:
    post:
      operationId: createSpan
      summary: Create a span
      tags: [spans]
      x-retry-safe: false
      x-evidence: sdk
      description: The span stays INITIALIZED until it gets a SPAN.START event.
      parameters: [{$ref: "#/components/parameters/RunId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SpanRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The new span.
          content: {application/json: {schema: {$ref: "#/components/schemas/SpanResponse"}}}
          links:
            getSpan: {operationId: getSpan, parameters: {runId: "$request.path.runId", uid: "$response.body#/span/uid"}}
            listSpans: {operationId: listSpans, parameters: {runId: "$request.path.runId"}}
            listChildSpans: {operationId: listChildSpans, parameters: {spanId: "$response.body#/span/id"}}
            createSpanEvent: {operationId: createSpanEvent, parameters: {spanId: "$response.body#/span/id"}}
    get:
      operationId: listSpans
      summary: List a run's spans
      tags: [spans]
      x-rows: spans
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {$ref: "#/components/parameters/RunId"}
        - {name: onlyRootSpan, in: query, schema: {type: boolean}, description: May give nothing although the run has a span without a parent.}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The spans.
          content: {application/json: {schema: {$ref: "#/components/schemas/SpanList"}}}

  /pipelines/runs/{runId}/spans/{uid}:
    get:
      operationId: getSpan
      summary: Get a span
      tags: [spans]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {$ref: "#/components/parameters/RunId"}
        - {name: uid, in: path, required: true, schema: {type: string, minLength: 1}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The span and the jobs that it times.
          content: {application/json: {schema: {$ref: "#/components/schemas/SpanResponse"}}}

  /pipelines/spans/{spanId}/childSpans:
    get:
      operationId: listChildSpans
      summary: List the spans directly under a span
      tags: [spans]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "#/components/parameters/SpanId"}]
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The children.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChildSpanList"}}}

  /pipelines/spans/{spanId}/events:
    post:
      operationId: createSpanEvent
      summary: Record an event on a span
      tags: [spans]
      x-retry-safe: false
      x-evidence: sdk
      description: SPAN.START, SPAN.END, SPAN.FAILED and SPAN.ABORTED also move the span's status.
      parameters: [{$ref: "#/components/parameters/SpanId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SpanEventRequest"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The stored event.
          content: {application/json: {schema: {$ref: "#/components/schemas/SpanEventResponse"}}}
    get:
      operationId: listSpanEvents
      summary: List a span's events
      tags: [spans]
      x-retry-safe: true
      x-evidence: guides
      description: Only the vendor's guides show this call, so a server may lack it.
      parameters: [{$ref: "#/components/parameters/SpanId"}]
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The events.
          content: {application/json: {schema: {$ref: "#/components/schemas/SpanEventList"}}}

  /v1/lineage:
    post:
      operationId: sendLineageEvent
      summary: Record an OpenLineage run event
      tags: [lineage]
      x-retry-safe: false
      x-evidence: scripts
      description: >-
        The server makes pipelines from these events. The address and the headers are those of the vendor's adapter for
        Step Functions and of its guides for Trino. No source shows the reply, or what becomes of a repeated event.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/LineageEvent"}}}
      responses:
        default: {$ref: "_shared.yaml#/components/responses/Error"}
        "200":
          description: The event was taken. The body may be empty.

components:
  securitySchemes:
    accessKey: {$ref: "_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 2147483647}, description: "Rows in a page, for a server that pages as the vendor's guides show."}
    Offset: {name: offset, in: query, schema: {type: integer, minimum: 0, maximum: 2147483647}, description: "Rows to skip, with limit."}
    PipelineId: {name: pipelineId, in: path, required: true, schema: {type: integer}}
    RunId: {name: runId, in: path, required: true, schema: {type: integer}}
    SpanId: {name: spanId, in: path, required: true, schema: {type: integer}}

  schemas:
    # Pipelines
    CreatePipeline:
      x-positional: 5
      description: What a caller sets on a pipeline.
      type: object
      required: [uid, name]
      properties:
        uid: {type: string, minLength: 1, description: Your own lasting key for the pipeline.}
        name: {type: string, minLength: 1}
        description: {type: [string, "null"]}
        meta: {oneOf: [{$ref: "#/components/schemas/PipelineMetadata"}, {type: "null"}]}
        context: {type: [object, "null"], description: Any JSON of your own.}
        sourceType: {oneOf: [{$ref: "#/components/schemas/PipelineSourceType"}, {type: "null"}]}
        tags: {type: array, items: {$ref: "#/components/schemas/PipelineTag"}, description: Written when tagWriteMode is TAGS.}
        tagAssociations: {type: [array, "null"], items: {$ref: "_shared.yaml#/components/schemas/TagDetail"}, description: Written when tagWriteMode is ASSOCIATIONS.}
        enabled: {type: [boolean, "null"]}
        interrupt: {type: [boolean, "null"]}
        scheduled: {type: [boolean, "null"]}
        schedule: {type: [string, "null"]}
        schedulerType: {oneOf: [{$ref: "#/components/schemas/SchedulerType"}, {type: "null"}]}
        notificationChannels: {type: [object, "null"]}
        pipelineBaselineMetric: {type: [object, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    Pipeline:
      description: A pipeline as the server holds it.
      allOf:
        - {$ref: "#/components/schemas/CreatePipeline"}
        - type: object
          required: [id, tags]
          properties:
            id: {type: integer}
            latestRunId: {type: [integer, "null"]}
            assemblyId: {type: [integer, "null"]}
    PipelineMetadata:
      description: Who looks after a pipeline or a job, and where its code is.
      type: object
      properties:
        owner: {type: [string, "null"]}
        team: {type: [string, "null"]}
        codeLocation: {type: [string, "null"]}
    PipelineTag:
      type: object
      required: [name]
      x-bare: name
      properties:
        name: {type: string}
        displayName: {type: [string, "null"]}
        id: {type: [integer, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    PipelineSourceType:
      type: string
      enum: [AIRFLOW, AZURE_DATA_FACTORY, TRINO, OTHERS, AUTOSYS, SPARK, DBT, FIVETRAN, SNAPLOGIC, HVR, AWS_STEP_FUNCTIONS]
    SchedulerType:
      type: string
      enum: [INTERNAL, EXTERNAL]
    TagWriteMode:
      description: Which of a pipeline's two tag lists a request writes.
      type: string
      enum: [TAGS, ASSOCIATIONS]
    PipelineRequest:
      type: object
      required: [pipeline]
      properties:
        pipeline: {$ref: "#/components/schemas/CreatePipeline"}
        tagWriteMode: {$ref: "#/components/schemas/TagWriteMode"}
    PipelineResponse:
      type: object
      required: [pipeline]
      properties:
        pipeline: {$ref: "#/components/schemas/Pipeline"}
    PipelineSummary:
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        uid: {type: string, description: Absent before server 26.5.}
        meta: {oneOf: [{$ref: "#/components/schemas/PipelineMetadata"}, {type: "null"}]}
    PipelineListing:
      description: A row of the pipeline list.
      type: object
      required: [pipelineSummary]
      properties:
        pipelineSummary: {$ref: "#/components/schemas/PipelineSummary"}
        sourceType: {$ref: "#/components/schemas/PipelineSourceType"}
        namespace: {type: [string, "null"]}
        assetNodesCount: {type: integer}
        functionalNodesCount: {type: integer, description: How many jobs it has.}
        tagsCount: {type: [integer, "null"]}
        totalRunsCount: {type: integer}
        policyCounts: {type: object, additionalProperties: {type: integer}, description: "By verdict, and under TOTAL."}
        latestRunId: {type: [integer, "null"]}
        latestRunVersionId: {type: [integer, "null"]}
        latestRunResult: {oneOf: [{$ref: "#/components/schemas/PipelineRunResult"}, {type: "null"}]}
        latestRunStartedAt: {type: [string, "null"], format: date-time}
        latestRunFinishedAt: {type: [string, "null"], format: date-time}
    PipelinePage:
      type: object
      required: [pipelines]
      properties:
        pipelines: {type: array, items: {$ref: "#/components/schemas/PipelineListing"}}
        meta: {$ref: "_shared.yaml#/components/schemas/PageInfo"}
        total: {type: integer, description: "With limit and offset, the guides have this in place of meta."}
        limit: {type: integer}
        offset: {type: integer}

    # Lineage
    JobRequest:
      type: object
      required: [uid, name, inputs, outputs]
      properties:
        uid: {type: string, minLength: 1}
        name: {type: string, minLength: 1}
        description: {type: [string, "null"]}
        inputs: {type: array, items: {$ref: "#/components/schemas/NodeReference"}}
        outputs: {type: array, items: {$ref: "#/components/schemas/NodeReference"}}
        meta: {oneOf: [{$ref: "#/components/schemas/PipelineMetadata"}, {type: "null"}]}
        context: {type: [object, "null"]}
        version: {type: [integer, "null"], description: The versionId of the run.}
        pipeLineRunId: {type: [integer, "null"]}
        parentNodeId: {type: [integer, "null"]}
    NodeReference:
      description: A job's input or output. Either an asset (source and asset_uid) or another job (jobUid).
      type: object
      properties:
        source: {type: string, description: The asset's uid up to its first dot.}
        asset_uid: {type: string, description: The rest of the asset's uid.}
        jobUid: {type: string}
    JobResponse:
      type: object
      required: [node]
      properties:
        node: {$ref: "#/components/schemas/GraphNode"}
    GraphNode:
      description: A job or an asset in a lineage graph.
      type: object
      properties:
        id: {type: [integer, "null"]}
        uid: {type: [string, "null"]}
        name: {type: [string, "null"]}
        description: {type: [string, "null"]}
        type: {$ref: "#/components/schemas/NodeType"}
        status: {$ref: "#/components/schemas/NodeStatus"}
        pipelineId: {type: [integer, "null"]}
        versionId: {type: [integer, "null"]}
        assetId: {type: [integer, "null"]}
        parentNodeId: {type: [integer, "null"]}
        meta: {oneOf: [{$ref: "#/components/schemas/PipelineMetadata"}, {type: "null"}]}
        context: {type: [object, "null"]}
        createdVia: {type: array, items: {type: string}}
        jobStatus: {type: [string, "null"]}
        reliabilityScore: {type: [number, "null"]}
    GraphEdge:
      description: Data flows from one node to another.
      type: object
      required: [fromId, toId]
      properties:
        id: {type: [integer, "null"]}
        fromId: {type: integer}
        toId: {type: integer}
        fromNodeType: {oneOf: [{$ref: "#/components/schemas/NodeType"}, {type: "null"}]}
        toNodeType: {oneOf: [{$ref: "#/components/schemas/NodeType"}, {type: "null"}]}
        versionId: {type: [integer, "null"]}
    NodeType:
      description: A FUNCTIONAL node is a job.
      type: string
      enum: [ASSET, FUNCTIONAL]
    NodeStatus:
      type: string
      enum: [ACTIVE, STALE, DELETED]
    PipelineDetails:
      description: A pipeline with its lineage graph.
      type: object
      required: [pipeline, nodes, edges]
      properties:
        pipeline: {$ref: "#/components/schemas/Pipeline"}
        pipelineRun: {oneOf: [{$ref: "#/components/schemas/PipelineRun"}, {type: "null"}]}
        nodes: {type: array, items: {$ref: "#/components/schemas/GraphNode"}}
        edges: {type: array, items: {$ref: "#/components/schemas/GraphEdge"}}
    PipelineMetric:
      type: object
      properties:
        name: {type: string}
        type: {type: string}
        value: {type: number}
        unit: {type: [string, "null"]}
        change: {type: [number, "null"]}
    PipelineGraphResponse:
      type: object
      required: [details, metrics]
      properties:
        details: {$ref: "#/components/schemas/PipelineDetails"}
        metrics: {type: array, items: {$ref: "#/components/schemas/PipelineMetric"}}

    # Runs
    RunInput:
      description: What a caller sets on a run.
      type: object
      required: [pipelineId, status]
      properties:
        pipelineId: {type: integer}
        status: {$ref: "#/components/schemas/PipelineRunStatus"}
        result: {$ref: "#/components/schemas/PipelineRunResult"}
        versionId: {type: [integer, "null"]}
        args: {type: [object, "null"], description: Any JSON of your own.}
        continuationId: {type: [string, "null"], description: "Your own key, by which a later script finds the run."}
        startedAt: {type: [string, "null"], format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
    PipelineRun:
      type: object
      required: [id, pipelineId, status]
      properties:
        id: {type: integer}
        pipelineId: {type: integer}
        versionId: {type: [integer, "null"], description: The version of the lineage graph.}
        status: {$ref: "#/components/schemas/PipelineRunStatus"}
        result: {$ref: "#/components/schemas/PipelineRunResult"}
        args: {type: [object, "null"]}
        continuationId: {type: [string, "null"]}
        externalRunId: {type: [string, "null"]}
        startedAt: {type: [string, "null"], format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
        avgExecutionTime: {type: [number, "null"]}
        successEvents: {type: integer}
        warningEvents: {type: integer}
        errorEvents: {type: integer}
    PipelineRunStatus:
      type: string
      enum: [STARTED, COMPLETED, FAILED, ABORTED]
    PipelineRunResult:
      type: string
      enum: [RUNNING, SUCCESS, FAILURE, CANCELLED]
    RunRequest:
      type: object
      required: [run]
      properties:
        run: {$ref: "#/components/schemas/RunInput"}
    RunResponse:
      type: object
      required: [run]
      properties:
        run: {$ref: "#/components/schemas/PipelineRun"}
    RunPage:
      type: object
      required: [runs]
      properties:
        runs: {type: array, items: {$ref: "#/components/schemas/PipelineRun"}}
        meta: {$ref: "_shared.yaml#/components/schemas/PageInfo"}
        total: {type: integer, description: "With limit and offset, the guides have this in place of meta."}
        limit: {type: integer}
        offset: {type: integer}

    # Spans
    CreateSpan:
      type: object
      required: [uid]
      properties:
        uid: {type: string, minLength: 1}
        pipelineRunId: {type: integer}
        status: {$ref: "#/components/schemas/SpanStatus"}
        parentSpanId: {type: [integer, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
    Span:
      description: A timed step of a run.
      type: object
      required: [id, uid]
      properties:
        id: {type: integer}
        uid: {type: string}
        pipelineRunId: {type: integer}
        parentSpanId: {type: [integer, "null"], description: A root span has none.}
        status: {$ref: "#/components/schemas/SpanStatus"}
        startedAt: {type: [string, "null"], format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
        totalTime: {type: [integer, "null"]}
        avgExecutionTime: {type: [number, "null"]}
        retryCount: {type: [integer, "null"]}
        successEvents: {type: integer}
        warningEvents: {type: integer}
        errorEvents: {type: integer}
    SpanStatus:
      type: string
      enum: [INITIALIZED, STARTED, FINISHED, ERRORED, ABORTED, SKIPPED]
    SpanRequest:
      type: object
      required: [span, associatedJobUids]
      properties:
        span: {$ref: "#/components/schemas/CreateSpan"}
        associatedJobUids: {type: array, items: {type: string}, description: The jobs that the span times.}
    SpanResponse:
      type: object
      required: [span]
      x-bare: span
      properties:
        span: {$ref: "#/components/schemas/Span"}
        associatedJobUids: {type: array, items: {type: string}}
    SpanList:
      type: object
      required: [spans]
      properties:
        spans: {type: array, items: {$ref: "#/components/schemas/Span"}}
    ChildSpanList:
      type: object
      required: [childSpans]
      properties:
        childSpans: {type: array, items: {$ref: "#/components/schemas/Span"}}

    # Events
    CreateSpanEvent:
      type: object
      required: [eventUid]
      properties:
        eventUid: {type: string, minLength: 1, description: "SPAN.START, SPAN.END, SPAN.FAILED, SPAN.ABORTED, LOG, or a name of your own."}
        spanId: {type: integer}
        eventType: {oneOf: [{$ref: "#/components/schemas/SpanEventType"}, {type: "null"}]}
        contextData: {type: [object, "null"], description: Any JSON of your own.}
        logData: {type: [string, "null"], description: The text of a LOG event.}
        createdAt: {type: [string, "null"], format: date-time}
    SpanEvent:
      type: object
      required: [eventUid, spanId]
      properties:
        id: {type: [integer, "null"]}
        eventUid: {type: string}
        spanId: {type: integer}
        spanUid: {type: [string, "null"]}
        type: {$ref: "#/components/schemas/SpanEventType"}
        contextData: {type: [object, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
    SpanEventType:
      type: string
      enum: [SUCCESS, WARNING, ERROR, SKIPPED]
    SpanEventRequest:
      type: object
      required: [event]
      properties:
        event: {$ref: "#/components/schemas/CreateSpanEvent"}
    SpanEventResponse:
      type: object
      required: [event]
      properties:
        event: {$ref: "#/components/schemas/SpanEvent"}
    ListedSpanEvent:
      description: An event as the list gives it. The SDK's model and the guides' samples name its fields differently.
      type: object
      properties:
        id: {type: [integer, "null"]}
        eventUid: {type: [string, "null"]}
        spanId: {type: [integer, "null"]}
        spanUid: {type: [string, "null"]}
        type: {$ref: "#/components/schemas/SpanEventType"}
        contextData: {type: [object, "null"]}
        logData: {type: [string, "null"]}
        createdAt: {type: [string, "null"], format: date-time}
        eventType: {type: [string, "null"], description: The guides have this in place of eventUid.}
        timestamp: {type: [string, "null"], format: date-time, description: The guides have this in place of createdAt.}
    SpanEventList:
      type: object
      required: [events]
      properties:
        events: {type: array, items: {$ref: "#/components/schemas/ListedSpanEvent"}}

    # OpenLineage
    LineageEvent:
      description: A RunEvent of the OpenLineage specification, version 2.
      type: object
      required: [eventTime, producer, schemaURL, run, job]
      properties:
        eventTime: {type: string, minLength: 1, description: "When it happened, in ISO 8601."}
        producer: {type: string, description: A URI that names the tool that made the event.}
        schemaURL: {type: string, description: The address of the schema that the event follows.}
        run: {$ref: "#/components/schemas/LineageRun"}
        job: {$ref: "#/components/schemas/LineageJob"}
        eventType: {$ref: "#/components/schemas/LineageEventType"}
        inputs: {type: array, items: {$ref: "#/components/schemas/LineageDataset"}, description: What the job reads.}
        outputs: {type: array, items: {$ref: "#/components/schemas/LineageDataset"}, description: What the job writes.}
    LineageEventType:
      type: string
      enum: [START, RUNNING, COMPLETE, ABORT, FAIL, OTHER]
    LineageRun:
      type: object
      required: [runId]
      properties:
        runId: {type: string, format: uuid, examples: [0194b2a0-7c1e-7000-8000-000000000001], description: The same in every event of one run.}
        facets: {type: object, description: "Further facts, by the facet's name."}
    LineageJob:
      type: object
      required: [namespace, name]
      properties:
        namespace: {type: string, description: The scheduler or team that the job belongs to.}
        name: {type: string, description: The job's name within its namespace.}
        facets: {type: object, description: "Further facts, by the facet's name."}
    LineageDataset:
      type: object
      required: [namespace, name]
      properties:
        namespace: {type: string, description: The system that holds the data.}
        name: {type: string, description: The dataset's name within its namespace.}
        facets: {type: object, description: "Further facts, by the facet's name."}
