from playwright.sync_api import expect

from benchmarks.apps.catalog import FILES
from benchmarks.apps.streamlit import checks


def test_filter(page, app):
    page.goto(app.url)
    expect(page.get_by_test_id("stMetricValue")).to_have_text("10", timeout=30_000)
    for box, value, units in (("City", "Turin", "99"), ("Products", "Lamp", "119")):
        page.get_by_role("combobox", name=box).fill(value)
        page.get_by_role("option", name=value).click()
        expect(page.get_by_test_id("stMetricValue")).to_have_text(units)
    page.keyboard.press("Escape")
    page.get_by_role("slider").fill("20", force=True)
    page.get_by_role("tab", name="Data").click()
    expect(page.get_by_test_id("glide-cell-2-1")).to_have_text("20")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    checks.downloaded(download.value.path())


def test_restock(page, app):
    page.goto(app.url)
    page.get_by_role("tab", name="Restock").click()
    page.get_by_role("spinbutton", name="month").click()
    page.keyboard.type("0414")
    page.get_by_role("button", name="April 14, 2031").click()
    page.get_by_text("Rush").click()
    page.get_by_text("Rail").click()
    page.locator("input[type=file]").set_input_files(FILES / "lines.csv")
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_text("Send 2 lines to Aarhus?")).to_be_visible()
    page.get_by_role("button", name="Send order").click()
    expect(page.get_by_text("Order sent")).to_be_visible()
    checks.restocked(app)
