"""Times `observe` against Playwright's `aria_snapshot(mode="ai")` on the same pages.

python benchmarks/observe.py [--rounds N]
"""

import argparse
import json
import statistics
import time

from playwright.sync_api import sync_playwright

from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.browser.runtimes import adapt
from pytest_taskv3.browser.session import BrowserSession, BrowserSettings
from pytest_taskv3.loop.finish import finish_spec
from pytest_taskv3.loop.tools import run_once
from pytest_taskv3.run.prompt import SYSTEM_PROMPT
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets

SIZES = (100, 2_000, 20_000)
ELEMENTS_IN_A_CARD = 10
CARD = """<article><h2><a href="/items/{n}">Item {n}</a></h2>
<p>A fine thing, <b>${n}.00</b> <span>in stock</span></p>
<div><label>Quantity <input value="1"></label> <button>Add to cart</button></div></article>"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(browser, elements, rounds):
    """The median times of the two, taken in turns."""
    page = browser.new_page()
    session = BrowserSession(*adapt(page), Secrets(), BrowserSettings())
    drive(session.attach())
    page.set_content("".join(CARD.format(n=n) for n in range(elements // ELEMENTS_IN_A_CARD)))
    drive(session.open(None))
    tool = next(tool for tool in session.tools() if tool.name == "observe")

    def observe():
        assert 'button "Add to cart" within="Item 1"' in drive(run_once(tool, {})).text

    def snapshot():
        assert "Add to cart" in page.aria_snapshot(mode="ai")

    pairs = [(seconds(observe), seconds(snapshot)) for _ in range(rounds + 1)][1:]
    page.close()
    return [statistics.median(times) for times in zip(*pairs, strict=True)]


def schema_characters(browser):
    settings = BrowserSettings(takes_images=True)
    tools = BrowserSession(*adapt(browser.new_page()), Secrets(), settings).tools()
    tools.append(finish_spec(None))
    specs = [
        {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
        for tool in tools
    ]
    return len(tools), len(SYSTEM_PROMPT) + len(json.dumps(specs))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with sync_playwright() as playwright:
        browser = launch_with_fallback(playwright.chromium.launch)
        print("| Elements | observe | aria_snapshot | Ratio | observe per element |")
        print("|---:|---:|---:|---:|---:|")
        for elements in SIZES:
            ours, theirs = compare(browser, elements, rounds)
            print(
                f"| {elements:,} | {ours * 1000:.0f} ms | {theirs * 1000:.0f} ms "
                f"| {ours / theirs:.2f} | {ours / elements * 1e6:.0f} us |"
            )
        print("\nThe prompt and {} tools: {:,} characters".format(*schema_characters(browser)))


if __name__ == "__main__":
    main()
