# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class PipelineSourceType(OpenEnum):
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
