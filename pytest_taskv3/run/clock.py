"""The clocks that budgets read."""

from __future__ import annotations

from collections.abc import Callable

from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.runtime import Runtime

SECONDS_A_TURN = 5.0
"""Part of the cassette format: another cost would make old recordings take other branches."""


class RunClock:
    """Virtual when a cassette is in play, so that recording and replay take the same branches."""

    def __init__(self, runtime: Runtime, virtual: bool, skip_waits: Callable[[], bool]) -> None:
        self._runtime = runtime
        self._virtual = virtual
        self._skip_waits = skip_waits
        self._started = monotonic()
        self._charged = 0.0

    @property
    def is_real(self) -> bool:
        return not self._virtual

    @property
    def real_seconds(self) -> float:
        return monotonic() - self._started

    def now(self) -> float:
        return self._charged if self._virtual else self.real_seconds

    def charge(self, seconds: float) -> None:
        self._charged += seconds

    async def sleep(self, seconds: float) -> None:
        self.charge(seconds)
        if not self._skip_waits():
            await self._runtime.sleep(seconds)
