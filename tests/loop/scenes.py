"""Short ways to write a scenario and run it through the loop."""

from dataclasses import replace

from pytest_taskv3.loop.run import run_loop
from pytest_taskv3.loop.transcript import Answered, Noted
from pytest_taskv3.support.runtime import drive
from tests.conformance.adapter import guards_of, task_of
from tests.conformance.fakes import Stage


def call(tool, args=None, **script):
    return {"tool": tool, "args": args or {}, **script}


def click(selector="#go", **script):
    return call("click", {"selector": selector}, **script)


def observe(state="a", **read):
    return call("observe", read={"state": state, **read})


def get_html(selector, state="a", size=0, **script):
    return call("get_html", {"selector": selector}, read={"state": state, "size": size}, **script)


def finish(status="completed", **args):
    return call("finish", {"status": status, "reason": "because", **args})


class Scene:
    """Each turn is a call, a list of calls, or a scenario's turn."""

    def __init__(self, *turns, limits=None, **options):
        scenario = {"turns": [_turn(t) for t in turns], "limits": limits or {}, "options": options}
        self.stage = Stage(scenario)
        self.task = task_of(scenario)
        self.guards = guards_of(self.stage)
        self.world = self.stage.world

    def start(self, *extra_guards, **task):
        guards = [*self.guards, *extra_guards]
        return run_loop(replace(self.task, **task), self.stage.tools, guards, self.world)

    def run(self, *extra_guards, **task):
        return drive(self.start(*extra_guards, **task))


def firings(outcome):
    return [str(firing) for firing in outcome.guard_firings]


def answers(outcome):
    return [entry for entry in outcome.transcript if isinstance(entry, Answered)]


def notes(outcome):
    return [entry for entry in outcome.transcript if isinstance(entry, Noted)]


def _turn(turn):
    if isinstance(turn, list):
        return {"calls": turn}
    return {"calls": [turn]} if "tool" in turn else turn
