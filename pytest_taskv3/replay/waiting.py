"""Waiting for the page to match a checkpoint. An action runs once; the page is read many times."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.checks import Checks
from pytest_taskv3.replay.compare import CheckpointDiff, diff_checkpoints
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.storing import among_messages
from pytest_taskv3.replay.timers import Care, Timers
from pytest_taskv3.support.garbage import collector_paused

_MOST_RENEWALS = 3
_PATIENCE, _PATIENCE_AT_REST = 2, 0.1
"""A change that has been met before must last so many idle times. A page at rest that only
shows more than its recording is not waited for, as nothing is left to come."""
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
    repeats: Sequence[Effect]
    """The requests that stored nothing new and that the recording lacks. They are no change."""


class Waiter:
    def __init__(self, site: Site, noise: Noise, met: set[str], checks: Checks) -> None:
        self._site, self._noise, self._met, self._checks = site, noise, met, checks
        self._toasts: Sequence[Element] = ()
        self._earlier: PageState | None = None
        self._standing: set[str] = set()
        """The changes at the last checkpoint."""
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
        self._standing = {change.id for change in comparison.changes}
        self.skipped_until = self._timed_until
        self._site.commit(comparison.repeats)

    async def until(
        self,
        is_done: Callable[[Reading], Awaitable[bool]],
        may_come: Callable[[], bool],
        *,
        is_likely_done: bool = False,
    ) -> Reading:
        """Reads until done, or until the page has no reason left to change.

        `may_come` says whether something is missing that an open socket or a poll could bring.
        """
        site, timeouts = self._site, self._site.timeouts
        began = site.now()
        start = renewed = hopeful = loaded = max(began, self.skipped_until)
        progress, earlier, changed = 0, None, began
        while True:
            asked = site.now()
            reading = await site.read(measures=is_likely_done and earlier is None)
            # A page that was slow to answer was at work, as when it runs a large script.
            is_busy = reading.is_loading or site.now() - asked - reading.cost > timeouts.idle / 2
            if await is_done(reading):
                return reading
            now = site.now()
            if reading.progress > progress:
                progress, renewed = reading.progress, max(renewed, now)
            if is_busy or not reading.is_at_rest or (reading.is_pending and may_come()):
                hopeful = max(hopeful, now)
            # A request that starts just before the deadline has its own time to be answered.
            if reading.is_loading:
                since = max(renewed, loaded)
            else:
                since, loaded = renewed, now
            deadline = min(since + timeouts.replay, start + timeouts.replay * _MOST_RENEWALS)
            if now > min(deadline, hopeful + timeouts.idle):
                return reading
            # One change is often followed by the next, so only a still page is read less often.
            if reading != earlier:
                earlier, changed = reading, now
            pause = _FIRST_POLL + (now - changed) / 10 + (now - began) / 100
            await site.sleep(min(pause, _LAST_POLL))

    async def match(
        self,
        checkpoint: Checkpoint,
        care: Care,
        retry: Callable[[], Awaitable[None]] | None = None,
        *,
        follows_typing: bool = False,
    ) -> Comparison:
        """`retry` is called for each reading of a loaded page that differs."""
        site = self._site
        last: list[Comparison] = []
        compared: Comparison | None = None
        timers = Timers(site, care)
        first_seen: dict[str, float] = {}

        def is_new(change: PageChange) -> bool:
            return change.id not in self._met

        def may_yet_go(change: PageChange) -> bool:
            """What another test lost for good may here be a dialog that has yet to open."""
            if is_new(change):
                return True
            lasted = site.now() - first_seen.setdefault(change.id, site.now())
            at_rest = _PATIENCE_AT_REST if change.before else 0
            patience = at_rest if last[0].reading.is_at_rest else _PATIENCE
            return lasted < patience * site.timeouts.idle and change.id not in self._standing

        async def is_done(reading: Reading) -> bool:
            nonlocal compared
            if not (compared and reading.shows_the_same(compared.reading)):
                compared = self._compare(checkpoint, reading, checkpoint.findings)
            last[:] = [found := replace(compared, reading=reading)]
            if reading.is_loading:
                # The page needs its time to show the answer, however long that took to come.
                first_seen.clear()
                return False
            if [*filter(may_yet_go, found.changes)]:
                await timers.hurry(reading)
                if retry:
                    await retry()
                return False
            if await timers.have_work_left(reading):
                return False
            last[:] = [found := await self._with_findings(checkpoint, found)]
            return not any(map(is_new, found.changes))

        def may_come() -> bool:
            return any(change.before and is_new(change) for change in last[0].changes)

        await self.until(is_done, may_come, is_likely_done=follows_typing)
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

    @collector_paused()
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
        repeats = [r.new for r in diff.effects if r.new and not r.old and r.new in reading.repeats]
        diff = replace(diff, effects=[r for r in diff.effects if r.old or r.new not in repeats])
        changes = [change for change in diff.changes if not noise.rules.ignores(change)]
        toasts = [allowed[number] for number in showing]
        return Comparison(reading, diff, noise, positions, toasts, changes, repeats)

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
