"""Waiting for the page to match a checkpoint. An action runs once; the page is read many times."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace

from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.checks import Checks
from pytest_taskv3.replay.compare import CheckpointDiff, diff_checkpoints
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.storing import among_messages

_SHORT_TIMER_MS = 500
"""A longer debounce would lose a quick person's input too."""
_SHORT_TIMERS = 1.5
"""Seconds for which short timers are waited out, since they may follow one another for ever."""
_MOST_RENEWALS = 3
_MOST_FIRINGS = 6
_FIRST_POLL, _LAST_POLL = 0.004, 0.1


@dataclass(frozen=True)
class Comparison:
    reading: Reading
    diff: CheckpointDiff
    noise: Noise
    """With what this reading binds."""
    positions: Sequence[int]
    """Where each element that was compared stands in the reading, which may also show toasts."""
    toasts: Sequence[Element]
    """The recorded messages that are still on the page."""
    changes: Sequence[PageChange]
    """Those of `diff` that no rule ignores."""


@dataclass(frozen=True)
class Care:
    """What to do about the timers of a page that matches."""

    short_timers: bool = False
    """Short ones get their real time, since a debounce that reads the clock would start again."""
    kept_timers: Collection[int] = ()
    """The delays of those that were pending when recorded too. Any other has run out by then."""
    fired_timers: Collection[int] = ()
    """The delays of the long ones that ran out while the recording's model thought."""


class Waiter:
    def __init__(self, site: Site, noise: Noise, met: set[str], checks: Checks) -> None:
        self._site, self._noise, self._met, self._checks = site, noise, met, checks
        self._toasts: Sequence[Element] = ()
        self._earlier: PageState | None = None
        self.skipped_until = 0.0
        """When the waits that replay cut short would have been over."""
        self._timed_until = 0.0

    def skip(self, seconds: float, *, was_met: bool) -> None:
        """A wait for something that came has done its work once the page has matched."""
        self.skipped_until = max(self.skipped_until, self._site.now()) + seconds
        if not was_met:
            self._timed_until = self.skipped_until

    def passed(self, comparison: Comparison) -> None:
        """The run goes on from this reading."""
        self._noise.adopt(comparison.noise)
        self._toasts, self._earlier = comparison.toasts, comparison.reading.page
        self.skipped_until = self._timed_until
        self._site.commit()

    async def until(
        self, is_done: Callable[[Reading], Awaitable[bool]], may_come: Callable[[], bool]
    ) -> Reading:
        """Reads until done, or until the page has no reason left to change.

        `may_come` says whether something is missing that an open socket or a poll could bring.
        """
        site, timeouts = self._site, self._site.timeouts
        began = site.now()
        start = renewed = hopeful = max(began, self.skipped_until)
        progress = 0
        while True:
            reading = await site.read()
            if await is_done(reading):
                return reading
            now = site.now()
            if reading.progress > progress:
                progress, renewed = reading.progress, max(renewed, now)
            if reading.is_loading or not reading.is_at_rest or (reading.is_pending and may_come()):
                hopeful = max(hopeful, now)
            deadline = min(renewed + timeouts.replay, start + timeouts.replay * _MOST_RENEWALS)
            if now > min(deadline, hopeful + timeouts.idle):
                return reading
            await site.sleep(min(_FIRST_POLL + (now - began) / 10, _LAST_POLL))

    async def match(
        self,
        checkpoint: Checkpoint,
        care: Care,
        retry: Callable[[], Awaitable[None]] | None = None,
    ) -> Comparison:
        """`retry` is called for each reading of a loaded page that differs."""
        site = self._site
        last: list[Comparison] = []
        short_until, firings = site.now() + _SHORT_TIMERS, 0

        def is_new(change: PageChange) -> bool:
            return change.id not in self._met

        async def has_timers_left(reading: Reading) -> bool:
            """What a timer does may not show yet: it may store a draft, or undo a "thank you"."""
            nonlocal firings
            due = reading.timers.difference(care.kept_timers)
            waits = care.short_timers and site.now() < short_until
            if waits and any(delay <= _SHORT_TIMER_MS for delay in due):
                return True
            if not due or firings == _MOST_FIRINGS:
                return False
            firings += 1
            await site.fire_timers(due)
            return True

        async def fires_long_timer(reading: Reading) -> bool:
            owed = Counter(care.fired_timers) - Counter(reading.fired)
            if due := reading.long_timers.intersection(owed):
                await site.fire_timers(due)
            return bool(due)

        async def is_done(reading: Reading) -> bool:
            found = self._compare(checkpoint, reading, checkpoint.findings)
            last[:] = [found]
            if any(map(is_new, found.changes)):
                if reading.is_at_rest and not reading.is_loading:
                    await fires_long_timer(reading)
                if retry and not reading.is_loading:
                    await retry()
                return False
            if reading.is_loading or await has_timers_left(reading):
                return False
            if await fires_long_timer(reading):
                return False
            last[:] = [found := await self._with_findings(checkpoint, found)]
            return not any(map(is_new, found.changes))

        def may_come() -> bool:
            return any(change.before and is_new(change) for change in last[0].changes)

        await self.until(is_done, may_come)
        (found,) = last
        if any(map(is_new, found.changes)):
            found = await self._with_findings(checkpoint, found)
            self._met.update(change.id for change in found.changes)
        elif found.reading.is_loading:
            site.stop_waiting()
        return found

    async def _with_findings(self, checkpoint: Checkpoint, found: Comparison) -> Comparison:
        findings = await self._site.findings()
        if findings == checkpoint.findings:
            return found
        return self._compare(checkpoint, found.reading, findings)

    def _compare(
        self, recorded: Checkpoint, reading: Reading, findings: Sequence[Effect]
    ) -> Comparison:
        """A toast that was recorded may still be on the page, and must have been."""
        noise, elements = self._noise.fork(), self._noise.mark(reading.page.elements)
        live = Checkpoint(
            replace(reading.page, elements=elements), (), reading.effects, tuple(findings)
        )
        live = self._checks.as_compared(live, recorded, noise)
        allowed = [*recorded.messages, *self._toasts]
        showing: dict[int, int] = {}
        if allowed:
            rows = diff_checkpoints(recorded, live, self._noise.fork(), None).page.rows
            extra = [row.new for row in rows if row.new and row.change]
            at = {id(element): position for position, element in enumerate(elements)}
            found = among_messages(extra, allowed, noise)
            showing = {number: at[id(extra[position])] for number, position in found.items()}
        positions = sorted(set(range(len(elements))) - set(showing.values()))
        page = replace(reading.page, elements=tuple(elements[at] for at in positions))
        live = replace(live, page=page, messages=self._messages(recorded, reading, showing, noise))
        diff = diff_checkpoints(recorded, live, noise, self._earlier)
        changes = [change for change in diff.changes if not noise.rules.ignores(change)]
        toasts = [allowed[number] for number in showing]
        return Comparison(reading, diff, noise, positions, toasts, changes)

    def _messages(
        self, recorded: Checkpoint, reading: Reading, showing: dict[int, int], noise: Noise
    ) -> tuple[Element, ...]:
        shown = [*(reading.page.elements[at] for at in showing.values()), *reading.vanished]
        met = among_messages(shown, recorded.messages, noise)
        found = [Element(shown[at].role, shown[at].name) for _, at in sorted(met.items())]
        # Only where one is missing is a doubtful toast taken for its successor.
        toasts = reading.timed_messages if len(met) == len(recorded.messages) else reading.messages
        known = among_messages(toasts, [*recorded.messages, *self._toasts], noise).values()
        return (*found, *(toast for at, toast in enumerate(toasts) if at not in known))
