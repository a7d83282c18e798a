"""A model, tools, a page and a clock that do what a scenario says, and decide nothing."""

from dataclasses import dataclass, fields
from functools import partial

from pytest_taskv3.browser.traits import RUNS_CODE, TRAITS
from pytest_taskv3.guards.judges import Judgement
from pytest_taskv3.loop.conversation import ModelError, Reply, ToolCall, Usage
from pytest_taskv3.loop.ports import Signals, World
from pytest_taskv3.loop.tools import Effects, Read, Tool, ToolResult

_BUILT_IN = (
    "observe look get_html click type select_option select_combobox press_key hover file_upload "
    "navigate solve_captcha wait"
)
_TRAITS = {name: TRAITS[name] for name in _BUILT_IN.split()} | {"execute_python": RUNS_CODE}
_DECLARED = {"get_html": {"selector": {}, "offset": {}}}
_PAST_THE_LAST = {"calls": [{"tool": "finish", "args": {"status": "terminated", "reason": "end"}}]}
_SIGNALS = {"refresh": "refresh_requested", "cancel": "canceled", "verification": "verification"}


class Clock:
    def __init__(self):
        self.time = 0.0

    is_real = False

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds


class Args(dict):
    """A call's arguments, which carry its script to the fake tool or probe that gets them."""

    def __init__(self, script):
        super().__init__(script.get("args", {}))
        self.script = script


@dataclass
class Page:
    clock: Clock
    signals: Signals

    def __post_init__(self):
        self.state = {"fingerprint": "f0", "document": "d0"}
        self.reloads = 0

    def apply(self, changes):
        for key, value in changes.items():
            if key in _SIGNALS:
                setattr(self.signals, _SIGNALS[key], value)
            else:
                self.state[key] = value

    def _probe(self, key):
        if self.state.get("probes_fail"):
            raise RuntimeError("the probe failed")
        return self.state.get(key)

    async def fingerprint(self):
        moving = f"@{self.clock.now()}" if self.state.get("rendering") else ""
        return self._probe("fingerprint") + moving

    async def identity(self):
        return self._probe("document")

    async def in_flight(self, selector):
        return self._probe("pending")

    async def is_toggle(self, args):
        return bool(args.script.get("toggle"))

    async def is_settled(self):
        first = await self.fingerprint()
        await self.clock.sleep(0.7)
        return first == await self.fingerprint()

    async def has_download(self):
        return bool(self.state.get("downloaded"))

    async def reload(self):
        if self.state.get("reload_fails"):
            raise RuntimeError("the reload failed")
        self.reloads += 1
        self.state["document"] = f"reloaded-{self.reloads}"


class Stage:
    """Everything around the loop, for one scenario."""

    def __init__(self, scenario):
        self.options = scenario.get("options", {})
        self.clock = Clock()
        self.page = Page(self.clock, Signals())
        self.requests = []
        self.tools = [
            Tool(name, "", _parameters(name), partial(self._act, name), traits)
            for name, traits in _TRAITS.items()
        ]
        self.world = World(self._ask, self.clock, self.page, self.page.signals)
        self._turns = iter(scenario.get("turns", []))
        self._turn = None
        self._errors = []
        self._goal_verdicts = iter(self.options.get("goal_verdicts", []))

    async def judge_goal(self, run):
        verdict = next(self._goal_verdicts, "achieved")
        if verdict == "error":
            raise ModelError("the judge failed")
        return Judgement(verdict)

    async def judge_reask(self, verdict, run):
        if self.options["reask"] == "error":
            raise ModelError("the judge failed")
        return "review" if self.options["reask"] == "convert" else None

    async def _ask(self, request):
        self.requests.append(request)
        if self._turn is None:
            self._turn = next(self._turns, _PAST_THE_LAST)
            self._errors = list(self._turn.get("errors", []))
            self.clock.time += self._turn.get("seconds", 1)
            self.page.apply(self._turn.get("page", {}))
        if self._errors:
            kind = self._errors.pop(0)
            raise ModelError(f"a {kind} error", kind)
        turn, self._turn = self._turn, None
        calls = [
            ToolCall(call["tool"], Args(call), call.get("malformed"))
            for call in turn.get("calls", [])
        ]
        return Reply("" if calls else "Thinking.", calls, Usage(turn.get("tokens", 100)))

    async def _act(self, name, args):
        script = args.script
        self.page.apply(script.get("page", {}))
        status = script.get("status", "ok")
        if status == "raise":
            raise RuntimeError("the tool raised")
        known = {each.name for each in fields(Effects)}
        effects = Effects(**{k: v for k, v in script.get("effects", {}).items() if k in known})
        if status != "ok" or not _TRAITS[name].read:
            return ToolResult(status, status, effects=effects)
        text, read = _read(name, script.get("read", {}))
        image = b"jpeg" if _TRAITS[name].issues_marks else None
        return ToolResult(text, effects=effects, read=read, image=image)


def _parameters(name):
    return {"type": "object", "properties": _DECLARED.get(name, {})}


def _read(name, given):
    text = str(given.get("state", "")).ljust(given.get("size", 0), ".")
    if name != "observe":
        return text, Read(f"read {text}", f"read {text}")
    url = given.get("url", "/")
    read = Read(f"observe {url} {text}", f"observe {text}", given.get("invalid_fields"))
    return f"url={url}\nref={given.get('first_ref', 1)} {text}", read
