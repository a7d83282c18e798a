"""Stands between the loop and the world: answers from the cassette, and waits for the page.

A live model's slowness lets a page finish loading; replay has no such pause. So it acts once,
then reads again until the page is as it was recorded.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.tools import Args, Report, Tool, ToolResult
from pytest_taskv3.replay.format1.tape import Tape
from pytest_taskv3.replay.ports import Site

T = TypeVar("T")

_REST_PATIENCE = 3.5
"""Past the usual 3 s of a toast, so that its end is no race."""
_POLL = 0.05


class Format1Waiter:
    def __init__(self, tape: Tape, site: Site) -> None:
        self.tape = tape
        self._site, self._session = site, site.session
        self._waits_end = 0.0
        """When the waits that replay cut short would have been over."""

    async def until(self, read: Callable[[], Awaitable[T]], differs: Callable[[T], bool]) -> T:
        """Reads until it no longer differs, or there is no more reason to hope."""
        value = await read()
        start = last_busy = max(self._site.now(), self._waits_end)
        while self.tape.following and differs(value):
            now = self._site.now()
            if await self._session.is_busy():
                last_busy = max(last_busy, now)
            if (
                now - start > self._site.timeouts.replay
                or now - last_busy > self._site.timeouts.idle
            ):
                break
            await self._site.sleep(_POLL)
            value = await read()
        return value

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult:
        skip_waits = self.tape.following
        self._site.skip_waits(skip_waits)
        report: Report | ToolResult | None = None
        result: ToolResult | None = None

        async def attempt() -> ToolResult:
            nonlocal report, result
            if report is None or (result and self._may_repeat(tool, result)):
                report = await tool.act(args)
            first = result is None
            result = report if isinstance(report, ToolResult) else await report.take()
            if first and skip_waits and result.effects.waited:
                self._waits_end = max(self._waits_end, self._site.now()) + result.effects.waited
            if self.tape.healer:
                self.tape.healer.whole_page = (await self._session.end_state()).page
            return result

        def differs(result: ToolResult) -> bool:
            can_change = not isinstance(report, ToolResult) or self._may_repeat(tool, result)
            if can_change and result.effects.not_ready and not self.tape.expects_a_skip:
                # The facts may match already, but the loop would skip the rest of the batch.
                return True
            return can_change and self.tape.worth_waiting(Event.of_result(tool.name, result, kind))

        final = await self.until(attempt, differs)
        if report and not isinstance(report, ToolResult):
            report.deliver()
        return final

    def _may_repeat(self, tool: Tool, result: ToolResult) -> bool:
        """A refusal sent no input. A reload after a wait asks the server what the wait was for."""
        reloads_after_wait = result.effects.same_url and self._site.now() < self._waits_end + 0.5
        return result.status == "refused" or (tool.traits.navigates and reloads_after_wait)

    async def await_rest(self) -> None:
        """A hopeful "thank you" can still turn into an error, so the end is judged at rest.

        Recording finds out whether the page ever comes to rest; one with a clock does not.
        """
        tape, is_busy = self.tape, self._session.is_busy
        never_rested = tape.following and tape.expected_reading("busy")
        busy = await self.until(is_busy, lambda busy: busy and not never_rested)
        deadline = self._site.now() + _REST_PATIENCE
        while busy and not tape.following and self._site.now() < deadline:
            await self._site.sleep(_POLL)
            busy = await is_busy()
        tape.read("busy", busy)

    async def probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        """Reads the live page, having given it time to be as it was when recorded."""
        tape = self.tape
        expected = tape.expected_reading(name) if tape.following else None
        try:
            reading = await self.until(read, lambda value: bool(value) != bool(expected))
        except Exception:
            tape.read(name, False)
            raise
        tape.read(name, bool(reading))
        return reading
