"""The guards' probes, kept with the run so that a replay takes the same branches.

What they find depends on timing, so on replay they all come from the cassette. Whether the page
really is as it was is for the checkpoints to say. A hash of the page would hold ports and ids, so
only whether it moved is kept.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args

_USUAL: dict[str, Any] = {"fingerprint": "same", "identity": "same", "settled": True}
"""What a probe found when the cassette does not say. For any other probe it is false."""
FAILED = "failed"

Readings = Mapping[str, Sequence[Any]]
Take = Callable[[str, Callable[[], Awaitable[Any]]], Awaitable[Any]]
"""Gives a probe's reading, live or recorded, and logs it."""


class NoReading(Exception):
    pass


def next_reading(probe: str, recorded: Readings, so_far: Readings) -> Any:
    readings, position = recorded.get(probe, ()), len(so_far.get(probe, ()))
    return readings[position] if position < len(readings) else _USUAL.get(probe, False)


def without_usual(probes: Readings) -> dict[str, list[Any]]:
    kept = {}
    for probe, given in probes.items():
        readings = list(given)
        while readings and readings[-1] == _USUAL.get(probe, False):
            readings.pop()
        if readings:
            kept[probe] = readings
    return kept


class RecordedProbes:
    def __init__(
        self, page: PageProbes, take: Take, before_reload: Callable[[], Awaitable[None]]
    ) -> None:
        self._page, self._take, self._before_reload = page, take, before_reload
        self._last: dict[str, str] = {}
        self._moves: Counter[str] = Counter()

    async def _reading(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        async def safely() -> Any:
            try:
                return await read() or False
            except Exception:
                return FAILED

        if (reading := await self._take(name, safely)) == FAILED:
            raise NoReading(name)
        return reading

    async def _moving(self, name: str, read: Callable[[], Awaitable[str]]) -> str:
        async def moved() -> str:
            value = await read()
            last, self._last[name] = self._last.get(name, value), value
            return "same" if last == value else "new"

        self._moves[name] += await self._reading(name, moved) == "new"
        return str(self._moves[name])

    async def fingerprint(self) -> str:
        return await self._moving("fingerprint", self._page.fingerprint)

    async def identity(self) -> str:
        return await self._moving("identity", self._page.identity)

    async def is_settled(self) -> bool:
        return bool(await self._reading("settled", self._page.is_settled))

    async def in_flight(self, selector: str) -> str | None:
        return await self._reading("in_flight", lambda: self._page.in_flight(selector)) or None

    async def is_toggle(self, args: Args) -> bool:
        return bool(await self._reading("toggle", lambda: self._page.is_toggle(args)))

    async def has_download(self) -> bool:
        return bool(await self._reading("download", self._page.has_download))

    async def reload(self) -> None:
        await self._before_reload()
        await self._page.reload()
