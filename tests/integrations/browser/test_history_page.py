"""The history page in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.history import daily

MARKUP = "</title></style></svg><img src=x onerror=alert(1)>\"'<b>&amp;"


@pytest.mark.parametrize("length", [1, 30, 1000])
def test_the_chart_shows_each_execution_and_text_stays_text(browser, length):
    page, happenings = browser.new_page(viewport={"width": 1000, "height": 700}), []
    for event in ("request", "dialog", "console"):
        page.on(event, lambda what: happenings.append(what))
    page.set_content(daily([90, *[100] * (length - 1)], MARKUP).to_html())
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("svg rect")).to_have_count(length)
    assert page.locator("svg rect").last.bounding_box()["width"] >= 1.5  # The one failure.
    assert page.evaluate("document.documentElement.scrollWidth") <= 1000
    assert not page.locator("img, b").count() and not happenings
    page.close()
