"""Recordings made without a browser."""

from dataclasses import replace

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.log import Log
from pytest_taskv3.cassette.model import Event, RecordedCall
from pytest_taskv3.loop.conversation import Reply, Usage
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Locator, PageState

URL = "http://127.0.0.1:<<port1>>/"


def recording(*, text="Total: $38.00", button="Pay", tokens=100, by="scripted", tool="click"):
    def says(call, checkpoint=None, **facts):
        log.add_answer(Reply("", [call], Usage(tokens, 10)), by)
        log.add_step(Event("ok", call.name, facts), checkpoint)

    log, target = Log(), Locator("button", button)
    lines = (Element("text", text), Element("button", button))
    log.add_step(Event("task", "", {"goal": f"Press {button}", "url": URL}))
    says(RecordedCall("observe"))
    press = RecordedCall(tool).aimed_at({"selector": target})
    says(press, Checkpoint(PageState(URL, "", lines)), target=target.label)
    says(RecordedCall("finish", {"status": "completed", "reason": "Paid"}))
    end = Checkpoint(PageState(URL, "", lines[:1]))
    log.add_step(Event("end", "", {"status": "completed"}), end)
    return replace(log.cassette(), firings=("2 action_loop nudge",))


def saved(path, **changes):
    files.save({path: recording(**changes)}, {})
    return path
