"""A format 1 cassette behind the interface that a run uses."""

from __future__ import annotations

from collections.abc import Collection

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.replay.format1.end_state import read_end_state
from pytest_taskv3.replay.format1.probes import Format1Probes
from pytest_taskv3.replay.format1.tape import Tape
from pytest_taskv3.replay.format1.waiting import Format1Waiter
from pytest_taskv3.replay.player import Answer, Playback
from pytest_taskv3.replay.ports import EndState, Site


class Format1Replayer:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.mode = tape.mode
        self.recorded: Cassette = tape.recorded
        self.live: Cassette = tape.live
        self.probes: PageProbes
        self._site: Site
        self._waiter: Format1Waiter
        self._before: EndState | None = None
        self._has_ended = False

    @property
    def following(self) -> bool:
        return self.tape.following

    @property
    def replayed_turns(self) -> int:
        return self.tape.replayed_turns

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        self._site, self._waiter = site, Format1Waiter(self.tape, site)
        self.probes = Format1Probes(site.probes, self._waiter)
        site.session.long_polls.update(self.recorded.background_requests)

    def recorded_answer(self) -> Answer | None:
        return self.tape.recorded_answer()

    def answered(self, answer: Answer, by: str) -> None:
        self.tape.answered(answer, by)

    async def begin(self) -> None:
        self._before = await self._site.session.end_state() if self._has_ended else None

    async def before_opening(self) -> None:
        """Format 1 has no checkpoints."""

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult:
        return await self._waiter.run_tool(tool, args, kind)

    def see(self, event: Event) -> None:
        self.tape.see(event)

    async def end(self, outcome: LoopOutcome) -> LoopOutcome:
        self._has_ended = True
        return await read_end_state(outcome, self._site.session, self._waiter, self._before)

    def close(self) -> Playback:
        self.live.background_requests = sorted(self._site.session.long_polls)
        return Playback(self.tape.close())

    def scrub(self, text: str) -> str:
        return self.tape.namer().scrub(text)
