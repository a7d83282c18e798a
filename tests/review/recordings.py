"""Recordings made without a browser."""

from pytest_taskv3.browser.lines import quote
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.replay import cassette
from pytest_taskv3.replay.recording import Recording, Sight, Turn

URL = "http://127.0.0.1:<<port1>>/"


def recording(
    *, text="Total: $38.00", button="Pay", ref=1, tokens=100, by="scripted", tool="click"
):
    def says(name, **args):
        return Reply("", [ToolCall(name, args)], Usage(tokens, 10))

    page = f"url={URL}\ntext {quote(text)}\nref={ref} button {quote(button)}"
    clicked = Sight("ok", tool, {"target": f"button {quote(button)}"})
    end = Sight("end", "", {"status": "completed", "page": f"url={URL}\ntext {quote(text)}"})
    turns = [
        Turn([Sight("task", "", {"goal": f"Press {button}", "url": URL})], {}, says("observe"), by),
        Turn([Sight("ok", "observe", {"page": page})], {}, says(tool, selector=f"ref={ref}"), by),
        Turn([clicked], {}, says("finish", status="completed", reason="Paid"), by),
        Turn([Sight("ok", "finish"), end]),
    ]
    return Recording(turns, firings=["2 action_loop nudge"])


def saved(path, **changes):
    cassette.save({path: recording(**changes)}, {})
    return path
