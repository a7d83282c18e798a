from playwright.sync_api import expect

from benchmarks.apps.catalog import FILES
from benchmarks.apps.dash import checks


def test_filter(page, app):
    page.goto(app.url)
    page.locator("#city").click()
    page.get_by_placeholder("Search").fill("Turin")
    page.get_by_role("option", name="Turin").click()
    page.get_by_role("spinbutton").fill("20")
    page.locator("input#when, #when input").fill("2031-04-14")
    page.wait_for_function(
        "document.querySelector('.js-plotly-plot')?.data?.[0]?.y.join() == '99,20,31'"
    )
    page.get_by_text("Data", exact=True).click()
    expect(page.get_by_role("gridcell", name="99", exact=True)).to_be_visible()


def test_edit(page, app):
    page.goto(app.url)
    page.get_by_text("Data", exact=True).click()
    page.get_by_role("gridcell", name="21").dblclick()
    page.get_by_label("Input Editor").fill("77")
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="77")).to_be_visible()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    page.locator("input[type=file]").set_input_files(FILES / "lines.csv")
    expect(page.get_by_text("lines.csv: 2 lines")).to_be_visible()
    checks.edited(app, download.value.path())
