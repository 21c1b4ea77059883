# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineSourceType` enum."""

from ...types import OpenEnum


class PipelineSourceType(OpenEnum):
    """The values of a field of `CreatePipeline`, `PipelineListing`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    AIRFLOW = "AIRFLOW"
    AZURE_DATA_FACTORY = "AZURE_DATA_FACTORY"
    TRINO = "TRINO"
    OTHERS = "OTHERS"
    AUTOSYS = "AUTOSYS"
    SPARK = "SPARK"
    DBT = "DBT"
    FIVETRAN = "FIVETRAN"
    SNAPLOGIC = "SNAPLOGIC"
    HVR = "HVR"
    AWS_STEP_FUNCTIONS = "AWS_STEP_FUNCTIONS"


read_pipeline_source_type = PipelineSourceType._reader()
