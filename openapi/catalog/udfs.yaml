openapi: 3.1.0
info:
  title: ADOC catalog
  version: 26.10.0
  description: User-defined functions (UDFs), their trial runs, and the values that an asset gives their variables.
servers:
  - url: "{url}/catalog-server/api"
    variables: {url: {default: "https://adoc.example.com"}}
security: [{accessKey: [], secretKey: []}]

paths:
  /udf/template:
    post:
      operationId: createUdfTemplate
      summary: Create a UDF
      tags: [udfs]
      x-retry-safe: false
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/UdfTemplateBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/UdfTemplateReply"}
    get:
      operationId: listUdfTemplates
      summary: List UDFs
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {name: isPaginated, in: query, schema: {type: boolean}, description: Whether `page` and `size` apply. Leave it out to get every UDF.}
        - {$ref: "../_shared.yaml#/components/parameters/Page"}
        - {$ref: "../_shared.yaml#/components/parameters/Size"}
        - {$ref: "../_shared.yaml#/components/parameters/SortBy"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The UDFs.
          content: {application/json: {schema: {$ref: "#/components/schemas/UdfTemplateList"}}}

  /udf/template/{templateId}:
    parameters: [{$ref: "#/components/parameters/TemplateId"}]
    get:
      operationId: getUdfTemplate
      summary: Get a UDF
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      description: An unknown id gives 422.
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/UdfTemplateReply"}
    put:
      operationId: updateUdfTemplate
      summary: Change a UDF
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/UdfTemplateBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/UdfTemplateReply"}
    delete:
      operationId: deleteUdfTemplate
      summary: Delete a UDF
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The UDF is gone.}

  /udf/template/{templateId}/validate/async:
    post:
      operationId: startUdfValidation
      summary: Try a UDF on an asset or on test data
      tags: [udfs]
      x-retry-safe: false
      x-evidence: published
      parameters: [{$ref: "#/components/parameters/TemplateId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/UdfValidationRequest"}}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/UdfValidationReply"}

  /udf/template/validate/result/{requestId}:
    get:
      operationId: getUdfValidation
      summary: Get the progress and result of a UDF's trial
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      parameters:
        - {name: requestId, in: path, required: true, schema: {type: string, minLength: 1}}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/UdfValidationReply"}

  /assets/{assetId}/udf-variables:
    parameters: [{$ref: "common.yaml#/components/parameters/AssetId"}]
    post:
      operationId: createAssetVariable
      summary: Give a UDF variable a value on an asset
      tags: [udfs]
      x-retry-safe: false
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/AssetVariableBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/AssetVariableReply"}
    get:
      operationId: listAssetVariables
      summary: List an asset's UDF variables
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200":
          description: The variables.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssetVariableList"}}}

  /assets/{assetId}/udf-variables/{variableId}:
    parameters:
      - {$ref: "common.yaml#/components/parameters/AssetId"}
      - {name: variableId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getAssetVariable
      summary: Get one of an asset's UDF variables
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/AssetVariableReply"}
    put:
      operationId: updateAssetVariable
      summary: Change one of an asset's UDF variables
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      requestBody: {$ref: "#/components/requestBodies/AssetVariableBody"}
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "200": {$ref: "#/components/responses/AssetVariableReply"}
    delete:
      operationId: deleteAssetVariable
      summary: Delete one of an asset's UDF variables
      tags: [udfs]
      x-retry-safe: true
      x-evidence: published
      responses:
        default: {$ref: "../_shared.yaml#/components/responses/Error"}
        "204": {description: The variable is gone.}

components:
  parameters:
    TemplateId: {name: templateId, in: path, required: true, schema: {type: integer}, description: The UDF's id.}

  requestBodies:
    UdfTemplateBody:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/UdfTemplateRequest"}}}
    AssetVariableBody:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/AssetVariableRequest"}}}

  responses:
    UdfTemplateReply:
      description: The UDF.
      content: {application/json: {schema: {$ref: "#/components/schemas/UdfTemplate"}}}
    UdfValidationReply:
      description: The trial so far.
      content: {application/json: {schema: {$ref: "#/components/schemas/UdfValidation"}}}
    AssetVariableReply:
      description: The variable.
      content: {application/json: {schema: {$ref: "#/components/schemas/AssetVariable"}}}

  schemas:
    UdfDefinition:
      description: What a UDF has both when it is written and when it is read.
      type: object
      required: [code]
      properties:
        code: {type: string}
        name: {type: string, description: "Needed to create a UDF, as are its description, language and types."}
        description: {type: string}
        language: {$ref: "#/components/schemas/UdfLanguage"}
        udfType: {$ref: "#/components/schemas/UdfType"}
        udfDataType: {$ref: "#/components/schemas/UdfDataType"}
        isTemplate: {type: boolean}
        isLookup: {type: boolean, description: Whether it reads `referenceAssets`. Only a FILTER may.}
        isMetadata: {type: boolean}
        isPackage: {type: boolean}
        packageId: {type: [integer, "null"]}
        className: {type: [string, "null"]}
        labels: {type: [array, "null"], items: {$ref: "common.yaml#/components/schemas/Label"}}
        referenceAssets: {type: [array, "null"], items: {$ref: "#/components/schemas/ReferenceAsset"}}
    UdfLanguage:
      type: string
      enum: [SCALA, JAVA, PYTHON, JAVASCRIPT, EXPRESSION]
    UdfType:
      type: string
      enum: [FILTER, TRANSFORM, NUMBER]
    UdfDataType:
      description: What the UDF returns. A FILTER must return BOOLEAN.
      type: string
      enum: [BOOLEAN, STRING, SHORT, INTEGER, LONG, FLOAT, DOUBLE, BIGDECIMAL, DATE, TIMESTAMP]
    ReferenceAsset:
      description: A table that a UDF looks values up in.
      type: object
      required: [referenceAssetUid, referenceAssetAlias, referenceAssetColumns]
      properties:
        referenceAssetUid: {type: string}
        referenceAssetAlias: {type: string}
        referenceAssetColumns: {type: array, items: {type: string}}
        referenceAssetSqlFilter: {type: [string, "null"]}
    UdfTemplateRequest:
      description: A UDF to store, and what to try it on first.
      allOf:
        - {$ref: "#/components/schemas/UdfDefinition"}
        - type: object
          properties:
            variables: {type: array, items: {$ref: "policy_bodies.yaml#/components/schemas/UdfParameter"}}
            override: {type: boolean}
            enableValidation: {type: [boolean, "null"]}
            assetId: {type: [integer, "null"]}
            useTestData: {type: boolean}
            testData: {type: [string, "null"]}
            analyticsPipelineId: {type: [integer, "null"]}
            transformUDFs: {type: [array, "null"], items: {$ref: "policy_bodies.yaml#/components/schemas/TransformUdf"}}
    UdfTemplate:
      description: A stored UDF.
      allOf:
        - {$ref: "#/components/schemas/UdfDefinition"}
        - type: object
          required: [id]
          properties:
            id: {type: integer}
            variables: {type: array, items: {type: string}, description: The names of its variables.}
            usedInPolices: {type: array, items: {$ref: "#/components/schemas/UdfUse"}, description: The policies that use it. The spelling is the server's.}
            packageUdfDetail: {oneOf: [{$ref: "#/components/schemas/UdfPackage"}, {type: "null"}]}
            createdBy: {type: [string, "null"]}
            lastUpdatedBy: {type: [string, "null"]}
            createdAt: {type: string, format: date-time}
            updatedAt: {type: string, format: date-time}
    UdfUse:
      type: object
      properties:
        ruleId: {type: integer}
        ruleName: {type: string}
    UdfPackage:
      description: The uploaded file that holds a UDF's code.
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        version: {type: string}
        description: {type: [string, "null"]}
        language: {$ref: "#/components/schemas/UdfLanguage"}
        packagePath: {type: string}
        storageType: {type: string}
        packageDetail: {type: [object, "null"]}
    UdfTemplateList:
      description: >-
        A bare list, unless isPaginated is true. The keys of a page are not published, so its rows may arrive in
        additional_properties.
      type: [object, array]
      items: {$ref: "#/components/schemas/UdfTemplate"}
      x-bare: data
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/UdfTemplate"}}

    # Trials
    UdfValidationRequest:
      description: Give `assetId`, or `useTestData` with `testData` and `analyticsPipelineId`.
      type: object
      properties:
        assetId: {type: [integer, "null"]}
        useTestData: {type: boolean}
        testData: {type: [string, "null"]}
        analyticsPipelineId: {type: [integer, "null"]}
        selectedColumns: {type: array, items: {type: string}}
        variables: {type: array, items: {$ref: "policy_bodies.yaml#/components/schemas/UdfParameter"}}
        referenceAssets: {type: [array, "null"], items: {$ref: "#/components/schemas/ReferenceAsset"}}
        transformUDFs: {type: array, items: {$ref: "policy_bodies.yaml#/components/schemas/TransformUdf"}}
        isCustomSql: {type: boolean}
        customSqlConfig: {oneOf: [{$ref: "policy_bodies.yaml#/components/schemas/CustomSqlConfig"}, {type: "null"}]}
    UdfValidation:
      type: object
      required: [requestId, jobExecutionStatus]
      properties:
        requestId: {type: string}
        jobExecutionStatus: {$ref: "profiles.yaml#/components/schemas/JobStatus"}
        result: {description: The vendor does not publish its fields.}
        errorMsg: {type: [string, "null"]}

    # Variables
    AssetVariableRequest:
      type: object
      required: [key, value]
      properties:
        key: {type: string}
        value: {type: string}
        assetId: {type: [integer, "null"], description: "By default, the asset in the path."}
        uid: {type: [string, "null"]}
    AssetVariable:
      description: The value that a UDF's variable has on one asset.
      type: object
      required: [id, key, value]
      properties:
        id: {type: integer}
        key: {type: string}
        value: {type: string}
        assetId: {type: integer}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
    AssetVariableList:
      type: object
      required: [variables]
      properties:
        variables: {type: array, items: {$ref: "#/components/schemas/AssetVariable"}}
        assetId: {type: integer}
