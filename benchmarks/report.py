"""The size of a report of 200 runs of 10 steps, and how long it takes to open one of them.

    python benchmarks/report.py [--runs 200]

Every run uses the sample shop, and every page carries a number of its own, so that no two
screenshots are alike and none is shared. It should be under 30 MB, and open in under 2 s. Some
of the suite is then replayed without the report, to show what the screenshots cost.
"""

import argparse
import statistics
import sys
import time

from harness import project
from playwright.sync_api import sync_playwright

from pytest_taskv3.browser.launch import launch_with_fallback

MOST_BYTES, MOST_SECONDS = 30_000_000, 2.0
TEST = """
import os
import pytest
from pytest_taskv3 import ScriptedModel, step

STAMP = '''addEventListener("DOMContentLoaded", () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 300, height: 20});
  canvas.getContext("2d").fillText(Math.random(), 0, 15);
  document.body.prepend(canvas);
})'''

@pytest.mark.parametrize("number", range(int(os.environ["RUNS"])))
def test_shop(number, taskv3, taskv3_site, page):
    page.add_init_script(STAMP)
    model = ScriptedModel([
        step.observe(),
        [step.click("link", "Blue mug"), step.observe()],
        [step.type("spinbutton", "Quantity", "2"), step.click("button", "Add to cart")],
        step.observe(),
        [step.click("link", "Checkout"), step.observe()],
        step.type("textbox", "Full name", "Ada Example"),
        step.type("textbox", "Email", "ada@example.test"),
        step.type("textbox", "Address", "1 Harbour Street"),
        step.select_option("combobox", "Country", "Norway"),
        step.click("button", "Place order"),
        step.finish("completed", "The order is placed."),
    ])
    options = {"volatile": [r"ORD-\\d+"], "cassette": "shop", "model": model}
    outcome = taskv3.run("Buy two blue mugs", url=taskv3_site("shop").url, **options)
    assert outcome.status == "completed"
"""


def seconds_to_open(browser, path):
    page = browser.new_page()
    start = time.perf_counter()
    page.goto(path.as_uri())
    page.get_by_role("navigation").get_by_role("link").last.click()
    page.wait_for_function("() => document.querySelector('main img')?.naturalWidth")
    seconds = time.perf_counter() - start
    page.close()
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    with project() as suite:
        suite.write("test_shop.py", TEST)
        suite.pytest("--taskv3-record", RUNS="1")
        with_report = suite.pytest("--taskv3-report=report.html", RUNS=str(runs)) / runs
        few = min(runs, 20)
        without = suite.pytest("--taskv3", RUNS=str(few)) / few
        path = suite.path / "report.html"
        size, images = path.stat().st_size, path.read_bytes().count(b'id="image-')
        with sync_playwright() as playwright:
            browser = launch_with_fallback(playwright.chromium.launch)
            seconds = statistics.median(seconds_to_open(browser, path) for _ in range(5))
    print(f"{runs} runs, {images:,} different screenshots: {size / 1e6:.1f} MB")
    print(f"opens in {seconds:.2f} s (the median of 5)")
    print(f"a test takes {with_report:.2f} s with the report, and {without:.2f} s without")
    return size >= MOST_BYTES or seconds >= MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
