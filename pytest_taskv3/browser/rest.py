"""Telling whether a page has come to rest, and learning what never will."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_taskv3.browser.network import Exchange
from pytest_taskv3.browser.pending import FrameWork, Work
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.page.live import LiveText, shows_work
from pytest_taskv3.page.state import PageState
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.waiting import Activity

_ENDS_BY_ITSELF = ("unshown answer", "document", "dialog", "socket", "recent event")


class RestWatch:
    """Adds to the page's pending work what only a series of readings can show.

    Work that outlasts a wait once, such as a clock or a poll, is never waited for again.
    """

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.live_text = LiveText()
        self._endless: set[Work] = set()
        self._page = PageState()
        self._action = -1
        self._changed = monotonic()

    def pending(self, page: PageState, taken: float) -> list[Work]:
        """All the work behind the reader's last reading, whose live text is marked already."""
        browser = self._browser
        self._note(page)
        frames = browser.reader.frame_work
        pending = [
            *browser.pending.outside(),
            *browser.pending.inside(frames),
            *browser.pending.unshown(browser.traffic.recent(), frames, taken),
        ]
        pending += [*self._spinners(pending, frames), *self._recent_changes(pending)]
        return [
            replace(work, activity=Activity.LISTENING) if work in self._endless else work
            for work in pending
        ]

    def _spinners(self, pending: list[Work], frames: Sequence[FrameWork]) -> Iterator[Work]:
        """A page that says "Loading…" is believed only if something could take that away."""
        if pending:
            if any(frame["busy"] for frame in frames):
                yield Work("spinner")
            yield from (Work("spinner", e.label) for e in self._page.elements if shows_work(e))

    def _recent_changes(self, pending: list[Work]) -> Iterator[Work]:
        """An interval or a socket must have had the time to show what it does."""
        browser, timeouts = self._browser, self._browser.timeouts
        delays = (w.name for w in pending if w.kind == "interval" and isinstance(w.name, int))
        stillness = max(
            [
                timeouts.stillness * browser.tabs.has_open_socket(),
                *(delay / 1000 + timeouts.lag for delay in delays),
            ]
        )
        latest = {
            Work("recent event"): max([browser.network.action_time, *browser.traffic.times()]),
            Work("recent change", self._page.url): self._changed,
            Work("socket frames"): max(browser.tabs.socket_times, default=0),
        }
        now = monotonic()
        return (work for work, time in latest.items() if now - time < stillness)

    def give_up(self, pending: list[Work]) -> None:
        """Takes what still keeps the page from resting to go on for ever."""
        traffic = self._browser.traffic
        going_on = [
            work
            for work in pending
            if work.activity >= Activity.WORKING and work.kind not in _ENDS_BY_ITSELF
        ]
        requests = (work.name for work in going_on if isinstance(work.name, Exchange))
        traffic.polls.learn(traffic.recent(), requests)
        # Once its live text is marked, the rest of the page can still be watched for changes.
        has_live_text = self.live_text.learn(self._page, monotonic())
        self._page = self.live_text.marked(self._page)
        self._endless.update(w for w in going_on if w.kind != "recent change" or not has_live_text)

    def _note(self, page: PageState) -> None:
        now = monotonic()
        if self._action != self._browser.network.action:
            self._action = self._browser.network.action
            self.live_text.forget()
        elif page != self._page:
            self.live_text.note(self._page, page, now)
        if page != self._page:
            self._page, self._changed = page, now
