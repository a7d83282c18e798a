"""What a run talks to, whether it is being recorded, replayed or neither."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, TypeVar

from pytest_taskv3.cassette.model import Answer, Cassette, Event
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.page.state import Checkpoint, PageState
from pytest_taskv3.replay.drift import Diverged
from pytest_taskv3.replay.engine import Doubt, Engine, Playback
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.probes import RecordedProbes

T = TypeVar("T")


class Player:
    """Keeps the log of what happens, and leaves the decisions to an engine.

    When a replay leaves its cassette, the engine's successor is asked the same thing again.
    """

    def __init__(self, engine: Engine, recorded: Cassette | None = None) -> None:
        self._engine = engine
        self.run = engine.run
        self.recorded = recorded or Cassette()
        self.replayed_turns = 0
        self.probes: PageProbes

    @property
    def has_cassette(self) -> bool:
        return self._engine.has_cassette

    @property
    def has_answers(self) -> bool:
        """Whether the answers still come from the cassette."""
        return self._engine.has_answers

    @property
    def checkpoints(self) -> list[Checkpoint]:
        """As they are to be stored, also of a run that broke off."""
        taken = [*(step.checkpoint for step in self.run.stored.steps), self.run.checkpoint]
        return [checkpoint for checkpoint in taken if checkpoint]

    def _ask(self, question: Callable[[Engine], T]) -> T:
        try:
            return question(self._engine)
        except Diverged as diverged:
            self._engine = self._engine.successor(diverged)
        return question(self._engine)

    async def _await(self, work: Callable[[Engine], Awaitable[T]]) -> T:
        try:
            return await work(self._engine)
        except Diverged as diverged:
            self._engine = self._engine.successor(diverged)
        return await work(self._engine)

    async def attach(self, site: Site, tools: Mapping[str, Tool], own: Collection[str]) -> None:
        """`own` names the tools that the test supplied."""
        self.run.site, self.run.tools, self.run.own_tools = site, tools, own
        self.probes = RecordedProbes(site.probes, self.recall, self._take_checkpoint)
        await self._engine.start()

    async def recorded_answer(self) -> Answer | None:
        """Plays the next answer. None means that the live model must be asked."""
        await self._await(lambda engine: engine.prepare_answer())
        found = self._ask(lambda engine: engine.recorded_answer())
        if found is None:
            return None
        self.run.live.add_answer(*found)
        self.replayed_turns += 1
        return found[0]

    def answered(self, answer: Answer, by: str) -> None:
        self.run.live.add_answer(answer, by)
        self._engine.answered(answer, by)

    async def recall(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        """What `read` gives, or on replay what it gave when this was recorded."""
        reading = await self._engine.probe(name, read)
        self.run.live.add_probe(name, reading)
        return reading

    async def run_tool(self, tool: Tool, args: Args) -> ToolResult:
        return await self._await(lambda engine: engine.run_tool(tool, args))

    def see(self, event: Event) -> None:
        self._ask(lambda engine: engine.see(event))
        self.run.live.add_step(event)

    async def _take_checkpoint(self) -> None:
        await self._await(lambda engine: engine.take_checkpoint())

    async def before_opening(self) -> None:
        """The run is about to leave the page for another start page."""
        # With only a task stated, the page is what an earlier call left, and not this one's.
        if any(step.result.kind != "task" for step in self.run.live.steps[self.run.run_start :]):
            await self._take_checkpoint()

    async def whole_page(self) -> PageState:
        """Takes a checkpoint, and gives the page for a live model to judge."""
        await self._take_checkpoint()
        return PageState() if self.has_answers else (await self.run.site.read()).page

    def require_unchanged(self, doubt: Doubt) -> None:
        self._ask(lambda engine: engine.require_unchanged(doubt))

    async def end(self, outcome: LoopOutcome) -> LoopOutcome:
        """Checks the state that a run of the loop leaves, and adds it to the outcome."""
        await self._await(lambda engine: engine.reach_end())
        self.see(Event("end", "", {"status": outcome.status}))
        outcome = self._engine.as_stored(await self.run.site.finish(outcome))
        self.run.run_start = len(self.run.live.steps)
        return outcome

    def close(self) -> Playback:
        return self._ask(lambda engine: engine.close())

    def scrub(self, text: str) -> str:
        """The text with names in place of what differs from run to run."""
        return self.run.noise.scrub(text)
