"""Finding the page's calendars, and giving it back the day on which they were recorded."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from playwright.sync_api import Error

from pytest_taskv3.browser import script
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.session import BrowserSession
from pytest_taskv3.replay.ports import Calendar

if TYPE_CHECKING:
    from playwright.async_api import Frame

# The time is always the browser's, since a test may have frozen Python's.
_FIND = "(api) => [api.hasOwnClock() ? [] : api.calendarTexts(), api.realTime()]"


async def on_show(session: BrowserSession, frames: Iterable[Frame]) -> list[Calendar]:
    found = []
    for frame in frames:
        with contextlib.suppress(Error, ToolError):
            texts, now = await session.tabs.ask(script.run(frame, _FIND))
            found += [Calendar(text, datetime.fromtimestamp(now / 1000, UTC)) for text in texts]
    return found


async def set_clock(session: BrowserSession, moment: datetime) -> None:
    # The test may have left the page on its way to another.
    await session.wait_quiet()
    # A page that hangs is for the run to find and report.
    with contextlib.suppress(ToolError):
        now = await session.tabs.ask(script.run(session.page.main_frame, "(api) => api.realTime()"))
        shift = round(moment.timestamp() * 1000 - now)
        await session.in_every_document("shiftClock", shift, undo="shiftClock")
