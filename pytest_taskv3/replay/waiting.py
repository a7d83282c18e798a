"""Waiting for the page to match a checkpoint. An action runs once; the page is read many times."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace

from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay.comparing import Comparer, Comparison
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.timers import Care, Timers

_MOST_RENEWALS = 3
_PATIENCE, _PATIENCE_AT_REST = 2, 0.1
"""A change that has been met before must last so many idle times. A page at rest that only
shows more than its recording is not waited for, as nothing is left to come."""
_FIRST_POLL, _LAST_POLL = 0.004, 0.1


class Waiter:
    def __init__(self, site: Site, comparer: Comparer, met: set[str]) -> None:
        self._site, self._comparer, self._met = site, comparer, met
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
        self._comparer.passed(comparison)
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
                compared = self._comparer.compare(checkpoint, reading, checkpoint.findings)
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
        return self._comparer.compare(checkpoint, found.reading, findings)
