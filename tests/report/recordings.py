"""Recordings made without a browser."""

from pytest_taskv3.cassette import storage
from pytest_taskv3.cassette.model import Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.page.element import quote

URL = "http://127.0.0.1:<<port1>>/"


def recording(
    *, text="Total: $38.00", button="Pay", ref=1, tokens=100, by="scripted", tool="click"
):
    def says(name, **args):
        return Reply("", [ToolCall(name, args)], Usage(tokens, 10))

    page = f"url={URL}\ntext {quote(text)}\nref={ref} button {quote(button)}"
    clicked = Event("ok", tool, {"target": f"button {quote(button)}"})
    end = Event("end", "", {"status": "completed", "page": f"url={URL}\ntext {quote(text)}"})
    turns = [
        Turn([Event("task", "", {"goal": f"Press {button}", "url": URL})], {}, says("observe"), by),
        Turn([Event("ok", "observe", {"page": page})], {}, says(tool, selector=f"ref={ref}"), by),
        Turn([clicked], {}, says("finish", status="completed", reason="Paid"), by),
        Turn([Event("ok", "finish"), end]),
    ]
    return Cassette(turns, firings=["2 action_loop nudge"], format=1)


def saved(path, **changes):
    storage.save({path: recording(**changes)}, {})
    return path
