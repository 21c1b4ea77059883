"""What the templates promise, checked on the committed output."""

import pytest

from adoc_api import catalog, data_products
from adoc_api.types import TaggedUnion
from adoc_highlevel import MarkerConfig, PolicyExecutionMarkerConfig, UnknownVariant, bounds_id_marker_config

MARKER = bounds_id_marker_config(id_column_name="id", from_id=1)


def test_a_union_works_as_a_type():
    assert isinstance(MARKER, MarkerConfig) and isinstance(UnknownVariant("new", {}), MarkerConfig | None)
    assert issubclass(type(MARKER), MarkerConfig)
    assert not isinstance(PolicyExecutionMarkerConfig(1, MARKER), MarkerConfig)


@pytest.mark.parametrize("models", [catalog.models, data_products.models])
def test_calling_a_union_names_its_variants(models):
    classes = [getattr(models, name) for name in models.__all__]
    unions = [one for one in classes if TaggedUnion in one.__mro__]
    assert unions
    for union in unions:
        with pytest.raises(TypeError, match=f"{union.__name__} is a union .* {union.variants[0].__name__}, "):
            union(MARKER)


def test_docstrings_come_from_the_spec():
    start = catalog.start_data_quality_execution
    assert "POST /catalog-server/api/rules/data-quality/" in start.__doc__
    for part in ("policy_id: The policy's id.", "body:", "Returns:", "it was not sent again"):
        assert part in " ".join(start.sync.__doc__.split())
    assert "from_id: " in type(MARKER).__doc__
