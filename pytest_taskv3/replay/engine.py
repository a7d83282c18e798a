"""What a `Player` asks of whoever records, replays or merely runs."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from pytest_taskv3.cassette.model import Answer, Cassette, Event
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Args, Tool, ToolResult, run_once
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay.amending import Amendments
from pytest_taskv3.replay.drift import Diverged, Drift
from pytest_taskv3.replay.playthrough import Playthrough

Doubt = Callable[[list[str]], str | None]
"""Is given the recorded line of each change so far, and may say why an answer no longer holds."""


@dataclass(frozen=True)
class Playback:
    """How a run compares with its cassette, once it is over."""

    to_save: Cassette | None = None
    """What is to replace the cassette if the test passes."""
    changes: list[PageChange] = field(default_factory=list)
    amendments: Amendments | None = None
    """What accepting `changes` would do to the cassette."""
    drift: Drift | None = None
    """Fails the test once its own assertions have run."""


class Engine:
    """By itself it runs live, with no cassette. The recorder and the replayer each build on it."""

    has_cassette = False
    has_answers = False
    """Whether the model's answers come from a cassette."""

    def __init__(self, run: Playthrough) -> None:
        self.run = run

    async def start(self) -> None:
        """The browser is ready, and no page has been opened yet."""

    async def prepare_answer(self) -> None:
        """The model's next answer is about to be asked for."""

    def recorded_answer(self) -> tuple[Answer, str] | None:
        """The next answer and who gave it. None means that the live model must be asked."""
        return None

    def answered(self, answer: Answer, by: str) -> None:
        """The live model has answered."""

    async def probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        """What a guard's probe finds."""
        return await read()

    async def take_checkpoint(self) -> None:
        """Something that is no call is about to judge the page, or to leave it."""

    async def run_tool(self, tool: Tool, args: Args) -> ToolResult:
        self.run.site.aim({})
        return await run_once(tool, args)

    def see(self, event: Event) -> None:
        """The loop has been told this, which becomes the next step."""

    def require_unchanged(self, doubt: Doubt) -> None:
        """The last answer judged the page, and holds only while what it rests on is unchanged."""

    async def reach_end(self) -> None:
        """A run of the loop is over, and what it leaves is to be checked."""
        site = self.run.site
        await site.wait_quiet()
        await site.read()
        await site.findings()
        site.commit()
        self.run.note_reached(Checkpoint(None), [])

    def as_stored(self, outcome: LoopOutcome) -> LoopOutcome:
        """The outcome with what a snapshot is made from."""
        return outcome

    def close(self) -> Playback:
        return Playback()

    def successor(self, diverged: Diverged) -> Engine:
        """Who goes on once the cassette no longer holds. Raises `Drift` if nobody does."""
        raise diverged
