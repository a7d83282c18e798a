"""The clocks that budgets read."""

from __future__ import annotations

import time
from collections.abc import Callable

from pytest_taskv3.runtime import Runtime

SECONDS_A_TURN = 5.0
"""Part of the cassette format: another cost would make old recordings take other branches."""


class RunClock:
    """Virtual when a cassette is in play, so that recording and replay take the same branches."""

    def __init__(self, runtime: Runtime, virtual: bool, hurried: Callable[[], bool]) -> None:
        self._runtime = runtime
        self._virtual = virtual
        self._hurried = hurried
        self._started = time.monotonic()
        self._charged = 0.0

    @property
    def real_seconds(self) -> float:
        return time.monotonic() - self._started

    def now(self) -> float:
        return self._charged if self._virtual else self.real_seconds

    def charge(self, seconds: float) -> None:
        self._charged += seconds

    async def sleep(self, seconds: float) -> None:
        self.charge(seconds)
        if not self._hurried():
            await self._runtime.sleep(seconds)
