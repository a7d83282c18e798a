"""Replay against a plain pytest-playwright test of the same actions, whole process.

    python benchmarks/replay_speed.py [--pairs 7] [--turns 3 30 300] [--cases shop form]

On the shop, most turns load a page. On the form, each fills one field, so that Playwright has next
to nothing to wait for. The two tests run in alternating order, and the ratio is the median of the
pairs. The plain test runs without this plugin and syrupy, on the same site and the same browser.
"""

import argparse
import itertools
import re
import statistics

from harness import project

SITES = {
    "shop": """
from pytest_taskv3 import sample_sites

@pytest.fixture
def url():
    with sample_sites.start("shop") as shop:
        yield shop.url + "/"
        assert len(shop.state.orders) == sum(("button", "Place order") in turn for turn in TURNS)
""",
    "form": """
from pytest_taskv3.serving.server import serve

@pytest.fixture
def url(tmp_path, page):
    fields = "".join(f"<p><label>{label} <input></label>" for ((_, label, _),) in TURNS)
    (tmp_path / "index.html").write_text(f"<!doctype html><title>Form</title><h1>Form</h1>{fields}")
    with serve(tmp_path) as site:
        yield site.url + "/"
        values = page.locator("input").evaluate_all("fields => fields.map(field => field.value)")
        assert values == [text for ((_, _, text),) in TURNS]
""",
}
PLAIN = """
from playwright.sync_api import expect
from pytest_taskv3.browser.launch import launch_with_fallback

@pytest.fixture(scope="session")
def launch_browser(launch_browser):
    return lambda: launch_with_fallback(launch_browser)

def test_it(page, url):
    page.goto(url)
    for turn in TURNS:
        for role, label, *text in turn:
            control = page.get_by_role(role, name=label, exact=True)
            if role == "combobox":
                control.select_option(label=text[0])
            elif text:
                control.fill(*text)
            else:
                control.click()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
"""
AGENT = """
from pytest_taskv3 import ScriptedModel, step

def call(role, label, *text):
    act = step.select_option if role == "combobox" else step.type if text else step.click
    return act(role, label, *text)

def test_it(taskv3, url, taskv3_snapshot):
    turns = [[*(call(*act) for act in turn), step.observe()] for turn in TURNS]
    outcome = taskv3.run(
        "Do as the script says",
        url=url,
        model=ScriptedModel([step.observe(), *turns, step.finish()]),
        volatile=[r"ORD-\\d+"],
        max_turns=1000,
        max_tool_calls=5000,
        max_tokens=10**9,
    )
    assert outcome.status == "completed"
    assert outcome == taskv3_snapshot
"""


def orders():
    """Order after order, each to another customer."""
    for number in itertools.count(1):
        yield [("link", "Blue mug")]
        yield [("spinbutton", "Quantity", str(number % 5 + 1)), ("button", "Add to cart")]
        yield [("link", "Checkout")]
        yield [
            ("textbox", "Full name", f"Customer {number}"),
            ("textbox", "Email", f"c{number}@example.test"),
            ("textbox", "Address", f"{number} Harbour Road"),
            ("combobox", "Country", "Norway"),
            ("button", "Place order"),
        ]
        yield [("link", "Kiln")]


def fields():
    for number in itertools.count(1):
        yield [("textbox", f"Question {number}", f"Answer {number}")]


def measure(case, turns, pairs):
    acting = list(itertools.islice(orders() if case == "shop" else fields(), turns - 2))
    head = f"import pytest\nTURNS = {acting!r}\n{SITES[case]}"
    with project() as suite:
        suite.write("test_plain.py", head + PLAIN)
        suite.write("test_agent.py", head + AGENT)
        suite.pytest("test_agent.py", "--taskv3-record")
        sides = {
            "plain": lambda: suite.pytest("test_plain.py", "-pno:taskv3", "-pno:syrupy"),
            "replay": lambda: suite.pytest("test_agent.py", "--taskv3", "--durations=0"),
        }
        sides["plain"]()
        seconds = {side: [] for side in sides}
        calls = []
        for pair in range(pairs):
            for side in sorted(sides, reverse=bool(pair % 2)):
                seconds[side].append(sides[side]())
                calls += map(float, re.findall(r"([\d.]+)s call", suite.output))
        stored = [path for path in suite.path.glob("__taskv3__/*/*") if path.suffix != ".md"]
        size = sum(path.stat().st_size for path in stored)
    ratios = [
        ours / theirs for ours, theirs in zip(seconds["replay"], seconds["plain"], strict=True)
    ]
    plain, replay = (statistics.median(seconds[side]) for side in sides)
    per_turn = f"{statistics.median(calls) / turns * 1000:.0f} ms" if calls else "-"
    print(
        f"| {case} | {turns} | {plain:.2f} s | {replay:.2f} s | {statistics.median(ratios):.2f} "
        f"({min(ratios):.2f} to {max(ratios):.2f}) | {per_turn} | {size / turns:.0f} B |",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=7)
    parser.add_argument("--turns", type=int, nargs="+", default=[3, 30, 300], help="on the shop")
    parser.add_argument("--cases", nargs="+", choices=SITES, default=list(SITES))
    arguments = parser.parse_args()
    print("| Site | Turns | Plain | Replay | Ratio | Replay a turn | Cassette a turn |")
    print("|---|---|---|---|---|---|---|")
    for count in arguments.turns if "shop" in arguments.cases else ():
        measure("shop", count, arguments.pairs if count < 100 else 1)
    if "form" in arguments.cases:
        measure("form", 30, arguments.pairs)
