"""Gate two daily partitions on a Glue ruleset. Against AWS, leave out the sandbox and its variables."""

import os

from adoc_highlevel import GlueDataQuality, QualityError
from adoc_sandbox import Sandbox
from adoc_sandbox.glue import environ


def publish(glue: GlueDataQuality, day: str) -> bool:
    try:
        report = glue.gate(
            table="lake.sales.orders",
            rulesets=["orders-quality"],
            role="arn:aws:iam::000000000000:role/data-quality",
            predicate=f"ordered_on = '{day}'",
            timeout=1800,
        )
    except QualityError as error:
        report = error.report
    print(f"{day}\n{report}\n")
    return report.passed


with Sandbox() as box:
    os.environ.update(environ(box))
    with GlueDataQuality() as glue:
        assert publish(glue, "2027-01-01")
        assert not publish(glue, "2027-01-02")
