"""Cassettes made up for tests, from pages written as lines."""

from pytest_taskv3.cassette.model import Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.page.state import Checkpoint, Locator, PageState


def page(url, lines):
    return PageState(url, f"Title of {url}", tuple(map(parse_line, lines)))


def visiting(*pages):
    """A run that clicks once on each page but the last, on which it ends."""
    turns = [Turn([Event("task", "", {"goal": "Look around"})])]
    for state in pages[:-1]:
        turns[-1].answer = Reply("", [ToolCall("click", {"selector": 'link "Go"'})], Usage(9, 1))
        turns[-1].locators = {(0, "selector"): Locator("link", "Go")}
        turns[-1].by = "scripted"
        turns.append(Turn([Event("ok", "click", {"target": 'link "Go"'}, Checkpoint(state))]))
    turns[-1].saw.append(Event("end", "", {"status": "completed"}, Checkpoint(pages[-1])))
    return Cassette(turns)
