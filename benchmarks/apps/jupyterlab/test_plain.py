import pytest
from playwright.sync_api import expect

from benchmarks.apps.jupyterlab import checks

pytestmark = pytest.mark.browser_context_args(locale="de-DE")


def test_notebook(page, lab):
    page.goto(lab.url + "/lab")
    page.get_by_text("Inventur.ipynb").click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("| Leerlauf")).to_be_visible(timeout=30_000)
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_text("Bestand: 42")).to_be_visible()


def test_file(page, lab):
    page.goto(lab.url + "/lab")
    page.locator(".jp-LauncherCard", has_text="Textdatei").click()
    page.locator(".cm-content").fill("Zwölf Kessel bestellen")
    page.keyboard.press("ControlOrMeta+s")
    page.get_by_role("dialog").get_by_role("textbox").fill("Notizen.txt")
    page.keyboard.press("Enter")
    expect(page.get_by_role("tab", name="Notizen.txt")).to_be_visible()
    checks.written(lab)
