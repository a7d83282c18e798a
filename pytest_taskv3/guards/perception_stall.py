from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field

from pytest_taskv3.guards.advice import ways_out
from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Change, Changed, Fact
from pytest_taskv3.loop.guard import Guard, Move, Nudge, Stop
from pytest_taskv3.loop.sensor import BACK_TO_START, HISTORY, read_of
from pytest_taskv3.loop.tools import ToolResult


@dataclass
class _Probe:
    """The reads of one tool with the same arguments. A streak is 0, then 2, 3, and so on."""

    digests: deque[str] = field(default_factory=lambda: deque(maxlen=HISTORY))
    streak: int = 0
    revisits: int = 0

    def add(self, digest: str) -> None:
        repeats = bool(self.digests) and self.digests[-1] == digest
        self.streak = _next(self.streak) if repeats else 0
        self.revisits = _next(self.revisits) if digest in self.digests else 0
        self.digests.append(digest)


@dataclass
class _Reader:
    """The reads of one tool, whatever their arguments."""

    digest: str | None = None
    streak: int = 0
    probes: dict[str, _Probe] = field(default_factory=dict)

    def add(self, arguments: str, digest: str) -> _Probe:
        self.streak = self.streak + 1 if digest == self.digest else 1
        self.digest = digest
        probe = self.probes.setdefault(arguments, _Probe())
        probe.add(digest)
        return probe

    def is_one_read_from(self, limit: int) -> bool:
        return self.streak + 1 >= limit and any(
            probe.digests[-1] == self.digest and _next(probe.streak) >= limit
            for probe in self.probes.values()
        )


@dataclass
class PerceptionStall(Guard):
    """Nudges, then ends the run, when the model reads the same unchanged page again and again."""

    stall_nudge_after: int | None
    stall_terminate_after: int | None

    def start(self, run: LoopContext) -> None:
        self._readers: dict[str, _Reader] = {}
        self._imminent = False
        self._stalled = False
        self._nudge_about: str | None = None
        self._shadowed: set[str] = set()

    async def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Changed(kind) if kind in BACK_TO_START:
                self._readers.clear()
                self._imminent = False
                if kind is Change.RELOADED:
                    self._nudge_about = None
            case Changed(Change.NAVIGATED | Change.NEW_DOWNLOAD):
                self._imminent = False
            case Called(call, result):
                self._stalled = False
                if read := read_of(call, result):
                    await self._count(call, read.digest, run)

    def after_call(self, call: Call, result: ToolResult, run: LoopContext) -> Stop | None:
        if self._stalled:
            return Stop("The page stopped changing, and the agent kept reading it.")
        return None

    def after_batch(self, run: LoopContext) -> Nudge | None:
        tool, self._nudge_about = self._nudge_about, None
        if tool is None:
            return None
        text = f"{tool} keeps giving the same result, so reading it again will not help."
        return Nudge(f"{text} {ways_out(run, but=tool)}", facts={"tool": tool})

    def objection(self, to: Move, run: LoopContext) -> str | None:
        if self._imminent and to in (Move.EXTEND, Move.HOLD):
            return "perception_stall_imminent"
        return None

    async def _count(self, call: Call, digest: str, run: LoopContext) -> None:
        tool, arguments = call.key
        reader = self._readers.setdefault(tool, _Reader())
        probe = reader.add(arguments, digest)
        run.peak("peak_identical_reads", reader.streak)
        run.peak("peak_revisited_reads", probe.revisits)
        if reader.streak == self.stall_nudge_after:
            self._nudge_about = tool
        limit = self.stall_terminate_after
        if limit is None:
            return
        self._imminent = any(each.is_one_read_from(limit) for each in self._readers.values())
        if min(reader.streak, probe.streak) >= limit and not run.signals.refresh_requested:
            self._stalled = True
            return
        if reader.streak == limit:
            await self._shadow_once(self.name, run)
        if probe.revisits >= limit:
            await self._shadow_once("perception_oscillation", run)

    async def _shadow_once(self, name: str, run: LoopContext) -> None:
        if name not in self._shadowed:
            self._shadowed.add(name)
            await run.record(name, "shadow")


def _next(streak: int) -> int:
    return max(streak, 1) + 1
