from __future__ import annotations

from collections import deque
from typing import NamedTuple

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import BatchEnded, Change, Changed, Fact, Returned
from pytest_taskv3.loop.guard import Guard

_WINDOW = 10
_RUNGS = (3, 4, 6, 8)


class _Target(NamedTuple):
    name: str
    is_mark: bool

    @classmethod
    def of(cls, call: Call) -> _Target:
        return cls(call.target or call.name, call.aims_at_mark)


class TargetChurn(Guard):
    """Notes a control that is tried again and again, mostly in vain, on a page that stays put."""

    _touches: deque[tuple[_Target, bool]]
    _claimed: set[tuple[_Target, int]]
    _queued: list[_Target]

    def start(self, run: LoopContext) -> None:
        self._reset()

    async def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Returned(call, result) if call.traits.action:
                self._touch(_Target.of(call), result.ok, run)
            case Changed(Change.MARKS_RENUMBERED):
                kept = (touch for touch in self._touches if not touch[0].is_mark)
                self._touches = deque(kept, _WINDOW)
                self._claimed = {claim for claim in self._claimed if not claim[0].is_mark}
            case Changed(kind) if kind is not Change.REPEAT_DOWNLOAD:
                self._reset()
            case BatchEnded() if self._queued:
                await self._report(run)

    def _touch(self, target: _Target, ok: bool, run: LoopContext) -> None:
        self._touches.append((target, ok))
        results = [succeeded for touched, succeeded in self._touches if touched == target]
        count = len(results)
        run.peak("peak_target_touches", count)
        self._claimed -= {(target, rung) for rung in _RUNGS if count < rung}
        if count in _RUNGS and sum(results) <= 1 and (target, count) not in self._claimed:
            self._claimed.add((target, count))
            self._queued.append(target)

    async def _report(self, run: LoopContext) -> None:
        queued, self._queued = self._queued, []
        ending, before = run.batch.ending, run.batch.fingerprint_before
        if ending and ending.status != "canceled":
            # The batch that ends a run gets no comparison from the sensor.
            if before is not None and await run.page.fingerprint() not in (None, before):
                return
            last, _ = run.batch.ran[-1]
            if ending.status == "completed" and last.traits.action:
                queued = [target for target in queued if target != _Target.of(last)]
        for _target in queued:
            await run.record(self.name, "shadow")

    def _reset(self) -> None:
        self._touches = deque(maxlen=_WINDOW)
        self._claimed = set()
        self._queued = []
