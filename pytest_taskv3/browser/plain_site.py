"""A browser context in which a test acts by itself, and must find all as it would without us."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from playwright.sync_api import Error

from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.interception import OwnCall, routed
from pytest_taskv3.browser.passwords import has_password_focus
from pytest_taskv3.browser.runtimes import unwrap, wrap
from pytest_taskv3.browser.session import BrowserSession
from pytest_taskv3.browser.site import BrowserSite
from pytest_taskv3.checks.requests import address_of, one_by_one
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import PageState
from pytest_taskv3.replay.ports import Calendar, Reading
from pytest_taskv3.support.timeouts import Timeouts
from pytest_taskv3.support.waiting import Activity, Look, Wait

_ARE_PASSWORDS = "(found) => found.map((el) => (el.control ?? el).type === 'password')"


class _Busy(Exception):
    """The test acts while the page is at work, and may well mean to."""


@dataclass
class Pace:
    """Whether a recording may keep the test waiting for the page's rest, and whether it has."""

    may_hold_up: bool = True
    has_held_up: bool = False


class PlainSite(BrowserSite):
    """It fires no timer and sets no clock. Nor does it wait for a timer longer than a second,
    which could take away what the test is about to use."""

    fires_timers = False

    def __init__(self, session: BrowserSession, checks: Sequence[str], pace: Pace) -> None:
        super().__init__(session, checks)
        self._pace = pace
        self.call: OwnCall | None = None
        """The one that the next checkpoint comes before."""
        self.is_unread = False
        """The wait for a checkpoint has just begun."""
        self._page_wanted = session.page
        self._is_resting = False
        self._before_loop: Counter[str] | None = None
        """If the test has acted in a loop since the last checkpoint, the requests before that."""
        self._toasts: set[tuple[str, str]] = set()

    def turn_to(self, page: Any) -> None:
        self._page_wanted = wrap(page)
        self.session.tabs.adopt(self._page_wanted)

    async def note_action(self, *, is_polling: bool) -> None:
        if not is_polling:
            self._before_loop = None
        elif self._before_loop is None:
            self._before_loop = _requests_in(await self.read())

    async def await_closing(self, page: Any) -> bool:
        return await self._wait(self.timeouts.idle).until_true(page.is_closed)

    def _wait(self, seconds: float) -> Wait:
        return Wait(self.timeouts, self.sleep, seconds)

    async def calendars(self) -> list[Calendar]:
        return []

    async def fire_timers(self, delays: Collection[int]) -> None:
        pass

    async def restart_timers(self, delays: Collection[int]) -> None:
        """Of the long ones only, which then run out no sooner than on a quick machine."""
        if long := [delay for delay in delays if delay > self.timeouts.longest_timer * 1000]:
            await self._in_each_frame("(api, d) => api.restartTimers(d)", long)

    async def read(self, *, measures: bool = False) -> Reading:
        if self._is_resting and not await self._wait(self.timeouts.held).until_true(self._is_free):
            raise _Busy
        tabs = self.session.tabs
        tabs.choose(self._page_wanted)
        # Playwright and the test have waited already, so the first reading mostly matches.
        is_first, self.is_unread = self.is_unread and not self._is_resting, False
        measures = measures or is_first
        reading = await super().read(measures=measures)
        if tabs.current != self._page_wanted and not self._page_wanted.is_closed():
            # A popup has opened meanwhile.
            return await self.read(measures=measures)
        if self._before_loop is not None:
            polled = _requests_in(reading) - self._before_loop
            polls = (
                replace(e, sent="from a timer")
                if e.kind == "request" and address_of(e) in polled
                else e
                for e in reading.effects
            )
            reading = replace(reading, effects=tuple(polls))
        is_due = any(delay <= Timeouts.longest_timer * 1000 for delay in reading.long_timers)
        may_give_up = reading.is_at_rest and not self._is_resting
        if may_give_up and (is_due or not (is_first or await self._has_target())):
            # A page that differs may only lack what a timer does, or what the test will wait for.
            reading = replace(reading, activity=Activity.WORKING)
        return reading

    def _is_free(self) -> bool:
        """Whether no route holds one of the site's requests back."""
        waiting = self.session.network.under_way()
        return not any(e.is_unanswered and unwrap(e.request) in routed for e in waiting)

    async def rest(self, handles: Sequence[str]) -> Reading:
        self._is_resting = self.session.reader.finds_toasts = True
        try:
            await self._await_target()
            if self.call and not (await self.read()).is_at_rest:
                if not self._pace.may_hold_up:
                    raise _Busy
                self._pace.has_held_up = True
            reading = self._with_toasts_as_messages(await super().rest(handles))
            return replace(reading, timers=reading.timers | reading.long_timers)
        except _Busy:
            return Reading(PageState(), activity=Activity.LOADING)
        finally:
            self._is_resting = self.session.reader.finds_toasts = False

    async def _await_target(self) -> None:
        """Playwright would wait for it, and it may come long after the page seems at rest."""

        async def look() -> Look:
            return Look(await self._has_target())

        limit = ((self.call and self.call.arguments.get("timeout")) or float("inf")) / 1000
        if not await self._wait(min(limit, self.timeouts.rest)).until(look):
            raise _Busy

    async def _has_target(self) -> bool:
        if (call := self.call) and call.locator:
            target = wrap(call.locator.first)
            is_there = target.is_visible if call.needs_visible_target else target.count
            with suppress(Error, ToolError):
                return bool(await self.session.tabs.ask(is_there()))
        return True

    def _with_toasts_as_messages(self, reading: Reading) -> Reading:
        """How many checkpoints a toast lasts for depends on the pace. A message may do either."""
        new = (self._capture.toasts if self._capture else set()) - self._toasts
        toasts, lines = new | self._toasts, reading.page.elements
        page = replace(reading.page, elements=tuple(e for e in lines if _key(e) not in toasts))
        messages = [
            *(message for message in reading.messages if _key(message) not in self._toasts),
            *(Element(*_key(line)) for line in lines if _key(line) in new),
        ]
        self._toasts = toasts & set(map(_key, lines))
        return replace(reading, page=page, messages=tuple(messages))

    async def enters_password(self, call: OwnCall) -> bool | None:
        """Whether the call's keys go into a password box. None if its target is not there yet."""
        ask = self.session.tabs.ask
        with suppress(Error, ToolError):
            if call.locator:
                found = await ask(wrap(call.locator).evaluate_all(_ARE_PASSWORDS))
                return any(found) if found else None
            if hasattr(call.owner, "evaluate"):
                return any(
                    await ask(wrap(call.owner).evaluate(f"(el) => ({_ARE_PASSWORDS})([el])"))
                )
            return await has_password_focus(self.session)
        return None


def _requests_in(reading: Reading) -> Counter[str]:
    return Counter(map(address_of, one_by_one([e for e in reading.effects if e.kind == "request"])))


def _key(line: Element) -> tuple[str, str]:
    return line.role, line.name


class Sites:
    """Stands for whichever of a test's sites it is acting in. They share what is a poll."""

    def __init__(self) -> None:
        self.background_requests: set[str] = set()
        self.current: PlainSite | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.current, name)
