"""What a run needs from whoever records or replays it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal, Protocol

from pytest_taskv3.cassette.model import Cassette, Event, FailedRequest
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.replay.ports import Site

Mode = Literal["replay", "record", "rerecord", "heal", "upgrade", "live"]
Answer = Reply | FailedRequest


@dataclass(frozen=True)
class ReplaySettings:
    mode: Mode
    has_consent: bool = False
    """`--snapshot-update` was given, so healing may take what a person would notice."""
    tolerated: Collection[str] = ()
    """The kinds of change that only warn."""
    stops_at_drift: bool = False
    is_learning: bool = False
    """What still differs once learning is over is no noise, however it looks."""
    command: Callable[[str], str] = lambda flags: f"run with {flags}"
    """The command line that runs this test with these flags."""
    met: set[str] = field(default_factory=set)
    """The ids of the changes that any replay of this process has waited for in vain."""


@dataclass(frozen=True)
class Playback:
    """How a run compares with its cassette, once it is over."""

    to_save: Cassette | None = None
    """What is to replace the cassette if the test passes."""
    changes: list[PageChange] = field(default_factory=list)
    accepted: Cassette | None = None
    """The cassette as it would be with all of `changes` made."""
    drift: Drift | None = None
    """Fails the test once its own assertions have run."""


class Player(Protocol):
    mode: Mode
    recorded: Cassette
    live: Cassette
    """All that really happened, as the model was told it."""
    probes: PageProbes

    @property
    def following(self) -> bool:
        """Whether the answers still come from the cassette."""

    @property
    def replayed_turns(self) -> int: ...

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        """`own_tools` names those that the test supplied."""

    def recorded_answer(self) -> Answer | None:
        """Plays the next answer. None means that the live model must be asked."""

    def answered(self, answer: Answer, by: str) -> None: ...

    async def begin(self) -> None:
        """A run of the loop is about to start. A workflow has many."""

    async def before_opening(self) -> None:
        """The run is about to leave the page for another start page."""

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult: ...

    def see(self, event: Event) -> None: ...

    async def end(self, outcome: LoopOutcome) -> LoopOutcome:
        """Checks the state that a run of the loop leaves, and adds it to the outcome."""

    def close(self) -> Playback: ...

    def scrub(self, text: str) -> str:
        """The text with names in place of what differs from run to run."""
