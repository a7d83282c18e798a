"""The CPU time of reporting a drift in every card of a long list, and of loading a large cassette.

python benchmarks/large_pages.py
"""

import re
import time

from harness import project

from pytest_taskv3 import Reply, ToolCall
from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.log import Log
from pytest_taskv3.cassette.model import Event
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.page.state import Checkpoint, PageState

TEST = """
import pathlib, time
from pytest_taskv3 import ScriptedModel, step

def test_cards(taskv3, page):
    currency = pathlib.Path("currency.txt").read_text()
    cards = (f"<h3>Item {i}: {currency} 10</h3><p>In stock</p>" for i in range(CARDS))
    page.set_content("".join(cards))
    start = time.process_time()
    taskv3.run("Look", model=ScriptedModel([step.finish()]))
    print("CPU", time.process_time() - start)
"""


def drift(cards):
    with project() as suite:
        suite.write("test_cards.py", f"CARDS = {cards}\n{TEST}")
        suite.write("currency.txt", "USD")
        suite.pytest("--taskv3-record")
        suite.write("currency.txt", "EUR")
        suite.pytest("--taskv3", "-s", "-o", "taskv3_tolerate=text")
        assert f"{cards:,} lines" in suite.output
        return float(re.search(r"CPU ([\d.]+)", suite.output)[1])


def load(megabytes):
    """Each turn clicks its way to another page of a hundred lines."""
    turns = round(megabytes * 145)
    links = ([f'link "Part {turn}-{n}" href="/{n}"' for n in range(100)] for turn in range(turns))
    log = Log()
    for turn, lines in enumerate(links):
        page = PageState(f"/{turn}", "Parts", tuple(map(parse_line, ['link "Home"', *lines])))
        log.add_answer(Reply(calls=[ToolCall("click", {"selector": "a"})]), "scripted")
        log.add_step(Event("ok", "click"), Checkpoint(page))
    with project() as suite:
        files.save({suite.path / "large.cassette.yaml": log.cassette()}, {})
        start = time.process_time()
        assert len(files.read(suite.path / "large.cassette.yaml").turns) == turns
        return time.process_time() - start


if __name__ == "__main__":
    few, many = drift(500), drift(5000)
    print(f"Drift: {few:.2f} s at 500 cards, {many:.2f} s at 5,000 ({many / few:.1f} times)")
    small, large = load(0.5), load(5)
    print(f"Loading: {small:.2f} s at 0.5 MB, {large:.2f} s at 5 MB ({large / small:.1f} times)")
