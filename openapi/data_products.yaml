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
        - $ref: "#/components/schemas/RenameColumnStep"
        - $ref: "#/components/schemas/SortStep"
        - $ref: "#/components/schemas/LimitRowsStep"
        - $ref: "#/components/schemas/DeduplicateStep"
        - $ref: "#/components/schemas/DeduplicateWithKeepStep"
        - $ref: "#/components/schemas/UnionStep"
        - $ref: "#/components/schemas/ChainUnionStep"
        - $ref: "#/components/schemas/PlainJoinStep"
        - $ref: "#/components/schemas/CoalesceStep"
        - $ref: "#/components/schemas/ConcatenateStep"
        - $ref: "#/components/schemas/NullIfExpressionStep"
        - $ref: "#/components/schemas/ReplaceStep"
        - $ref: "#/components/schemas/ReplaceChainStep"
        - $ref: "#/components/schemas/MaskValuesStep"
        - $ref: "#/components/schemas/PivotStep"
        - $ref: "#/components/schemas/UnpivotStep"
        - $ref: "#/components/schemas/AddCurrentTimestampStep"
        - $ref: "#/components/schemas/TimestampToUnixtimeStep"
        - $ref: "#/components/schemas/UnixtimeToTimestampStep"
        - $ref: "#/components/schemas/ToStructStep"
        - $ref: "#/components/schemas/ToJsonStructStep"
        - $ref: "#/components/schemas/ToJsonStep"
        - $ref: "#/components/schemas/RunSqlStep"
        - $ref: "#/components/schemas/CustomPythonStep"
        - $ref: "#/components/schemas/RepartitionStep"
        - $ref: "#/components/schemas/CoalescePartitionsStep"
        - $ref: "#/components/schemas/PersistStep"
        - $ref: "#/components/schemas/RegressionTrainingStep"
        - $ref: "#/components/schemas/RegressionPredictionStep"
        - $ref: "#/components/schemas/RegressionTrainingLstmStep"
        - $ref: "#/components/schemas/RegressionPredictionLstmStep"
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
          rename_column: "#/components/schemas/RenameColumnStep"
          sort: "#/components/schemas/SortStep"
          limit_rows: "#/components/schemas/LimitRowsStep"
          deduplicate: "#/components/schemas/DeduplicateStep"
          deduplicate_with_keep: "#/components/schemas/DeduplicateWithKeepStep"
          union: "#/components/schemas/UnionStep"
          chain_union: "#/components/schemas/ChainUnionStep"
          join: "#/components/schemas/PlainJoinStep"
          coalesce: "#/components/schemas/CoalesceStep"
          concatenate: "#/components/schemas/ConcatenateStep"
          null_if_expression: "#/components/schemas/NullIfExpressionStep"
          replace: "#/components/schemas/ReplaceStep"
          replace_chain: "#/components/schemas/ReplaceChainStep"
          mask_values: "#/components/schemas/MaskValuesStep"
          pivot: "#/components/schemas/PivotStep"
          unpivot: "#/components/schemas/UnpivotStep"
          add_current_timestamp: "#/components/schemas/AddCurrentTimestampStep"
          timestamp_to_unixtime: "#/components/schemas/TimestampToUnixtimeStep"
          unixtime_to_timestamp: "#/components/schemas/UnixtimeToTimestampStep"
          to_struct: "#/components/schemas/ToStructStep"
          to_json_struct: "#/components/schemas/ToJsonStructStep"
          to_json: "#/components/schemas/ToJsonStep"
          run_sql: "#/components/schemas/RunSqlStep"
          custom_python: "#/components/schemas/CustomPythonStep"
          repartition: "#/components/schemas/RepartitionStep"
          coalesce_partitions: "#/components/schemas/CoalescePartitionsStep"
          persist: "#/components/schemas/PersistStep"
          regression_training: "#/components/schemas/RegressionTrainingStep"
          regression_prediction: "#/components/schemas/RegressionPredictionStep"
          regression_training_lstm: "#/components/schemas/RegressionTrainingLstmStep"
          regression_prediction_lstm: "#/components/schemas/RegressionPredictionLstmStep"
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

    # The guide shows none of the steps from here on. The other source gives their fields, but not their meaning: each
    # description is a reading of the names.
    RenameColumnStep:
      description: Give columns new names.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: rename_column}
            changes:
              type: object
              description: Taken to map each old name to its new name, as only the values must be plain names.
              additionalProperties: {$ref: "#/components/schemas/ColumnName"}
    SortStep:
      description: Order the rows.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, sort_columns]
          properties:
            transform: {type: string, const: sort}
            sort_columns:
              type: object
              description: Taken to apply in the order written.
              propertyNames: {$ref: "#/components/schemas/ColumnName"}
              additionalProperties: {$ref: "#/components/schemas/SortDirection"}
    SortDirection:
      type: string
      enum: [asc, desc]
    LimitRowsStep:
      description: Keep the first rows.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, limit]
          properties:
            transform: {type: string, const: limit_rows}
            limit: {type: integer, minimum: 1}
    DeduplicateStep:
      description: Keep one of the rows that agree in `subset`, or in all columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform]
          properties:
            transform: {type: string, const: deduplicate}
            subset: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
    DeduplicateWithKeepStep:
      description: For each key, keep the row that comes first or last by `order_column`.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, key_columns, order_column, keep]
          properties:
            transform: {type: string, const: deduplicate_with_keep}
            key_columns: {type: array, items: {$ref: "#/components/schemas/ColumnName"}}
            order_column: {$ref: "#/components/schemas/ColumnName"}
            keep: {$ref: "#/components/schemas/RowToKeep"}
    RowToKeep:
      type: string
      enum: [first, last]
    UnionStep:
      description: Add the rows of another frame. Columns are taken to match by name.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, other]
          properties:
            transform: {type: string, const: union}
            other: {$ref: "#/components/schemas/FrameName"}
            allow_missing_columns: {type: boolean, default: false}
    ChainUnionStep:
      description: Add the rows of several frames. Columns are taken to match by name.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, others]
          properties:
            transform: {type: string, const: chain_union}
            others: {type: array, minItems: 1, items: {$ref: "#/components/schemas/FrameName"}}
            allow_missing_columns: {type: boolean, default: false}
    PlainJoinStep:
      description: Join with another frame. The columns are taken to keep their names.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, other, join, conditions]
          properties:
            transform: {type: string, const: join}
            other: {$ref: "#/components/schemas/FrameName"}
            join: {$ref: "#/components/schemas/JoinType"}
            conditions: {type: array, minItems: 1, items: {$ref: "#/components/schemas/JoinCondition"}}
    CoalesceStep:
      description: Set a column to the first of several columns that is not null.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: coalesce}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/CoalesceChange"}}
    CoalesceChange:
      type: object
      required: [columns, alias]
      properties:
        columns: {type: array, items: {$ref: "#/components/schemas/ColumnName"}}
        alias: {$ref: "#/components/schemas/ColumnName"}
    ConcatenateStep:
      description: Join the text of several columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, columns, alias]
          properties:
            transform: {type: string, const: concatenate}
            columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            alias: {$ref: "#/components/schemas/ColumnName"}
            separator:
              type: string
              description: One comma, semicolon, bar or white-space character.
              pattern: "^[\\s,;|]$"
              default: ","
              examples: [";"]
    NullIfExpressionStep:
      description: Set values to null where an expression holds.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: null_if_expression}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/NullIfChange"}}
    NullIfChange:
      type: object
      required: [column, expression]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        expression: {type: string}
    ReplaceStep:
      description: Replace text in columns. Whether `find` is a pattern is unknown.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: replace}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ReplaceChange"}}
    ReplaceChange:
      type: object
      required: [column, find, replace]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        find: {type: string}
        replace: {type: string}
    ReplaceChainStep:
      description: Make several replacements in each column.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: replace_chain}
            changes:
              type: object
              description: Keyed by column.
              propertyNames: {$ref: "#/components/schemas/ColumnName"}
              additionalProperties: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Replacement"}}
    Replacement:
      type: object
      required: [find, replace]
      properties:
        find: {type: string}
        replace: {type: string}
    MaskValuesStep:
      description: Hide the characters of columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, rules]
          properties:
            transform: {type: string, const: mask_values}
            rules: {type: array, minItems: 1, items: {$ref: "#/components/schemas/MaskRule"}}
    MaskRule:
      type: object
      required: [column, replacement]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        replacement: {$ref: "#/components/schemas/MaskCharacters"}
    MaskCharacters:
      type: object
      properties:
        upper_char: {type: [string, "null"]}
        lower_char: {type: [string, "null"]}
        digit_char: {type: [string, "null"]}
        other_char: {type: [string, "null"]}
    PivotStep:
      description: Turn the values of one column into columns.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, group_columns, aggregations, pivot_column, pivot_values]
          properties:
            transform: {type: string, const: pivot}
            group_columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            aggregations:
              type: object
              description: Keyed by the name of the new column.
              propertyNames: {$ref: "#/components/schemas/ColumnName"}
              additionalProperties: {$ref: "#/components/schemas/Aggregation"}
            pivot_column: {$ref: "#/components/schemas/ColumnName"}
            pivot_values: {type: array, items: {type: [integer, number, boolean, string]}}
            pivot_values_changes: {type: [array, "null"], items: {$ref: "#/components/schemas/Replacement"}}
            pivot_values_lowercase: {type: boolean, default: false}
    UnpivotStep:
      description: Turn columns into rows.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, unpivot_columns, name_column]
          properties:
            transform: {type: string, const: unpivot}
            unpivot_columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            name_column: {$ref: "#/components/schemas/ColumnName"}
            values_column: {type: [string, "null"], pattern: "^[A-Za-z0-9_#]*$", examples: [amount]}
    AddCurrentTimestampStep:
      description: Add a column with the time of the job.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, column]
          properties:
            transform: {type: string, const: add_current_timestamp}
            column: {$ref: "#/components/schemas/ColumnName"}
    TimestampToUnixtimeStep:
      description: Turn times into epoch seconds.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: timestamp_to_unixtime}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/TimestampToUnixtimeChange"}}
    TimestampToUnixtimeChange:
      type: object
      required: [column]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        time_format: {type: string, default: "yyyy-MM-dd HH:mm:ss"}
    UnixtimeToTimestampStep:
      description: Turn epoch seconds or milliseconds into times.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, changes]
          properties:
            transform: {type: string, const: unixtime_to_timestamp}
            changes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/UnixtimeToTimestampChange"}}
    UnixtimeToTimestampChange:
      type: object
      required: [column]
      properties:
        column: {$ref: "#/components/schemas/ColumnName"}
        is_millis: {type: boolean, default: false}
    ToStructStep:
      description: Gather columns in a struct.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, alias, columns]
          properties:
            transform: {type: string, const: to_struct}
            alias: {$ref: "#/components/schemas/ColumnName"}
            columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
    ToJsonStructStep:
      description: Gather columns in a JSON object.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, alias, columns]
          properties:
            transform: {type: string, const: to_json_struct}
            alias: {$ref: "#/components/schemas/ColumnName"}
            columns: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            ignore_null_fields: {type: boolean, default: false}
    ToJsonStep:
      description: Write a column as JSON text.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, column]
          properties:
            transform: {type: string, const: to_json}
            column: {$ref: "#/components/schemas/ColumnName"}
            ignore_null_fields: {type: boolean, default: false}
    RunSqlStep:
      description: Run a Spark SQL query over the input and other frames.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, others, sql]
          properties:
            transform: {type: string, const: run_sql}
            others: {type: array, items: {$ref: "#/components/schemas/FrameName"}}
            sql: {type: string}
    CustomPythonStep:
      description: Run Python code over the input and other frames.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, others, code]
          properties:
            transform: {type: string, const: custom_python}
            others: {type: array, items: {$ref: "#/components/schemas/FrameName"}}
            code: {type: string}
    RepartitionStep:
      description: Spread the rows over partitions. The rows do not change.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, partition_columns]
          properties:
            transform: {type: string, const: repartition}
            partition_columns: {type: array, items: {$ref: "#/components/schemas/ColumnName"}}
            partition_num: {type: integer, minimum: 1, default: 1}
    CoalescePartitionsStep:
      description: Merge partitions. The rows do not change.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform]
          properties:
            transform: {type: string, const: coalesce_partitions}
            partition_num: {type: integer, minimum: 1, default: 1}
    PersistStep:
      description: Cache the frame. The rows do not change.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, storage_level]
          properties:
            transform: {type: string, const: persist}
            storage_level: {$ref: "#/components/schemas/StorageLevel"}
    StorageLevel:
      type: string
      enum: [MEMORY_ONLY, MEMORY_AND_DISK, MEMORY_ONLY_SER, MEMORY_AND_DISK_SER, DISK_ONLY, MEMORY_ONLY_2,
             MEMORY_AND_DISK_2, DISK_ONLY_2, MEMORY_ONLY_SER_2, MEMORY_AND_DISK_SER_2, DISK_ONLY_SER_2,
             MEMORY_ONLY_2_SER, MEMORY_AND_DISK_2_SER, DISK_ONLY_2_SER, MEMORY_ONLY_SER_2_SER,
             MEMORY_AND_DISK_SER_2_SER, DISK_ONLY_SER_2_SER]
    RegressionTrainingStep:
      description: Train a forecasting model of boosted trees.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, timestamp_col, target_col, random_seed, time_features, train_ratio,
                     feature_selection_threshold, enable_parameter_tuning, forecast_horizon, forecast_granularity,
                     search_type, n_configs, n_parallel_jobs, initial_train_size, step_size, numLeaves, maxDepth,
                     learningRate, numIterations, featureFraction, baggingFraction, baggingFreq, lambdaL1, lambdaL2,
                     model_bucket, project_name]
          properties:
            transform: {type: string, const: regression_training}
            timestamp_col: {$ref: "#/components/schemas/ColumnName"}
            target_col: {$ref: "#/components/schemas/ColumnName"}
            feature_cols: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
            drop_cols: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
            random_seed: {type: integer}
            time_features: {type: array, minItems: 1, items: {$ref: "#/components/schemas/ColumnName"}}
            train_ratio: {type: number}
            feature_selection_threshold: {type: number}
            max_rows: {type: [integer, "null"]}
            enable_parameter_tuning: {type: boolean}
            forecast_horizon: {type: integer}
            forecast_granularity: {$ref: "#/components/schemas/ForecastGranularity"}
            search_type: {$ref: "#/components/schemas/SearchType"}
            n_configs: {type: integer}
            n_parallel_jobs: {type: integer}
            initial_train_size: {type: number}
            step_size: {type: number}
            numLeaves: {type: array, minItems: 1, items: {type: integer}}
            maxDepth: {type: array, minItems: 1, items: {type: integer}}
            learningRate: {type: array, minItems: 1, items: {type: number}}
            numIterations: {type: array, minItems: 1, items: {type: integer}}
            featureFraction: {type: array, minItems: 1, items: {type: number}}
            baggingFraction: {type: array, minItems: 1, items: {type: number}}
            baggingFreq: {type: array, minItems: 1, items: {type: integer}}
            lambdaL1: {type: array, minItems: 1, items: {type: number}}
            lambdaL2: {type: array, minItems: 1, items: {type: number}}
            model_bucket: {$ref: "#/components/schemas/ModelBucket"}
            project_name: {$ref: "#/components/schemas/ProjectName"}
            enable_mlflow: {type: boolean, default: false}
    ModelBucket:
      type: string
      description: "Where models are kept, in letters, digits, _ and #."
      pattern: "^[A-Za-z0-9_#]*$"
      examples: [models]
    ProjectName:
      type: string
      description: "The model's project, in letters, digits and the signs _ . / and -."
      pattern: "^[A-Za-z0-9_./-]*$"
      examples: [sales-forecast]
    ModelVersion:
      type: [string, "null"]
      description: A model's version, such as v1 or v1.2.0.
      pattern: "^v[0-9]+(\\.[0-9]+){0,2}$"
      examples: [v1]
    ForecastGranularity:
      type: string
      enum: [day, month, year]
    SearchType:
      type: string
      enum: [random, grid]
    RegressionPredictionStep:
      description: Forecast with a model from `regression_training`.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, target_col, timestamp_col, model_bucket, project_name, forecast_horizon,
                     forecast_granularity, history_periods, forecast_method]
          properties:
            transform: {type: string, const: regression_prediction}
            target_col: {$ref: "#/components/schemas/ColumnName"}
            timestamp_col: {$ref: "#/components/schemas/ColumnName"}
            model_bucket: {$ref: "#/components/schemas/ModelBucket"}
            project_name: {$ref: "#/components/schemas/ProjectName"}
            version: {$ref: "#/components/schemas/ModelVersion"}
            forecast_horizon: {type: integer}
            forecast_granularity: {$ref: "#/components/schemas/ForecastGranularity"}
            history_periods: {type: integer}
            forecast_method: {$ref: "#/components/schemas/ForecastMethod"}
            enable_mlflow: {type: boolean, default: false}
    ForecastMethod:
      type: string
      enum: [last_value, mean, exp_smoothing, arima]
    RegressionTrainingLstmStep:
      description: Train an LSTM forecasting model.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, timestamp_col, model_bucket, project_name]
          properties:
            transform: {type: string, const: regression_training_lstm}
            timestamp_col: {$ref: "#/components/schemas/ColumnName"}
            features_to_predict: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
            drop_cols: {type: [array, "null"], items: {$ref: "#/components/schemas/ColumnName"}}
            feature_groups:
              type: [object, "null"]
              additionalProperties: {type: array, items: {$ref: "#/components/schemas/ColumnName"}}
            random_seed: {type: integer, default: 42}
            train_ratio: {type: number, default: 0.8}
            scale_features: {type: boolean, default: true}
            validation_split: {type: number, default: 0.2}
            sequence_length: {type: integer, default: 90}
            epochs: {type: integer, default: 100}
            patience: {type: integer, default: 15}
            batch_size: {type: integer, default: 32}
            models_config: {type: [object, "null"], additionalProperties: {type: object}}
            model_bucket: {$ref: "#/components/schemas/ModelBucket"}
            project_name: {$ref: "#/components/schemas/ProjectName"}
            enable_mlflow: {type: boolean, default: true}
    RegressionPredictionLstmStep:
      description: Forecast with a model from `regression_training_lstm`.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform, timestamp_col, model_bucket, project_name]
          properties:
            transform: {type: string, const: regression_prediction_lstm}
            timestamp_col: {$ref: "#/components/schemas/ColumnName"}
            model_bucket: {$ref: "#/components/schemas/ModelBucket"}
            project_name: {$ref: "#/components/schemas/ProjectName"}
            version: {$ref: "#/components/schemas/ModelVersion"}
            forecast_horizon: {type: integer, default: 30}
            sequence_length: {type: integer, default: 90}
            enable_mlflow: {type: boolean, default: false}
    OtherStep:
      description: A transform that neither source names. Its own fields pass through untouched.
      allOf:
        - $ref: "#/components/schemas/StepBase"
        - type: object
          required: [transform]
          properties:
            transform:
              type: string
              not:
                enum: [cast, select_columns, filter_with_condition, select_expression, group_by, join_rename_select,
                       rename_column, sort, limit_rows, deduplicate, deduplicate_with_keep, union, chain_union, join,
                       coalesce, concatenate, null_if_expression, replace, replace_chain, mask_values, pivot, unpivot,
                       add_current_timestamp, timestamp_to_unixtime, unixtime_to_timestamp, to_struct, to_json_struct,
                       to_json, run_sql, custom_python, repartition, coalesce_partitions, persist, regression_training,
                       regression_prediction, regression_training_lstm, regression_prediction_lstm]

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
