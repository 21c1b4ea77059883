"""Why one step cannot run. These never reach the user: each becomes an entry of a `CheckReport`."""


class StepError(Exception):
    """The step is wrong, and Spark would refuse it too."""


class UnsupportedStepError(StepError):
    """The step may well be right, but it cannot be run locally."""
