"""Bringing the page's timers to where the recording had them, without waiting for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from pytest_taskv3.replay.ports import Reading, Site

_MOST_FIRINGS = 6
"""Timers may follow one another for ever."""


@dataclass(frozen=True)
class Care:
    """What to do about the page's timers before a checkpoint."""

    short_timers: bool = False
    """Short ones must have done their work, in real time if they set themselves again."""
    kept_timers: Collection[int] = ()
    """The delays of those that were pending when recorded too. Any other has run out by then."""
    fired_timers: Collection[int] = ()
    """The delays of the long ones that ran out in the recording, or sent a write there."""
    ready_workers: int = 0
    """How many workers had warmed up. Their timers cannot be fired, so they take real time."""

    def awaits_worker(self, reading: Reading) -> bool:
        return reading.has_silent_worker and reading.ready_workers < self.ready_workers


class Timers:
    """For the wait for one checkpoint. Each method takes a reading of a page that has loaded."""

    def __init__(self, site: Site, care: Care) -> None:
        self._site, self._care = site, care
        self._matched_at: float | None = None
        self._firings = self._hurryings = 0

    async def hurry(self, reading: Reading) -> None:
        """For a page that differs. A longer timer may take away what has yet to be seen."""
        due = self._short(reading.timers.difference(self._care.kept_timers))
        if due and self._hurryings < _MOST_FIRINGS:
            self._hurryings += 1
            await self._site.fire_timers([min(due)])
        elif debounces := self._owed_debounces(reading):
            await self._site.fire_timers([min(debounces)])
        elif reading.is_at_rest:
            await self._fire_long(reading)

    async def have_work_left(self, reading: Reading) -> bool:
        """For a page that matches. A timer may yet store a draft, or undo a "thank you"."""
        site, kept = self._site, self._care.kept_timers
        due = reading.timers.difference(kept)
        self._matched_at = self._matched_at or site.now()
        if (
            self._care.short_timers
            and site.now() < self._matched_at + site.timeouts.loop_after_input
        ):
            if self._short(reading.renewed_timers.difference(kept)):
                return True
            if short := self._short(due):
                await site.fire_timers(short)
                return True
        if due and site.fires_timers and self._firings < _MOST_FIRINGS:
            self._firings += 1
            await site.fire_timers(due)
            return True
        return site.fires_timers and await self._fire_long(reading)

    async def _fire_long(self, reading: Reading) -> bool:
        owed = Counter(self._care.fired_timers) - Counter(reading.fired)
        if due := reading.long_timers.intersection(owed):
            await self._site.fire_timers(due)
        return bool(due)

    def _owed_debounces(self, reading: Reading) -> set[int]:
        """The pending timers that sent a write in the recording, and have not yet done so now."""
        owed = {*self._care.fired_timers} - {*reading.fired, *self._care.kept_timers}
        return owed & (reading.timers | reading.renewed_timers)

    def _short(self, delays: Collection[int]) -> list[int]:
        return [delay for delay in delays if delay <= self._site.timeouts.debounce * 1000]
