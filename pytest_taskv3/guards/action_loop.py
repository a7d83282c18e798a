from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.guards.advice import ways_out
from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Change, Changed, Fact
from pytest_taskv3.loop.guard import Guard, Move, Nudge, Stop
from pytest_taskv3.loop.sensor import BACK_TO_START
from pytest_taskv3.loop.tools import ToolResult

_FORGETS_ON = BACK_TO_START | {
    Change.NAVIGATED,
    Change.NEW_DOWNLOAD,
    Change.REPEAT_DOWNLOAD,
    Change.NEW_CONTENT,
}


@dataclass
class _Streak:
    tool: str
    first_turn: int
    count: int = 0
    warned: bool = False


@dataclass
class ActionLoop(Guard):
    """Warns, then ends the run, when one action is repeated and nothing new comes of it."""

    action_nudge_after: int | None
    action_terminate_after: int | None

    def start(self, run: LoopContext) -> None:
        self._streaks: dict[tuple[str, str], _Streak] = {}
        self._to_warn: list[tuple[str, str]] = []
        self._last_changed_in = 0

    def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Changed(kind) if kind in _FORGETS_ON:
                self._streaks.clear()
            case Changed(Change.RENDERED):
                self._last_changed_in = run.turn
            case Called(call) if call.traits.action:
                streak = self._streaks.setdefault(call.key, _Streak(call.name, run.turn))
                streak.count += 1
                run.peak("peak_action_streak", streak.count)
                if _reached(streak, self.action_nudge_after):
                    self._to_warn.append(call.key)

    def after_call(self, call: Call, result: ToolResult, run: LoopContext) -> Stop | None:
        streak = self._streaks.get(call.key)
        if streak is None or not _reached(streak, self.action_terminate_after):
            return None
        # The model must have seen a result, and a warning, before it is blamed for repeating.
        had_its_chance = streak.warned or self.action_nudge_after is None
        if streak.first_turn == run.turn or not had_its_chance or run.signals.refresh_requested:
            return None
        control = f" on {result.target}" if result.target else ""
        return Stop(f"The agent kept repeating the same {call.name}{control} and got no further.")

    async def after_batch(self, run: LoopContext) -> list[Nudge]:
        keys, self._to_warn = self._to_warn, []
        nudges = []
        for key in keys:
            streak = self._streaks.get(key)
            if streak and not streak.warned and streak.first_turn < run.turn:
                streak.warned = True
                nudges.append(await self._warning(streak, run))
        return nudges

    def objection(self, to: Move, run: LoopContext) -> str | None:
        if to is Move.EXTEND and any(streak.warned for streak in self._streaks.values()):
            return "warned_action_retry_streak"
        return None

    async def _warning(self, streak: _Streak, run: LoopContext) -> Nudge:
        comparison = await run.sensor.compare()
        unchanged = comparison is not None and comparison.changed is False
        unchanged &= self._last_changed_in < streak.first_turn
        effect = "the page has not changed" if unchanged else "no read has shown anything new"
        text = f"You have made the same {streak.tool} call {streak.count} times, and {effect}."
        return Nudge(f"{text} {ways_out(run)}", facts={"tool": streak.tool})


def _reached(streak: _Streak, threshold: int | None) -> bool:
    return threshold is not None and streak.count >= threshold
