"""Records and plays two-turn conversations with no browser."""

import re

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.conversation import Reply, ToolCall
from pytest_taskv3.replay.format1.kinds import BUILT_IN, volatile_kinds
from pytest_taskv3.replay.format1.tape import Tape


def kinds(patterns=(), built_in=BUILT_IN, base_url=""):
    return volatile_kinds([re.compile(pattern) for pattern in patterns], built_in, base_url)


def observed(page):
    return Event("ok", "observe", {"page": page})


def record(page, args=None, tool="type", **options):
    tape = Tape("rerecord", None, kinds(**options))
    tape.see(observed(page))
    tape.answered(Reply(calls=[ToolCall(tool, args or {})]), "scripted")
    tape.see(Event("end"))
    return files.to_text(tape.close())


def play(cassette, page, mode="replay", accept=False, **options):
    """Returns the arguments that the recorded call has now."""
    tape = Tape(mode, files.from_text(cassette, "c"), kinds(**options), accept_text_changes=accept)
    tape.see(observed(page))
    reply = tape.recorded_answer()
    tape.see(Event("end"))
    tape.close()
    return reply.calls[0].args
