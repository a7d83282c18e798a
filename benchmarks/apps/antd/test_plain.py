from playwright.sync_api import expect

from benchmarks.apps.antd import checks
from benchmarks.apps.catalog import FILES


def test_new(page, app):
    page.goto(app.url)
    page.get_by_label("Title").fill("Fix door")
    page.get_by_label("Assignee").fill("Eli Jude")
    page.get_by_title("Eli Jude").click()
    page.get_by_label("Kind").click()
    page.get_by_title("Survey").click()
    page.get_by_label("Tags").click()
    page.get_by_title("Outdoor").click()
    page.get_by_title("Ladder").click()
    page.keyboard.press("Escape")
    page.get_by_label("Place").click()
    page.get_by_title("Norway").click()
    page.get_by_title("Bergen").click()
    page.get_by_label("Due").fill("2031-04-14")
    page.keyboard.press("Tab")
    for _ in range(5):
        page.get_by_role("slider").press("ArrowRight")
    page.get_by_role("switch").click()
    page.locator("input[type=file]").set_input_files(FILES / "lines.csv")
    expect(page.get_by_text("lines.csv")).to_be_visible()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Job saved")).to_be_visible()
    checks.saved(app)


def test_delete(page, app):
    page.goto(app.url)
    page.get_by_role("tab", name="Jobs").click()
    for _ in range(2):
        page.get_by_role("columnheader", name="Hours").click()
    page.get_by_text("Mend roof").click(button="right")
    page.get_by_role("menuitem", name="Delete job").click()
    page.get_by_role("button", name="OK").click()
    expect(page.get_by_role("row", name="Mend roof")).to_be_hidden()
    page.get_by_role("row", name="Paint gate").get_by_role("checkbox").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    checks.deleted_and_exported(app, download.value.path())
