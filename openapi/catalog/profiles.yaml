openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: Profiles and samples of an asset's data.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /assets/{assetId}/profile:
    post:
      operationId: startProfile
      summary: Start profiling an asset
      tags: [profiles]
      x-retry-safe: false
      x-evidence: sdk
      description: Refused while an earlier profile of the asset is unfinished.
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ProfileRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The profile, usually unfinished.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProfileResponse"}}}
          links:
            getProfile: {operationId: getProfile, parameters: {assetId: "$request.path.assetId", profileId: "$response.body#/data/id"}}
            getLatestProfile: {operationId: getLatestProfile, parameters: {assetId: "$request.path.assetId"}}
            cancelProfile: {operationId: cancelProfile, parameters: {profileId: "$response.body#/data/id"}}
    get:
      operationId: getLatestProfile
      summary: Get the status of an asset's newest profile
      tags: [profiles]
      x-retry-safe: true
      x-evidence: sdk
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The profile, in brief.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProfileResponse"}}}

  /assets/{assetId}/profile/{profileId}:
    get:
      operationId: getProfile
      summary: Get a profile
      tags: [profiles]
      x-retry-safe: true
      x-evidence: sdk
      parameters:
        - {$ref: "common.yaml#/components/parameters/AssetId"}
        - {$ref: "#/components/parameters/ProfileId"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The profile.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProfileDetailsResponse"}}}

  /assets/profile/{profileId}/cancel:
    put:
      operationId: cancelProfile
      summary: Cancel a profile
      tags: [profiles]
      x-retry-safe: true
      x-evidence: sdk
      description: A finished profile gives 405, with "already finished" or "cannot be cancelled" in the message.
      parameters: [{$ref: "#/components/parameters/ProfileId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The server's answer.
          content: {application/json: {schema: {$ref: "common.yaml#/components/schemas/ActionResponse"}}}

  /assets/{assetId}/sample/async:
    post:
      operationId: startSample
      summary: Ask for some of an asset's rows
      tags: [profiles]
      x-retry-safe: false
      x-evidence: published-and-sdk
      parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SampleRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: Up to 100 rows from the cache, or a requestId to ask for new ones by.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sample"}}}
          links:
            getSample: {operationId: getSample, parameters: {requestId: "$response.body#/requestId"}}

  /assets/sample/result/{requestId}:
    get:
      operationId: getSample
      summary: Get a sample's progress and rows
      tags: [profiles]
      x-retry-safe: true
      x-evidence: published-and-sdk
      parameters:
        - {name: requestId, in: path, required: true, schema: {type: string, minLength: 1}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The sample so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sample"}}}

components:
  securitySchemes:
    accessKey: {$ref: "../_shared.yaml#/components/securitySchemes/accessKey"}
    secretKey: {$ref: "../_shared.yaml#/components/securitySchemes/secretKey"}

  parameters:
    ProfileId: {name: profileId, in: path, required: true, schema: {type: integer}}

  schemas:
    CreateProfile:
      type: object
      required: [profilingType]
      properties:
        profilingType: {$ref: "#/components/schemas/ProfilingType"}
        markerConfig: {oneOf: [{$ref: "markers.yaml#/components/schemas/MarkerConfig"}, {type: "null"}], description: Needed for SELECTIVE.}
        executionMode: {type: string, description: MANUAL or SCHEDULED.}
        jobType: {type: string, description: The vendor's SDKs send `profile`.}
        selectedColumns: {type: [array, "null"], items: {type: string}}
        pipelineRunId: {type: [integer, "null"]}
    ProfilingType:
      type: string
      enum: [FULL, INCREMENTAL, SELECTIVE]
    ProfileRequest:
      type: object
      required: [data]
      properties:
        data: {$ref: "#/components/schemas/CreateProfile"}
    Profile:
      description: One run of the profiler.
      type: object
      required: [id, status]
      properties:
        id: {type: integer}
        assetId: {type: integer}
        status: {type: string, description: "Free text, such as IN PROGRESS."}
        profilingType: {oneOf: [{$ref: "#/components/schemas/ProfilingType"}, {type: "null"}]}
        markerConfig: {type: [object, "null"]}
        analysisJob: {oneOf: [{$ref: "#/components/schemas/AnalysisJob"}, {type: "null"}]}
        error: {type: [string, "null"]}
        rows: {type: [integer, "null"]}
        totalRows: {type: [integer, "null"]}
        profiledData: {type: [object, "null"]}
        isProfileAnomalous: {type: boolean}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    AnalysisJob:
      description: The data plane's job behind a profile.
      type: object
      properties:
        executionStatus: {$ref: "#/components/schemas/JobStatus"}
        errorMessage: {type: [string, "null"]}
        startedAt: {type: [string, "null"], format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
    JobStatus:
      description: The last four are final. At EXECUTION_RESULT the job has run, but its result may not be stored yet.
      type: string
      enum: [WAITING, SUBMITTED, QUEUED, IN_PROGRESS, POSTPROCESSING, ANOMALY_DETECTION,
             EXECUTION_RESULT, SUCCESSFUL, FAILED, ABORTED, SKIPPED]
    ProfileResponse:
      type: object
      required: [data]
      x-also: {data: [profileRequest]}
      properties:
        data: {$ref: "#/components/schemas/Profile"}
    ProfileDetailsResponse:
      type: object
      required: [profileRequest]
      x-also: {profileRequest: [data]}
      properties:
        profileRequest: {$ref: "#/components/schemas/Profile"}
    SampleRequest:
      type: object
      properties:
        invalidateCache: {type: boolean, description: "Read the rows again, rather than give those of an earlier sample."}
        filter: {type: [string, "null"]}
        filterAssetSelections: {type: boolean}
        enableSyncForPushdown: {type: boolean}
        transformUDFs: {type: array, items: {$ref: "policy_bodies.yaml#/components/schemas/TransformUdf"}}
    Sample:
      type: object
      properties:
        requestId: {type: [string, "null"]}
        jobExecutionStatus: {oneOf: [{$ref: "#/components/schemas/JobStatus"}, {type: "null"}]}
        sampleData: {type: [object, "null"], description: The rows. No vendor SDK says how they are laid out.}
        errorMsg: {type: [string, "null"]}
