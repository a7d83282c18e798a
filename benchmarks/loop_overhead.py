"""What the loop itself costs a call, with every default guard, fake tools and a fake model.

Run it as `python benchmarks/loop_overhead.py`.
"""

import time
from itertools import count
from statistics import median

from pytest_taskv3.browser.traits import TRAITS
from pytest_taskv3.guards import default_guards
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.loop.limits import Limits
from pytest_taskv3.loop.ports import Signals, World
from pytest_taskv3.loop.run import Task, run_loop
from pytest_taskv3.loop.tools import Read, Tool, ToolResult
from pytest_taskv3.support.runtime import drive

REPEATS = 9


class Fakes:
    """The clock, the page, the tools and the model of a run that gets somewhere every turn."""

    def __init__(self, turns):
        self.turns = turns
        self.turn = 0
        self.fingerprints = count()

    is_real = False

    def now(self):
        return 0.0

    async def fingerprint(self):
        return str(next(self.fingerprints))

    async def identity(self):
        return "document"

    async def in_flight(self, selector):
        return None

    async def is_settled(self):
        return True

    async def act(self, args):
        return ToolResult("Done.")

    async def read(self, args):
        digest = str(self.turn)
        return ToolResult(digest.ljust(6_000, "."), read=Read(digest, digest))

    async def ask(self, request):
        self.turn += 1
        target = {"selector": f"ref={self.turn}"}
        calls = [
            ToolCall("type", {**target, "text": "Ada"}),
            ToolCall("click", target),
            ToolCall("get_html", target) if self.turn % 2 else ToolCall("observe"),
        ]
        if self.turn == self.turns:
            calls = [ToolCall("finish", {"status": "completed", "reason": "Done."})]
        return Reply(calls=calls, usage=Usage(100))


def milliseconds_a_call(turns):
    fakes = Fakes(turns)
    parameters = {"type": "object", "properties": {"selector": {}}}
    tools = [
        Tool(name, "", parameters, fakes.read if traits.read else fakes.act, traits)
        for name, traits in TRAITS.items()
    ]
    task = Task("system", "goal", Limits.of(max_turns=turns, max_tool_calls=3 * turns))
    started = time.process_time()
    outcome = drive(
        run_loop(task, tools, default_guards(), World(fakes.ask, fakes, fakes, Signals()))
    )
    seconds = time.process_time() - started
    assert (outcome.status, outcome.turns) == ("completed", turns), outcome
    return 1000 * seconds / outcome.tool_calls


if __name__ == "__main__":
    short, long = (median(milliseconds_a_call(n) for _ in range(REPEATS)) for n in (80, 800))
    print(f" 80 turns: {short:.3f} ms of CPU a call")
    print(f"800 turns: {long:.3f} ms of CPU a call ({long / short:.2f} times as much)")
