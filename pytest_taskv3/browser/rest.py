"""Telling whether a page has come to rest, and which of its messages were toasts."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.traffic import Traffic
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.live import LiveText, shows_work
from pytest_taskv3.page.state import PageState
from pytest_taskv3.support.clock import monotonic

LONGEST_TIMER_MS = 8000
"""A timer that takes longer is not waited for. `timers.js` has the same two limits."""
_LONGEST_INTERVAL_MS = 5000
_INTERVAL_LAG = 0.3
_OUTLASTS_WORK = 0.6
_LONGEST_TOAST = 12

Reason = tuple[str, Hashable]


@dataclass
class Vanished:
    """What has come and gone since the last checkpoint."""

    all: list[Element] = field(default_factory=list)
    messages: list[Element] = field(default_factory=list)
    timed_messages: list[Element] = field(default_factory=list)


class RestWatch:
    """A page is at rest when there is no reason to expect a change.

    A reason that outlasts the wait once, such as a clock or a poll, is never waited for again.
    """

    def __init__(self, browser: Browser, traffic: Traffic) -> None:
        self._browser, self._traffic = browser, traffic
        self.live_text = LiveText()
        self.vanished = Vanished()
        self.timers: frozenset[int] = frozenset()
        self.long_timers: frozenset[int] = frozenset()
        self.fired: list[int] = []
        self.is_pending = False
        self._endless: set[Reason] = set()
        self._page: PageState | None = None
        self._action = -1
        self._changed = monotonic()

    def reasons(self, page: PageState, frames: Sequence[Any]) -> set[Reason]:
        """Takes in a reading: the marked page, and what each frame's script says of itself."""
        now, browser, traffic = monotonic(), self._browser, self._traffic
        self._note(page, now)
        traffic.note_polls(browser.reader.take("polls"))
        self.fired += browser.reader.take("fired")
        times, tabs = traffic.times(), browser.tabs
        self._sort_vanished([*times, *tabs.socket_times])
        once = frozenset(delay for frame in frames for delay in frame["once"])
        self.timers = frozenset(delay for delay in once if delay <= LONGEST_TIMER_MS)
        self.long_timers = once - self.timers
        intervals = [d for f in frames for d in f["repeating"] if d <= _LONGEST_INTERVAL_MS]
        requests = traffic.outstanding(with_bodies=True)
        has_socket = tabs.has_open_socket()
        self.is_pending = bool(
            self.timers
            or intervals
            or has_socket
            or browser.network.under_way()
            or any(frame["fake_clock"] or frame["moving"] for frame in frames)
        )
        reasons: set[Reason] = {("request", signature) for signature in requests}
        reasons |= {("timer", delay) for delay in self.timers}
        flags = {
            "download": browser.downloads.under_way,
            "reply": has_socket and tabs.awaits_reply,
            "animation": any(frame["moving"] for frame in frames),
            "busy": self.is_pending and any(frame["busy"] for frame in frames),
        }
        reasons |= {(name, None) for name, is_set in flags.items() if is_set}
        if self.is_pending:
            reasons |= {("work", e.label) for e in page.elements if shows_work(e)}
        # A timer that repeats, or a socket, must have had the time to show what it does.
        stillness = max(
            [
                browser.timeouts.stillness * has_socket,
                *(d / 1000 + _INTERVAL_LAG for d in intervals),
            ]
        )
        latest = {
            ("input", None): browser.network.action_time,
            ("change", page.url): self._changed,
            ("traffic", None): max(times, default=0),
            ("frames", None): max(tabs.socket_times, default=0),
        }
        reasons |= {reason for reason, time in latest.items() if now - time < stillness}
        return reasons - self._endless

    @property
    def endless_requests(self) -> set[Hashable]:
        return {signature for kind, signature in self._endless if kind == "request"}

    def give_up(self, page: PageState, reasons: set[Reason]) -> None:
        self._traffic.learn_background()
        has_live_text = self.live_text.learn(page, monotonic())
        self._page = self.live_text.marked(page)
        self._endless |= {
            reason
            for reason in reasons
            if reason[0] not in ("input", "traffic")
            and not (has_live_text and reason[0] == "change")
        }

    def _note(self, page: PageState, now: float) -> None:
        if self._action != self._browser.network.action:
            self._action = self._browser.network.action
            self.live_text.forget()
        elif self._page and page != self._page:
            self.live_text.note(self._page, page, now)
        if page != self._page:
            self._page, self._changed = page, now

    def _sort_vanished(self, work: Sequence[float]) -> None:
        for group in self._browser.reader.take("vanished"):
            end, mask = group["end"], self._browser.secrets.mask
            lines = [Element(role, mask(name)) for role, name in group["lines"]]
            self.vanished.all += lines
            if not group["by_itself"] or len(lines) > _LONGEST_TOAST or any(map(shows_work, lines)):
                continue
            follows_work = any(-_INTERVAL_LAG < end - time < _OUTLASTS_WORK for time in work)
            if group["timed"]:
                self.vanished.timed_messages += lines
            if group["timed"] or (group["lasted"] >= _OUTLASTS_WORK and not follows_work):
                self.vanished.messages += lines
