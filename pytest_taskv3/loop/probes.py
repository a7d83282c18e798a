"""The page's probes, made safe to ask. `None` is no reading, and never means "unchanged"."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TypeVar

from pytest_taskv3.loop.budget import Budget
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args

T = TypeVar("T")


class Probes:
    def __init__(self, page: PageProbes | None, budget: Budget) -> None:
        self._page = page
        self._budget = budget

    @property
    def exists(self) -> bool:
        return self._page is not None

    async def fingerprint(self) -> str | None:
        if self._budget.past_deadline:
            return None
        return await self._read(lambda page: page.fingerprint())

    async def identity(self) -> str | None:
        if self._budget.past_deadline:
            return None
        return await self._read(lambda page: page.identity())

    async def in_flight(self, selector: str) -> str | None:
        """The text by which a control shows work under way; empty if it shows none."""

        async def text(page: PageProbes) -> str:
            return await page.in_flight(selector) or ""

        return await self._read(text)

    async def is_toggle(self, args: Args) -> bool | None:
        return await self._read(lambda page: page.is_toggle(args))

    async def is_settled(self) -> bool | None:
        return await self._read(lambda page: page.is_settled())

    async def has_download(self) -> bool | None:
        return await self._read(lambda page: page.has_download())

    async def wait_until_settled(self, tries: int) -> None:
        """Gives up early on a probe that fails, or at the deadline."""
        for _ in range(tries):
            if self._budget.past_deadline or await self.is_settled() is not False:
                return

    async def _read(self, probe: Callable[[PageProbes], Awaitable[T]]) -> T | None:
        if self._page is None:
            return None
        try:
            return await probe(self._page)
        except Exception:
            return None
