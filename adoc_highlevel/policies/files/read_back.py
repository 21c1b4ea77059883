"""Compares what was sent with what the server then gives back."""

from adoc_api.catalog import models

from . import items
from .body import SERVER_MADE, Body, without
from .merging import differences
from .rules import wire_name
from .settings import Json


def not_kept(sent: Body, stored: Body) -> tuple[list[str], list[str]]:
    """What a server did not store as it was sent: the errors, and the remarks.

    Another number or text in a field that the specs lack is only a remark, since it may be the server's own counter.
    """
    definition = models.ReconciliationDefinition if len(sent.sides) == 2 else models.DataQualityDefinition
    errors: list[str] = []
    remarks: list[str] = []

    def judge(place: str, expected: Json, found: Json, unknown: Json) -> None:
        for path, value, actual in differences(expected, found, SERVER_MADE):
            text = f"{place}{'.'.join(map(str, path))} was sent as {value!r}, and came back as {actual!r}"
            is_servers_own = path[0] in unknown and actual is not None and not isinstance(actual, bool | list | dict)
            (remarks if is_servers_own else errors).append(text)

    unknown = without(definition.from_dict(sent.rule).additional_properties, "transformUDFs")
    judge("", without(sent.rule, "type"), stored.rule, unknown)  # a reconciliation's type has two names
    for item, found in zip(sent.live_items, items.match(sent.live_items, stored.live_items), strict=True):
        name = wire_name(item)
        if found is None:
            errors.append(f"rule {name} is missing")
            continue
        unknown = without(models.PolicyRule.from_dict(item).additional_properties, "mappings")
        same = ("ruleExpression",) if items.same_check(item, found) else ()
        judge(f"rule {name}: ", without(item, "executionOrder", *same), found, unknown)
    if len(stored.live_items) > len(sent.live_items):
        errors.append(f"it has {len(stored.live_items)} rules, and {len(sent.live_items)} were sent")
    return errors, remarks
