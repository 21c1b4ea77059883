import pytest


@pytest.fixture
def orders(adoc):
    return adoc.get_asset("lake.sales.orders")
