"""Everything outside the loop, as the loop sees it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from pytest_taskv3.loop.conversation import Ask
from pytest_taskv3.loop.tools import Args, Tool, ToolResult, run_once
from pytest_taskv3.loop.transcript import Entry


class Clock(Protocol):
    @property
    def is_real(self) -> bool:
        """Whether it runs on while a model is being asked."""

    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...


class PageProbes(Protocol):
    """Questions about the page. Each bounds its own time; one that raises gives no reading."""

    async def fingerprint(self) -> str:
        """A hash of the rendered page with its field values."""

    async def identity(self) -> str:
        """Which document is loaded."""

    async def in_flight(self, selector: str) -> str | None:
        """The text by which a control shows work under way ("Sending…"), if it does."""

    async def is_toggle(self, args: Args) -> bool:
        """Whether a click with these arguments would hit a checkbox, radio or switch."""

    async def is_settled(self) -> bool:
        """Whether the page has stopped changing. It may take 0.7 s to tell."""

    async def has_download(self) -> bool:
        """Whether a file has landed during this run."""

    async def reload(self) -> None: ...


@dataclass
class Signals:
    """Set from outside the loop at any time: by a test, a page handler or a tool."""

    canceled: bool = False
    refresh_requested: bool = False
    verification: Literal["ok", "failed", "awaiting"] = "ok"

    def cancel(self) -> None:
        self.canceled = True

    def request_refresh(self) -> None:
        self.refresh_requested = True


@dataclass(frozen=True)
class World:
    ask: Ask
    clock: Clock
    page: PageProbes | None
    signals: Signals
    run_tool: Callable[[Tool, Args], Awaitable[ToolResult]] = run_once
    """Runs every tool but `finish`."""
    on_entry: Callable[[Entry], None] = lambda entry: None
    """Told of each entry as it joins the transcript, before anything else happens."""
