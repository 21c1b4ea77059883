"""Records a finished dbt Core invocation as a run of a pipeline, from the files in dbt's target folder."""

from .recording import Recording, record_invocation

__all__ = ["Recording", "record_invocation"]
