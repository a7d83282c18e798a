"""The guards' probes, recorded with the run so that a replay takes the same branches.

A hash of the page cannot be stored: it holds ports and ids. What is kept is whether it moved. On
replay the guards get that recorded reading, since timing alone could move it; that the page
really changed, or did not, is checked in each action's report instead.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable

from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args
from pytest_taskv3.replay.format1.waiting import Format1Waiter
from pytest_taskv3.replay.probes import NoReading


class Format1Probes:
    def __init__(self, page: PageProbes, waiter: Format1Waiter) -> None:
        self._page = page
        self._waiter = waiter
        self._tape = waiter.tape
        self._last: dict[str, str] = {}
        self._moves: Counter[str] = Counter()

    async def fingerprint(self) -> str:
        return await self._moving("fingerprint", self._page.fingerprint)

    async def identity(self) -> str:
        return await self._moving("identity", self._page.identity)

    async def _moving(self, name: str, read: Callable[[], Awaitable[str]]) -> str:
        tape, last = self._tape, self._last.get(name)
        expected = tape.expected_reading(name) if tape.following else None
        try:
            # A page that moved on while the model was thinking gets the time to do so again.
            value = await self._waiter.until(read, lambda now: expected == "new" and now == last)
            reading = "same" if last in (None, value) else "new"
            self._last[name] = value
        except Exception:
            reading = "failed"
        reading = expected or reading
        tape.read(name, reading)
        if reading == "failed":
            raise NoReading(name)
        self._moves[name] += reading == "new"
        return str(self._moves[name])

    async def is_settled(self) -> bool:
        tape = self._tape
        settled = False
        try:
            if tape.following:
                settled = bool(tape.expected_reading("settled"))
            else:
                settled = await self._page.is_settled()
        finally:
            tape.read("settled", settled)
        return settled

    async def in_flight(self, selector: str) -> str | None:
        text: str | None = await self._waiter.probe(
            "in_flight", lambda: self._page.in_flight(selector)
        )
        return text

    async def is_toggle(self, args: Args) -> bool:
        return bool(await self._waiter.probe("toggle", lambda: self._page.is_toggle(args)))

    async def has_download(self) -> bool:
        return bool(await self._waiter.probe("download", self._page.has_download))

    async def reload(self) -> None:
        await self._page.reload()
