openapi: 3.1.0
info:
  title: Data product transformations
  version: 0.1.0
  description: >-
    The builder API of meshX Foundation. A builder turns inputs into a data product's table through ordered Spark steps.
    The facts come from the service's guide and from an unofficial copy of its OpenAPI document; where those two
    disagree, both forms are read. Nothing here was checked against a live service.
servers:
  - url: "{url}/api"
    x-drops-suffix: /api
    variables:
      url: {default: "https://api.meshx.foundation"}
security:
  - {token: [], org: []}
tags:
  - {name: tokens, description: Signing in.}
  - {name: products, description: Products and their schemas.}
  - {name: builders, description: The steps that fill a product.}
  - {name: jobs, description: The Spark jobs that run builders.}

paths:
  /iam/login:
    post:
      operationId: logIn
      summary: Trade a user name and password for tokens
      tags: [tokens]
      x-retry-safe: true
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        "401": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /iam/refresh:
    post:
      operationId: refreshTokens
      summary: Trade a refresh token for new tokens
      tags: [tokens]
      x-retry-safe: true
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Refresh"}}}
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        "401": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product:
    get:
      operationId: getProduct
      summary: Get a product, with the id of its job if it has one
      tags: [products]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200":
          description: The product.
          content: {application/json: {schema: {$ref: "#/components/schemas/Product"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product/schema:
    get:
      operationId: getProductSchema
      summary: Get the columns that a product's table must have
      tags: [products]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200": {$ref: "#/components/responses/TableSchema"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
    put:
      operationId: putProductSchema
      summary: Replace a product's schema
      tags: [products]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SchemaUpdate"}}}
      responses:
        "200": {$ref: "#/components/responses/TableSchema"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_object/schema:
    get:
      operationId: getDataObjectSchema
      summary: Get the columns of a raw data object
      tags: [products]
      x-retry-safe: true
      parameters:
        - {name: identifier, in: query, required: true, schema: {$ref: "#/components/schemas/Identifier"}}
      responses:
        "200": {$ref: "#/components/responses/TableSchema"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product/quality/validations:
    get:
      operationId: getProductValidations
      summary: Get the outcome of a product's quality checks
      tags: [products]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200":
          description: The validations.
          content: {application/json: {schema: {$ref: "#/components/schemas/Validations"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product/compute/builder:
    get:
      operationId: getBuilder
      summary: Get a product's builder
      tags: [builders]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200":
          description: The stored builder.
          content: {application/json: {schema: {$ref: "#/components/schemas/Builder"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
    put:
      operationId: putBuilder
      summary: Replace a product's builder
      description: The guide treats this call as the start of a job, so repeating it could append the same rows twice.
      tags: [builders]
      x-retry-safe: false
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Builder"}}}
      responses:
        "200": {$ref: "#/components/responses/Accepted"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product/compute/builder/run:
    post:
      operationId: runBuilder
      summary: Run the stored builder
      tags: [builders]
      x-retry-safe: false
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200": {$ref: "#/components/responses/Accepted"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/data_product/compute/builder/state:
    get:
      operationId: getBuilderState
      summary: Get each step's schema, row count or error
      tags: [builders]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ProductId"}]
      responses:
        "200":
          description: One entry for each step that was reached.
          content: {application/json: {schema: {$ref: "#/components/schemas/BuilderState"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/compute:
    get:
      operationId: getCompute
      summary: Get the status of a product's latest job
      tags: [jobs]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ComputeId"}]
      responses:
        "200":
          description: The job.
          content: {application/json: {schema: {$ref: "#/components/schemas/Compute"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

  /data/compute/log:
    get:
      operationId: getComputeLog
      summary: Get the log of a product's latest job
      tags: [jobs]
      x-retry-safe: true
      parameters: [{$ref: "#/components/parameters/ComputeId"}]
      responses:
        "200":
          description: The log.
          content: {application/json: {schema: {$ref: "#/components/schemas/ComputeLog"}}}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    org: {type: apiKey, in: header, name: x-org, description: The organisation's name.}

  parameters:
    ProductId:
      name: identifier
      in: query
      required: true
      description: The product's id.
      schema: {$ref: "#/components/schemas/Identifier"}
    ComputeId:
      name: identifier
      in: query
      required: true
      description: The compute id that the product names, not the product's own id.
      schema: {$ref: "#/components/schemas/Identifier"}

  responses:
    Accepted:
      description: Accepted. The body has no known fields.
      content: {application/json: {schema: {}}}
    Tokens:
      description: Fresh tokens.
      content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
    TableSchema:
      description: The schema.
      content: {application/json: {schema: {$ref: "#/components/schemas/TableSchema"}}}
    Problem:
      description: The request was refused.
      content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}

  schemas:
    Identifier:
      type: string
      description: A UUID.
      pattern: "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$"
    FrameName:
      type: string
      description: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a letter.
      pattern: "^[a-z][a-z0-9_]*$"
    ColumnName:
      type: string
      description: "A column's name, in letters, digits, _ and #."
      pattern: "^[A-Za-z0-9_#]*$"
    Quantity:
      type: string
      description: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
      pattern: "^[0-9]+(\\.[0-9]+|[mM]i?)$"
    Problem:
      type: object
      properties:
        type: {type: string, description: "The kind of refusal, such as `authorization-required`."}
        detail: {description: "A message or, with status 422, a list of `{loc, msg, type}`."}

    # Signing in
    Login:
      type: object
      required: [user, password]
      properties:
        user: {type: string}
        password: {type: string, format: password}
    Refresh:
      type: object
      required: [refresh_token]
      properties:
        refresh_token: {type: string, format: password}
    Tokens:
      type: object
      required: [access_token]
      properties:
        access_token: {type: string, format: password}
        refresh_token: {type: string, format: password}
        expires_in: {type: integer, description: Seconds for which the access token is good.}
        refresh_expires_in: {type: integer, description: Seconds for which the refresh token is good.}
        token_type: {type: string}

    # Products and schemas
    Product:
      type: object
      x-also: {compute: [compute_identifier]}
      properties:
        entity: {$ref: "#/components/schemas/ProductEntity"}
        compute:
          description: Absent until a job has been started.
          oneOf: [{$ref: "#/components/schemas/ComputeLink"}, {type: "null"}]
        schema_available: {type: boolean}
        tags: {type: array, items: {type: string}}
    ProductEntity:
      type: object
      properties:
        identifier: {type: string}
        urn: {type: string}
        name: {type: string}
        description: {type: [string, "null"]}
        label: {type: string}
        created_at: {type: string, format: date-time}
    ComputeLink:
      type: object
      x-bare: identifier
      properties:
        identifier: {type: string}
    TableSchema:
      type: object
      x-wrapped-in: [details]
      required: [fields]
      properties:
        fields: {type: array, items: {$ref: "#/components/schemas/SchemaField"}}
    SchemaUpdate:
      type: object
      required: [details]
      properties:
        details: {$ref: "#/components/schemas/SchemaDetails"}
    SchemaDetails:
      type: object
      description: The two sources name the kind of product differently, so send both names.
      required: [fields]
      properties:
        product_type: {$ref: "#/components/schemas/ProductType"}
        data_product_type: {$ref: "#/components/schemas/ProductType"}
        fields: {type: array, items: {$ref: "#/components/schemas/SchemaField"}}
    ProductType:
      type: string
      enum: [stored]
    SchemaField:
      type: object
      description: Labels come either as names, typed here, or as the numbers `classification` and `sensitivity`.
      required: [name, data_type]
      properties:
        name: {type: string}
        description: {type: [string, "null"]}
        primary: {type: boolean, default: false}
        optional: {type: boolean, default: false, description: Whether the column may hold nulls.}
        data_type: {$ref: "#/components/schemas/FieldType"}
        classification_name: {type: [string, "null"]}
        sensitivity_names: {type: [array, "null"], items: {type: string}}
    FieldType:
      type: object
      required: [column_type, meta]
      properties:
        column_type: {$ref: "#/components/schemas/ColumnType"}
        meta: {type: object, additionalProperties: {type: string}}
    ColumnType:
      type: string
      enum: [ARRAY, BIGINT, BOOLEAN, BYTE, CHAR, DATE, DECIMAL, DOUBLE, INTEGER, JSON, MAP, REAL, SMALLINT,
             TIMESTAMP, TIMESTAMPTZ, UUID, VARBINARY, VARCHAR]
    Validations:
      type: object
      description: Either `results`, one for each run in no known order, or the three totals of one run.
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/Validation"}}
        success_percentage: {type: number}
        successful_expectation_count: {type: integer}
        failed_expectation_count: {type: integer}
    Validation:
      type: object
      properties:
        id: {type: string}
        success: {type: boolean}
        success_percent: {type: number}
        success_expectations: {type: integer}
        failed_expectations: {type: integer}
        total_expectations: {type: integer}
        result: {type: string, description: Details as text.}
        created_at: {type: string, format: date-time}

    # Builders
    Builder:
      type: object
      required: [config, inputs, transformations, finalisers]
      properties:
        config: {$ref: "#/components/schemas/Resources"}
        inputs:
          type: object
          description: Each key is `input_` and the input's id, in lower case and with _ for each hyphen.
          propertyNames: {pattern: "^input_[a-f0-9_]*$"}
          additionalProperties: {$ref: "#/components/schemas/BuilderInput"}
        transformations:
          type: array
          description: The guide allows an empty list; the other source does not.
          items: {$ref: "#/components/schemas/Step"}
        finalisers: {$ref: "#/components/schemas/Finalisers"}
        preview: {type: boolean, default: false, description: Try the steps on a few rows and write nothing.}
    Resources:
      type: object
      properties:
        docker_tag: {type: string, pattern: "^[0-9]+\\.[0-9]+\\.[0-9]+$", description: "A version, such as 0.0.23."}
        executor_core_request: {$ref: "#/components/schemas/Quantity"}
        executor_core_limit: {$ref: "#/components/schemas/Quantity"}
        executor_instances: {type: integer, minimum: 1}
        min_executor_instances: {type: integer, minimum: 1}
        max_executor_instances: {type: [integer, "null"], minimum: 1}
        executor_memory: {$ref: "#/components/schemas/Quantity"}
        driver_core_request: {$ref: "#/components/schemas/Quantity"}
        driver_core_limit: {$ref: "#/components/schemas/Quantity"}
        driver_memory: {$ref: "#/components/schemas/Quantity"}
    BuilderInput:
      type: object
      required: [input_type, identifier]
      properties:
        input_type: {$ref: "#/components/schemas/InputType"}
        identifier: {$ref: "#/components/schemas/Identifier"}
        preview_limit: {type: integer, minimum: 1, default: 10, description: How many rows a preview reads.}
    InputType:
      type: string
      enum: [data_object, data_product]
    Finalisers:
      type: object
      required: [input, enable_quality, write_config, enable_profiling, enable_classification]
      properties:
        input: {$ref: "#/components/schemas/FrameName"}
        enable_quality: {type: boolean}
        write_config: {$ref: "#/components/schemas/WriteConfig"}
        enable_profiling: {type: boolean}
        enable_classification: {type: boolean}
    WriteConfig:
      type: object
      description: The three lists belong to the mode `merge`, which needs them all.
      required: [mode]
      properties:
        mode: {$ref: "#/components/schemas/WriteMode"}
        keys: {type: array, items: {$ref: "#/components/schemas/MergeComparison"}}
        matched_conditions: {type: array, items: {$ref: "#/components/schemas/MergeRule"}}
        not_matched_conditions: {type: array, items: {$ref: "#/components/schemas/MergeRule"}}
    WriteMode:
      type: string
      enum: [overwrite, overwrite_partitions, append, merge]
    MergeComparison:
      type: object
      required: [left_type, left_side, right_type, right_side]
      properties:
        left_type: {type: string, description: "`source_column` or `target_column`."}
        left_side: {type: string}
        operator: {type: [string, "null"], description: "One of =, <=>, <>, <, <=, > and >=."}
        right_type: {type: string, description: "As `left_type`, or `string`, `number`, `expression` or `predicate`."}
        right_side: {type: string}
    MergeRule:
      type: object
      required: [conditions, action]
      properties:
        conditions: {type: array, items: {$ref: "#/components/schemas/MergeComparison"}}
        action: {$ref: "#/components/schemas/MergeAction"}
        expression: {type: [string, "null"]}
    MergeAction:
      type: string
      enum: [INSERT, UPDATE SET, DELETE]

    # Steps
    Step:
      oneOf:
        - $ref: "#/components/schemas/CastStep"
        - $ref: "#/components/schemas/SelectColumnsStep"
        - $ref: "#/components/schemas/FilterStep"
        - $ref: "#/components/schemas/SelectExpressionStep"
        - $ref: "#/components/schemas/GroupByStep"
        - $ref: "#/components/schemas/JoinStep"
        - $ref: "#/components/schemas/OtherStep"
      discriminator:
        propertyName: transform
        mapping:
          cast: "#/components/schemas/CastStep"
          select_columns: "#/components/schemas/SelectColumnsStep"
          filter_with_condition: "#/components/schemas/FilterStep"
          select_expression: "#/components/schemas/SelectExpressionStep"
          group_by: "#/components/schemas/GroupByStep"
          join_rename_select: "#/components/schemas/JoinStep"
    StepBase:
      type: object
      required: [input, output]
      properties:
        input: {$ref: "#/components/schemas/FrameName"}
        output: {$ref: "#/components/schemas/FrameName"}
    CastStep:
      description: Change the types of columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: cast}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/CastChange"}}
    CastChange:
      type: object
      required: [column, data_type]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        data_type: {$ref: "#/components/schemas/CastType"}
        kwargs: {type: [object, "null"], description: Options of the type. Neither source names any.}
    CastType:
      type: string
      enum: [string, integer, long, float, double, timestamp, date, boolean, decimal]
    SelectColumnsStep:
      description: Keep the named columns, in this order.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, columns]
          properties:
            transform: {type: string, const: select_columns}
            columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
    FilterStep:
      description: Keep the rows for which a Spark SQL condition is true.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, condition]
          properties:
            transform: {type: string, const: filter_with_condition}
            condition: {type: string}
    SelectExpressionStep:
      description: Compute the columns from Spark SQL expressions. `*` stands for all of the input's columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, expressions]
          properties:
            transform: {type: string, const: select_expression}
            expressions: {type: array, minItems: 1, items: {type: string}}
    GroupByStep:
      description: Make one row for each group.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, group_columns, aggregations]
          properties:
            transform: {type: string, const: group_by}
            group_columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            aggregations:
              type: object
              description: Keyed by the name of the new column.
              propertyNames: {$ref: "#/components/schemas/ColumnName"}
              additionalProperties: {$ref: "#/components/schemas/Aggregation"}
    Aggregation:
      type: object
      required: [agg_func, col_name]
      properties:
        agg_func: {$ref: "#/components/schemas/AggregateFunction"}
        col_name: {$ref: "#/components/schemas/ColumnName"}
    AggregateFunction:
      type: string
      enum: [sum, sum_distinct, avg, min, max, count, count_distinct, collect_list, collect_set, first, last]
    JoinStep:
      description: Join with another frame, then rename columns, then keep some or all of them.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, other, join, conditions]
          properties:
            transform: {type: string, const: join_rename_select}
            other: {$ref: "#/components/schemas/FrameName"}
            join: {$ref: "#/components/schemas/JoinType"}
            conditions: {type: array, minItems: 1, items: {$ref: "#/components/schemas/JoinCondition"}}
            select_all_columns: {type: boolean, default: false}
            select_columns: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
            rename_columns:
              type: object
              description: Old name to new name. The guide leaves it out; the other source requires it, even if empty.
              propertyNames: {$ref: "#/components/schemas/ColumnName"}
              additionalProperties: {$ref: "#/components/schemas/ColumnName"}
    JoinType:
      type: string
      enum: [inner, left, right, left_anti, left_semi, cross, self_join, outer, full, fullouter]
    JoinCondition:
      type: object
      required: [left, operator, right]
      properties:
        left: {$ref: "#/components/schemas/ColumnName"}
        operator: {$ref: "#/components/schemas/JoinOperator"}
        right: {$ref: "#/components/schemas/ColumnName"}
    JoinOperator:
      type: string
      enum: [eq, neq]
    OtherStep:
      description: Any other transform, such as `sort`, `union` or `run_sql`. Its own fields pass through untouched.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform]
          properties:
            transform:
              type: string
              not: {enum: [cast, select_columns, filter_with_condition, select_expression, group_by, join_rename_select]}

    # Jobs
    BuilderState:
      type: object
      properties:
        state: {type: [array, "null"], items: {$ref: "#/components/schemas/StepState"}}
    StepState:
      type: object
      required: [transform]
      properties:
        transform: {type: string}
        schema: {type: [array, "null"], items: {$ref: "#/components/schemas/SchemaField"}}
        error: {type: [string, "null"]}
        row_count: {type: [integer, "null"]}
    Compute:
      type: object
      required: [status]
      properties:
        identifier: {type: string}
        urn: {type: string}
        name: {type: string}
        status: {$ref: "#/components/schemas/ComputeStatus"}
    ComputeStatus:
      type: object
      description: A job that runs once has `status`. One that runs on a schedule has `schedule_state` in its place.
      properties:
        run_type: {type: string, description: "`single` or `schedule`."}
        status: {$ref: "#/components/schemas/JobStatus"}
        attempts: {type: integer}
        submission_attempts: {type: integer}
        start: {type: [string, "null"], format: date-time}
        finish: {type: [string, "null"], format: date-time}
        error: {type: [array, "null"], items: {type: string}}
        schedule_state: {type: string}
        last_run: {type: [string, "null"]}
        next_run: {type: [string, "null"]}
    JobStatus:
      type: string
      description: The last three are taken to be final. UNSCHEDULED means that the job could not be started.
      enum: [SCHEDULED, STARTING_UP, RUNNING, COMPLETED, FAILED, UNSCHEDULED]
    ComputeLog:
      type: object
      required: [logs]
      properties:
        logs: {type: array, items: {type: string}}
