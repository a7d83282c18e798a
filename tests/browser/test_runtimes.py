import subprocess
import sys
import threading

import pytest
from playwright.sync_api import Error

from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.browser.runtimes import adapt, unwrap
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive

ASYNC_RUN = """
import asyncio, sys
from playwright.async_api import async_playwright
from pytest_taskv3.browser import tabs
from pytest_taskv3.browser.launch import launch_with_fallback_async
from pytest_taskv3.browser.runtimes import adapt
from pytest_taskv3.browser.session import BrowserSession, BrowserSettings
from pytest_taskv3.loop.tools import run_once
from pytest_taskv3.support.secrets import Secrets

async def main():
    async with async_playwright() as playwright:
        browser = await launch_with_fallback_async(playwright.chromium.launch)
        session = BrowserSession(*adapt(await browser.new_page()), Secrets(), BrowserSettings())
        await session.attach()
        await session.open(sys.argv[1])
        click = next(tool for tool in session.tools() if tool.name == "click")
        print((await run_once(click, {"selector": "#ask"})).facts["appeared"])
        tabs.PATIENCE = 0.3
        tabs._PATIENCE_ONCE_HUNG = 0.1
        print((await run_once(click, {"selector": "#hang"})).error_class)
        await session.detach()
        await browser.close()

asyncio.run(main())
"""


@pytest.mark.slow
def test_the_async_api(site):
    url = site.add(
        "/",
        "<button id=ask onclick='this.after(confirm())'>A</button>"
        "<button id=hang onclick='for (;;);'>B</button>",
    )
    command = [sys.executable, "-W", "error", "-c", ASYNC_RUN, url]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert (done.stdout.split(), done.stderr) == (["['true']", "page_unresponsive"], "")


def test_events_are_handled_during_blocking_work(tab):
    page, runtime = adapt(tab)
    assert unwrap(page) is tab
    logged = threading.Event()
    tab.on("console", lambda _: logged.set())
    tab.evaluate("void setTimeout(console.log, 50, 1)")
    assert drive(runtime.blocking(lambda: logged.wait(10)))
    with pytest.raises(ZeroDivisionError):
        drive(runtime.blocking(lambda: 1 / 0))


def test_work_that_was_given_up_goes_no_further(tab):
    page, runtime = adapt(tab)

    async def slow():
        await page.evaluate("new Promise((done) => setTimeout(done, 150))")
        await page.evaluate("window.late = true")

    with pytest.raises(TimeoutError):
        drive(runtime.bounded(slow(), 0.02))
    drive(runtime.sleep(0.3))
    assert tab.evaluate("window.late") is None


def test_with_no_browser_the_error_says_how_to_get_one(monkeypatch, tmp_path):
    def launch(**_):
        raise Error("BrowserType.launch: Executable doesn't exist at /nowhere")

    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Taskv3Error, match="playwright install chromium"):
        launch_with_fallback(launch)
    with pytest.raises(Taskv3Error, match="playwright install firefox"):
        launch_with_fallback(launch, "firefox")
