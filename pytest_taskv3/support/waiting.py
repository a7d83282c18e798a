"""The one loop in which tools, recording and replay wait for a page."""

from __future__ import annotations

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import IntEnum

from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.timeouts import Timeouts

_MOST_RENEWALS = 12
"""A wait lasts at most this many times its length, since a loop without end looks like progress."""


class Activity(IntEnum):
    """How much reason there is to expect a page to change. Each level includes those below."""

    IDLE = 0
    LISTENING = 1
    """It is at rest, but a poll, an interval or an open socket could still bring something."""
    WORKING = 2
    """A timer, an animation, a stream or a spinner says that more is to come."""
    LOADING = 3
    """An answer is on its way, so even a page that looks right is not ready."""


@dataclass(frozen=True)
class Look:
    """What one look at the page found."""

    is_done: bool
    activity: Activity = Activity.WORKING
    progress: int = 0
    """Whenever this rises, the wait starts afresh."""
    seen: object = None
    """The pause between looks grows while this stays the same."""
    distance: float = math.inf
    """How far the page is from what is waited for. Each new low starts the wait afresh too."""


class Wait:
    """Lasts `seconds` from the page's last progress, or `idle` from when it last worked.

    Neither time starts to run before `not_before`. As much progress as is `expected` may take any
    time, since it is known to end.
    """

    def __init__(
        self,
        timeouts: Timeouts,
        sleep: Callable[[float], Awaitable[None]],
        seconds: float,
        *,
        idle: float = math.inf,
        not_before: float = -math.inf,
        expected: int = 0,
        now: Callable[[], float] = monotonic,
    ) -> None:
        self._timeouts, self._sleep, self._now = timeouts, sleep, now
        self._seconds, self._idle, self._expected = seconds, idle, expected
        self._start = max(now(), not_before)
        self._renewed = self._worked = self._loaded = self._start
        self._progress, self._distance, self._is_loading = 0, math.inf, False

    @property
    def left(self) -> float:
        """The seconds that remain if the page does nothing more."""
        # A request that starts just before the end has its own time to be answered.
        since = max(self._renewed, self._loaded) if self._is_loading else self._renewed
        longest = self._start + self._seconds * _MOST_RENEWALS
        return min(since + self._seconds, self._worked + self._idle, longest) - self._now()

    async def until(self, look: Callable[[], Awaitable[Look]]) -> bool:
        """Looks at least once, and says whether the page was done before the time ran out."""
        began = changed = self._now()
        seen = None
        while not (found := await look()).is_done:
            now = self._now()
            self._note(found, now)
            if self.left <= 0:
                return False
            # One change is often followed by the next, so only a still page is looked at less.
            if found.seen != seen:
                seen, changed = found.seen, now
            pause = self._timeouts.shortest_pause + (now - changed) / 10 + (now - began) / 100
            await self._sleep(min(pause, self._timeouts.longest_pause))
        return True

    async def until_true(self, holds: Callable[[], object]) -> bool:
        """For a condition that costs nothing to test, and is therefore tested often."""

        async def look() -> Look:
            return Look(bool(holds()), seen=object())

        return await self.until(look)

    def _note(self, found: Look, now: float) -> None:
        if found.progress > self._progress:
            self._progress, self._renewed = found.progress, max(self._renewed, now)
            if found.progress <= self._expected:
                self._start = self._renewed
        if found.distance < self._distance:
            self._distance, self._renewed = found.distance, max(self._renewed, now)
        if found.activity >= Activity.WORKING or self._is_loading:
            self._worked = max(self._worked, now)
        self._is_loading = found.activity is Activity.LOADING
        if not self._is_loading:
            self._loaded = now
