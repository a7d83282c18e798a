"""Records a run anew, with a cassette that is too old to replay in place of the model."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import Cassette, Event, FailedRequest, Turn
from pytest_taskv3.cassette.outdated import Outdated
from pytest_taskv3.loop.conversation import ModelRequest, Reply, ToolCall, map_reply
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.replay.drift import Broken, Drift
from pytest_taskv3.replay.engine import Playback
from pytest_taskv3.replay.playthrough import Playthrough
from pytest_taskv3.replay.probes import next_reading
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.results import page_text
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.support.text import one_line
from pytest_taskv3.support.waiting import Look, Wait

_OF_PACE = ("fingerprint", "identity", "settled")
"""The probes that would find something else with a model that takes no time."""
_MOST_LINES = 12


class OldAnswers:
    """A `Model` that gives the answer which the upgrader has made ready."""

    def __init__(self, recorded: Cassette) -> None:
        self.name = ""
        self.takes_images = recorded.takes_images
        self.optional_parameters = frozenset(recorded.optional_parameters)
        self.answer: Reply | FailedRequest = Reply()

    def complete(self, request: ModelRequest) -> Reply:
        if isinstance(self.answer, FailedRequest):
            raise self.answer.as_error()
        return self.answer


class Upgrader(Recorder):
    """An ordinary recording, which fails as soon as the site differs from the old one."""

    def __init__(self, run: Playthrough, outdated: Outdated, settings: ReplaySettings) -> None:
        super().__init__(run, None)
        self._old = outdated.stand_in(run.noise)
        self._recorded, self._settings = self._old.recorded, settings
        self._toasts: set[str] = set()
        self.model = OldAnswers(self._recorded)

    @property
    def _turn(self) -> Turn:
        return (self._recorded.start, *self._recorded.turns)[len(self.run.live.turns)]

    @property
    def _expected(self) -> str:
        """What came next in the old recording."""
        for step in self._turn.steps[len(self.run.live.current.steps) :]:
            return step.result.label
        return "answer" if len(self.run.live.turns) < len(self._recorded.turns) else "nothing"

    def _require_next(self, *labels: str) -> int:
        """Returns the position of the coming step."""
        if self._expected not in labels:
            self._refuse("the run takes another course", [f"- {self._expected}", f"+ {labels[0]}"])
        return len(self.run.live.steps)

    def recorded_answer(self) -> None:
        self._require_next("answer")
        turn = self._recorded.turns[len(self.run.live.turns)]
        answer = turn.answer
        if isinstance(answer, Reply):
            answer = replace(answer, calls=[*map(self._aimed, answer.calls)])
            answer = map_reply(answer, self._old.texts.fill)
        self.model.name, self.model.answer = turn.by, answer

    def _aimed(self, call: ToolCall) -> ToolCall:
        args = dict(call.args)
        if not self._old.texts.has_values([v for k, v in args.items() if k != "reason"]):
            self._refuse("a value that the model used is no longer on the page", [call.name])
        for argument, old in self.run.handles_in(call.name, args).items():
            handle = self._old.handle_for(old)
            self._refuse("a control is gone", [] if handle else [f"- {self._old.label_of(old)}"])
            args[argument] = int(str(handle).partition("=")[2]) if argument == "mark" else handle
        return ToolCall(call.name, args, call.malformed, call.echo)

    async def probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        if name in _OF_PACE:
            return next_reading(name, self._turn.probes, self.run.live.current.probes)
        return await read()

    async def run_tool(self, tool: Tool, args: Args) -> ToolResult:
        run, old, record = self.run, self._old, super().run_tool
        at = self._require_next(*(f"{kind} {tool.name}" for kind in ("ok", "error", "view")))
        result = await record(tool, args)
        if tool.name in run.own_tools:
            return result

        async def in_read(is_again: bool) -> list[str]:
            nonlocal result
            result = await record(tool, args) if is_again else result
            return old.in_read(at, Event.of_result(tool.name, result), self._toasts)

        async def after_action(is_again: bool) -> list[str]:
            reading = await run.site.read()
            told = (result.facts or {}).get("appeared", ())
            lines = [*page_text(reading.page).split("\n"), *(e.line for e in reading.vanished)]
            return old.after_action(at, told, lines)

        if self._recorded.steps[at].result.facts.get("page"):
            self._refuse(f"the page that `{tool.name}` reads differs", await self._until(in_read))
        if tool.name != "observe":
            self._refuse(f"what `{tool.name}` leads to differs", await self._until(after_action))
        return result

    async def _until(self, differences: Callable[[bool], Awaitable[list[str]]]) -> list[str]:
        """The old recording's model gave the page time, so this must too."""
        site = self.run.site
        looks: list[list[str]] = []

        async def look() -> Look:
            looks.append(await differences(bool(looks)))
            return Look(False, (await site.read()).activity) if looks[-1] else Look(True)

        times = site.timeouts
        await Wait(times, site.sleep, times.replay, idle=times.idle, now=site.now).until(look)
        return looks[-1]

    def see(self, event: Event) -> None:
        run = self.run
        self._require_next(event.label)
        is_built_in = event.has_run and event.name not in run.own_tools
        found = self._old.in_result(len(run.live.steps), event, is_built_in=is_built_in)
        self._refuse(f"`{event.label}` differs", found)
        super().see(event)

    async def _take_checkpoint(self, handles: Mapping[str, str]) -> None:
        await super()._take_checkpoint(handles)
        toasts = self.run.checkpoint.messages if self.run.checkpoint else ()
        self._toasts.update(self.run.noise.fill(toast.name) for toast in toasts)

    async def reach_end(self) -> None:
        at = self._require_next("end")
        await super().reach_end()
        page = page_text((await self.run.site.read()).page)
        self._refuse("the last page differs", self._old.in_last_page(at, page, self._toasts))

    def as_stored(self, outcome: LoopOutcome) -> LoopOutcome:
        effects = {
            "requests": [request.line for request in outcome.requests],
            "page_errors": list(outcome.page_errors),
            "downloads": [f.name + " (empty)" * (not f.stat().st_size) for f in outcome.downloads],
        }
        found = self._old.in_effects(len(self.run.live.steps) - 1, effects)
        self._refuse("the page's requests, errors or downloads differ", found)
        return super().as_stored(outcome)

    def close(self) -> Playback:
        self._require_next("nothing")
        cassette = super().close().to_save
        assert cassette
        pairs = zip(cassette.turns, self._recorded.turns, strict=True)
        turns = tuple(replace(new, healed=old.healed) for new, old in pairs)
        return Playback(replace(cassette, turns=turns))

    def _refuse(self, what: str, differences: list[str]) -> None:
        """Fails the run if there are any differences."""
        if not differences:
            return
        turn = sum(turn.failure is None for turn in self.run.live.turns)
        lines = [f"  {one_line(self.run.noise.scrub(line), 200)}" for line in differences]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [f"  … and {len(lines) - _MOST_LINES} more lines"]
        explanation = [
            f"The cassette cannot be upgraded, and is left as it was. At turn {turn}, {what}:",
            *lines,
            "Upgrade it against the site and the test as they were when it last passed.",
            f"If they are right as they are now: {self._settings.command('--taskv3-rerecord')}",
        ]
        raise Drift("\n".join(explanation), broken=Broken(f"{what}.", turn))
