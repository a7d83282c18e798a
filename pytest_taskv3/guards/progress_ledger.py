from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Change, Changed, Fact, Returned
from pytest_taskv3.loop.guard import Guard, Move
from pytest_taskv3.loop.sensor import BACK_TO_START, read_of

_RESTARTS_ON = BACK_TO_START | {
    Change.NAVIGATED,
    Change.NEW_DOWNLOAD,
    Change.REPEAT_DOWNLOAD,
    Change.URL_MOVED,
}


@dataclass
class ProgressLedger(Guard):
    """Notes a form whose invalid fields outlast many actions, and objects to more steps for it."""

    progress_window: int

    def start(self, run: LoopContext) -> None:
        self._fired = False
        self._baseline_before_call: int | None = None
        self._baseline: int | None = None
        self._invalid = 0
        self._actions = 0

    async def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Returned():
                self._baseline_before_call = self._baseline
            case Changed(kind) if kind in _RESTARTS_ON:
                self._restart()
            case Called(call, result):
                read = read_of(call, result)
                if read and read.invalid_fields is not None:
                    await self._update(read.invalid_fields, run)
                self._actions += call.traits.action

    def objection(self, to: Move, run: LoopContext) -> str | None:
        return "no_net_progress_window" if to is Move.EXTEND and self._is_stuck() else None

    async def _update(self, invalid: int, run: LoopContext) -> None:
        last, self._invalid = self._invalid, invalid
        if self._baseline is None:
            self._baseline = invalid
        elif invalid < self._baseline or invalid > last:
            self._baseline, self._actions = invalid, 0
        elif self._is_stuck() and not self._fired:
            self._fired = True
            await run.record(self.name, "shadow")
        if invalid:
            run.peak("peak_actions_without_progress", self._actions)
        if self._baseline_before_call not in (None, self._baseline):
            await run.sensor.announce(Change.FORM_MOVED)

    def _is_stuck(self) -> bool:
        return self._invalid > 0 and self._actions >= self.progress_window

    def _restart(self) -> None:
        self._baseline, self._invalid, self._actions = None, 0, 0
