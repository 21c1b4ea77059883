"""The other forms that the vendor's SDKs allow for on the wire, read through the models that our specs give."""

from datetime import UTC, datetime

import pytest

from adoc_api.catalog import models as catalog
from adoc_api.pipeline import models as pipeline
from adoc_api.tags import models as tags

PIPELINE = {"id": 1, "uid": "etl", "name": "ETL"}
SPAN = {"id": 2, "uid": "load"}
POLICY = {"id": 3, "name": "orders", "type": "DATA_QUALITY"}
EXECUTION = {"id": 4, "executionStatus": "RUNNING"}
ASSET = {"id": 5, "uid": "lake.orders", "name": "orders"}
NAMED = {"id": 6, "name": "TABLE"}
LABEL = {"key": "tier", "value": "gold"}
PROFILE = {"id": 7, "status": "IN PROGRESS"}

# The model, its usual form, and the other forms that must read the same.
FORMS = [
    (pipeline.SpanResponse, {"span": SPAN}, [SPAN]),
    (pipeline.SpanList, {"spans": []}, [{"spans": None}, {}]),
    (pipeline.ChildSpanList, {"childSpans": []}, [{"childSpans": None}, {}]),
    (pipeline.RunPage, {"runs": []}, [{"runs": None}, {}]),
    (pipeline.Pipeline, PIPELINE | {"tags": [{"name": "daily"}]}, [PIPELINE | {"tags": ["daily"]}]),
    (pipeline.Pipeline, PIPELINE | {"tags": []}, [PIPELINE, PIPELINE | {"tags": None, "enabled": None}]),
    (pipeline.Span, SPAN | {"avgExecutionTime": 1.5}, [SPAN | {"avgExecutionTime": "1.5"}]),
    (catalog.PolicyResponse, {"rule": POLICY}, [POLICY]),
    (catalog.ExecutionPage, {"executions": []}, [{"executions": None}, {}, {"x.ExecutionsResponse": {}}]),
    (
        catalog.ExecutionPage,
        {"executions": [{"execution": EXECUTION}]},
        [{"io.ad.DataQualityExecutionsResponse": {"executions": [{"execution": EXECUTION}]}}],
    ),
    (
        catalog.ExecutionDetails,
        {"execution": EXECUTION, "items": []},
        [{"execution": EXECUTION, "items": None}, {"io.ad.Execution": {"execution": EXECUTION}}],
    ),
    (catalog.DimensionScore, {"score": 99.5}, [{"score": "99.5"}]),
    (catalog.AssetList, {"data": [ASSET]}, [{"data": {"assets": [ASSET]}}, {"assets": [ASSET]}]),
    (catalog.AssetList, {"data": []}, [{"data": None}, {"data": {}}]),
    (catalog.AssetTypeList, {"data": [NAMED]}, [{"assetTypes": [NAMED]}]),
    (catalog.SourceTypeList, {"data": [NAMED]}, [{"sourceTypes": [NAMED]}]),
    (catalog.ConnectionTypeList, {"data": [{"id": 1, "type": "S3"}]}, [{"connectionTypes": [{"id": 1, "type": "S3"}]}]),
    (catalog.LabelList, {"labels": [LABEL]}, [[LABEL], {"data": [LABEL]}, {"data": {"labels": [LABEL]}}]),
    (catalog.AssetTagList, {"assetTags": [NAMED]}, [{"tags": [NAMED]}, {"data": {"assetTags": [NAMED]}}]),
    (catalog.CatalogTagList, {"tags": [NAMED]}, [{"data": {"tags": [NAMED | {"createdAt": None, "enabled": None}]}}]),
    (catalog.TagDetailList, {"data": [{"keyValueId": 1}]}, [[{"keyValueId": 1}]]),
    (catalog.AssociateTagsResponse, {"created": [{"keyValueId": 1}]}, [{"data": {"created": [{"keyValueId": 1}]}}]),
    (catalog.ProfileResponse, {"data": PROFILE}, [{"profileRequest": PROFILE}]),
    (catalog.ProfileDetailsResponse, {"profileRequest": PROFILE}, [{"data": PROFILE}]),
    (tags.Tag, {"key": {"id": "1", "name": "tier"}}, [{"data": {"key": {"id": "1", "name": "tier"}}}]),
    (tags.TagValueList, {"values": [{"keyValueId": "2"}]}, [{"data": {"values": [{"keyValueId": "2"}]}}]),
    (tags.TagPage, {"results": [{"value": "gold"}]}, [{"data": {"results": [{"value": "gold"}]}}]),
]


@pytest.mark.parametrize(("model", "usual", "other"), [(m, usual, o) for m, usual, others in FORMS for o in others])
def test_other_forms_read_like_the_usual_one(model, usual, other):
    assert model.from_dict(other) == model.from_dict(usual)


@pytest.mark.parametrize(
    "time", ["2027-01-01T00:00:00.000Z", 1798761600000, 1798761600, {"epochMillis": 1798761600000}]
)
def test_times(time):
    read = pipeline.Pipeline.from_dict(PIPELINE | {"createdAt": time, "tags": [{"name": "a", "updatedAt": time}]})
    assert read.created_at == read.tags[0].updated_at == datetime(2027, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    "threshold",
    [
        {"type": "ABSOLUTE", "config": {"direction": "ABOVE", "success": 100, "warning": 70}},
        {"type": "io.ad.catalog.api.model.quality.RelativeThresholdConfig", "config": {"direction": "CHANGES_BY"}},
        {"config": {"successSensitivityLevel": "HIGH"}},
        {"success": 100, "warning": 70},
    ],
)
def test_every_form_of_threshold_survives(threshold):
    assert catalog.Policy.from_dict(POLICY | {"thresholdLevel": threshold}).threshold_level.to_dict() == threshold


@pytest.mark.parametrize("causes", [{"key": "null", "badFraction": "0.5"}, [{"key": "null", "badFraction": 0.5}]])
def test_a_result_has_its_score_and_rows(causes):
    totals = {"status": "ERRORED", "qualityScore": "91.0", "rows": 200, "failedRows": 18, "rca": causes}
    result = catalog.ExecutionResult.from_dict({"execution": EXECUTION, "result": totals}).result
    assert (result.quality_score, result.rows, result.failed_rows, result.rca) == (91.0, 200, 18, causes)
