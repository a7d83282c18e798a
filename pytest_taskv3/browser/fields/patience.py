"""Waiting in mid-act, for as long as the server still owes the page an answer."""

from __future__ import annotations

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.support.clock import monotonic

_POLL = 0.01


class Patience:
    """Lasts `seconds`, not counting the time for which an answer is outstanding."""

    def __init__(self, call: Invocation, seconds: float) -> None:
        self._browser, self._seconds = call.browser, seconds
        self._deadline = monotonic() + seconds
        self._limit = self._deadline + call.browser.timeouts.replay

    @property
    def left(self) -> float:
        if self._browser.network.owes_answer() or self._browser.tabs.owes_answer():
            self._deadline = min(monotonic() + self._seconds, self._limit)
        return self._deadline - monotonic()


async def answered(call: Invocation) -> Capture:
    """Waits for a quiet page, and past the usual time for a request that this call caused."""
    browser = call.browser
    limit = monotonic() + browser.timeouts.replay
    view = await browser.reader.quiet()
    while browser.network.owes_answer() and monotonic() < limit:
        await browser.runtime.sleep(_POLL)
        if not browser.network.owes_answer():
            view = await browser.reader.quiet()
    return view
