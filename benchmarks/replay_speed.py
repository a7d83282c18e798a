"""Replay against a hand-written pytest-playwright test of the same actions, whole process.

    python benchmarks/replay_speed.py [--pairs 7] [--turns 3 30 300]

The two run in alternating order, and the ratio is the median of the pairs. The hand-written test
runs without this plugin and syrupy, on the same site and the same browser.
"""

import argparse
import itertools
import re
import statistics

from harness import project

HAND_WRITTEN = """
import pytest
from playwright.sync_api import expect
from pytest_taskv3 import sample_sites
from pytest_taskv3.browser.launch import launch_with_fallback

@pytest.fixture(scope="session")
def launch_browser(launch_browser):
    return lambda: launch_with_fallback(launch_browser)

def test_it(page):
    with sample_sites.start("shop") as shop:
        page.goto(shop.url + "/")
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
        assert len(shop.state.orders) == ORDERS
"""
AGENT = """
from pytest_taskv3 import ScriptedModel, step

def call(role, label, *text):
    act = step.select_option if role == "combobox" else step.type if text else step.click
    return act(role, label, *text)

def test_it(taskv3, taskv3_site, taskv3_snapshot):
    shop = taskv3_site("shop")
    turns = [[*(call(*act) for act in turn), step.observe()] for turn in TURNS]
    outcome = taskv3.run(
        "Buy mugs",
        url=shop.url + "/",
        model=ScriptedModel([step.observe(), *turns, step.finish()]),
        volatile=[r"ORD-\\d+"],
        max_turns=1000,
        max_tool_calls=5000,
        max_tokens=10**9,
    )
    assert outcome.status == "completed"
    assert len(shop.state.orders) == ORDERS
    assert outcome == taskv3_snapshot
"""


def journey():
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


def measure(turns, pairs):
    acting = list(itertools.islice(journey(), turns - 2))
    orders = sum(("button", "Place order") in turn for turn in acting)
    head = f"TURNS = {acting!r}\nORDERS = {orders}\n"
    with project() as suite:
        suite.write("test_hand.py", head + HAND_WRITTEN)
        suite.write("test_agent.py", head + AGENT)
        suite.pytest("test_agent.py", "--taskv3-record")
        sides = {
            "hand": lambda: suite.pytest("test_hand.py", "-pno:taskv3", "-pno:syrupy"),
            "replay": lambda: suite.pytest("test_agent.py", "--taskv3", "--durations=0"),
        }
        sides["hand"]()
        seconds = {side: [] for side in sides}
        calls = []
        for pair in range(pairs):
            for side in sorted(sides, reverse=bool(pair % 2)):
                seconds[side].append(sides[side]())
                calls += map(float, re.findall(r"([\d.]+)s call", suite.output))
        (cassette,) = suite.path.glob("__taskv3__/*/*.yaml")
        size = cassette.stat().st_size
    ratios = [
        ours / theirs for ours, theirs in zip(seconds["replay"], seconds["hand"], strict=True)
    ]
    hand, replay = (statistics.median(seconds[side]) for side in sides)
    per_turn = f"{statistics.median(calls) / turns * 1000:.0f} ms" if calls else "-"
    print(
        f"| {turns} | {hand:.2f} s | {replay:.2f} s | {statistics.median(ratios):.2f} "
        f"({min(ratios):.2f} to {max(ratios):.2f}) | {per_turn} | {size / turns:.0f} B |",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=7)
    parser.add_argument("--turns", type=int, nargs="+", default=[3, 30, 300])
    arguments = parser.parse_args()
    print("| Turns | Hand-written | Replay | Ratio | Replay a turn | Cassette a turn |")
    print("|---|---|---|---|---|---|")
    for count in arguments.turns:
        measure(count, arguments.pairs if count < 100 else 1)
