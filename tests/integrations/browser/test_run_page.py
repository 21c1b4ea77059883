"""The run page in a real Chromium."""

import pytest
from playwright.sync_api import expect

from adoc_highlevel.runview import gather
from adoc_sandbox import Sandbox
from tests.support.cli import adoc

MARKUP = "</title></style></script></svg><img src=x onerror=alert(1)>\"'><b>&amp;{{ 7*7 }}"


@pytest.fixture
def show(browser, tmp_path):
    """Opens HTML, and fails the test if it loads anything else, raises, or trips its own security policy."""
    path, trouble = tmp_path / "shown.html", []
    page = browser.new_page(viewport={"width": 1200, "height": 800})
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: trouble.append(what))

    def open_page(html):
        path.write_text(html, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert trouble == []


def row(page, name):
    return page.locator(f".span:has(> [title='{name}'])")


def test_the_demo_page(show, tmp_path):
    assert adoc("demo", "--html", tmp_path / "run.html").status == 0
    page = show((tmp_path / "run.html").read_text(encoding="utf-8"))
    extract, clean, load = (row(page, job).locator(".bar").bounding_box() for job in ("extract", "clean", "load"))
    assert extract["x"] < clean["x"] < load["x"] == pytest.approx(clean["x"] + clean["width"], abs=40)
    assert page.locator("svg .job title").all_text_contents() == ["extract", "clean", "load"]
    assert (page.locator("svg .asset").count(), page.locator("svg .edge").count()) == (4, 6)
    expect(page.locator("svg .job.bad title")).to_have_text("load")
    assert page.locator("#quality tr.bad td:nth-child(3)").all_inner_texts() == ["6", "4", "3", "5"]
    expect(page.locator("#events")).to_contain_text("80 orders are left")
    page.locator("summary", has_text="traceback").first.click()
    expect(page.locator("details[open] pre")).to_contain_text("QualityError")
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_markup_in_every_name_stays_text(show):
    policy = {"asset": "lake.sales.orders", "rules": [{"not_null": "order_id"}]}
    events = []
    with Sandbox({"shop": True, "policies": {MARKUP: policy}}) as box, box.client() as client:
        tracked = client.track(MARKUP, context={MARKUP: MARKUP}, on_event=events.append)
        with tracked as run, run.job(f"job {MARKUP}", inputs=[f"lake.{MARKUP}"]) as job:
            job.event(MARKUP, **{MARKUP: [MARKUP], "lines": f"{MARKUP}\n{MARKUP}"})
            job.log(MARKUP)
            job.gate(MARKUP)
        page = show(gather(client, box.runs()[0].id, events).to_html())
    assert page.title().startswith(MARKUP)
    assert (page.locator("img").count(), page.locator("script").count(), page.locator("b").count()) == (0, 1, 3)
    for part in ("h1", ".facts", "#spans", "#lineage", "#quality", "#events"):
        assert MARKUP in page.locator(part).text_content()
    assert page.locator(".name").nth(1).get_attribute("title") == f"job {MARKUP}"


def test_two_thousand_spans(show, box):
    client, events = box.client(), []
    with client.track("wide", on_event=events.append) as run:
        for batch in range(40):
            with run.job(f"batch-{batch}", inputs=["lake.sales.orders"], outputs=[f"warehouse.part.{batch}"]):
                for number in range(49):
                    with run.span(f"task-{batch}-{number}") as span:
                        span.event("done", number=number)
                        span.end("failed" if (batch, number) == (31, 7) else "succeeded")
    assert client.flush(60).pending == 0
    page = show(gather(client, box.runs()[0].id, events).to_html())
    assert (page.locator(".span").count(), page.locator(".event").count()) == (2001, 1961)
    last = row(page, "task-39-48")
    last.scroll_into_view_if_needed()
    expect(last).to_be_in_viewport()
    page.get_by_role("searchbox").fill("errored")
    assert page.locator(".span:not([hidden]) .name").all_text_contents() == ["wide.root", "batch-31", "task-31-7"]
    expect(row(page, "task-31-7").locator(".bar")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    assert page.locator(".span[hidden]").count() == 0
