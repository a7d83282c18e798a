"""How soon a call that cannot work says so, against Playwright's default timeout of 30 s.

python benchmarks/honest_failures.py
"""

import time

from playwright.sync_api import sync_playwright

from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.browser.runtimes import adapt
from pytest_taskv3.browser.session import BrowserSession, BrowserSettings
from pytest_taskv3.loop.tools import run_once
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets

LIST = """<button role=combobox aria-controls=rows onclick="rows.hidden = false">Pick</button>
<ul id=rows role=listbox hidden><li role=option onclick="rows.hidden = true">Oslo</ul>"""
CASES = {
    "a stale ref": ("<button id=goes>Go</button>", "click", {}),
    "a covered button": ("<button>Go</button><div style='position:fixed;inset:0'>Hi", "click", {}),
    "a disabled control": ("<button disabled>Go</button>", "click", {}),
    "a field that drops its text": ("<input oninput=\"value = ''\">", "type", {"text": "Ada"}),
    "an option that does not commit": (LIST, "select_combobox", {"value": "Oslo"}),
    "no matching row": (LIST, "select_combobox", {"value": "Lima"}),
}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch_with_fallback(playwright.chromium.launch)
        for case, (html, tool, args) in CASES.items():
            page = browser.new_page()
            session = BrowserSession(*adapt(page), Secrets(), BrowserSettings())
            drive(session.attach())
            page.set_content(html)
            drive(session.open(None))
            tools = {tool.name: tool for tool in session.tools()}
            drive(run_once(tools["observe"], {}))
            page.evaluate("window.goes?.remove()")
            start = time.perf_counter()
            result = drive(run_once(tools[tool], {"selector": "ref=1", **args}))
            print(f"| {case} | `{result.error_class}` | {time.perf_counter() - start:.2f} s |")
