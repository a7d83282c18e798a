"""Waiting for the page to match a checkpoint. An action runs once; the page is read many times."""

from __future__ import annotations

import math
from collections.abc import Awaitable, Callable
from dataclasses import replace

from pytest_taskv3.checks.requests import one_by_one
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay.comparing import Comparer, Comparison
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.replay.styles import StyleJudge
from pytest_taskv3.replay.timers import Care, Timers
from pytest_taskv3.support.waiting import Activity, Look, Wait


class Waiter:
    def __init__(
        self, site: Site, comparer: Comparer, styles: StyleJudge, settings: ReplaySettings
    ) -> None:
        self._styles = styles
        self._site, self._comparer, self._met = site, comparer, settings.met
        self._expects_noise = settings.is_learning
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
        care: Care | None = None,
        is_likely_done: bool = False,
        requests: int = 0,
        distance: Callable[[], float] = lambda: math.inf,
    ) -> Reading:
        """Reads until done, or until the page has no reason left to change.

        `may_come` says whether something is missing that an open socket or a poll could bring.
        `requests` says how many the recording had, and `distance` how many changes are left.
        """
        site, timeouts = self._site, self._site.timeouts
        last: list[Reading] = []

        async def look() -> Look:
            asked = site.now()
            last[:] = [reading := await site.read(measures=is_likely_done and not last)]
            was_blocked = site.now() - asked - reading.cost > timeouts.slow_answer
            if await is_done(reading):
                return Look(True)
            activity = reading.activity
            is_warming = care and care.awaits_worker(reading)
            if was_blocked or is_warming or (activity is Activity.LISTENING and may_come()):
                activity = max(activity, Activity.WORKING)
            return Look(False, activity, reading.progress, reading, distance())

        await Wait(
            timeouts,
            site.sleep,
            timeouts.replay,
            idle=timeouts.idle,
            not_before=self.skipped_until,
            expected=requests,
            now=site.now,
        ).until(look)
        return last[0]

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
        self._styles.begin(checkpoint)

        def is_new(change: PageChange) -> bool:
            return change.id not in self._met

        def may_yet_go(change: PageChange) -> bool:
            """What another test lost for good may here be a dialog that has yet to open."""
            if is_new(change):
                return True
            lasted = site.now() - first_seen.setdefault(change.id, site.now())
            at_rest = site.timeouts.known_change_at_rest if change.before else 0
            patience = at_rest if last[0].reading.is_at_rest else site.timeouts.known_change
            return lasted < patience and change.id not in self._standing

        async def is_done(reading: Reading) -> bool:
            nonlocal compared
            if not (compared and reading.shows_the_same(compared.reading)):
                compared = self._comparer.compare(checkpoint, reading, checkpoint.findings)
            last[:] = [found := replace(compared, reading=reading)]
            if reading.is_loading:
                # The page needs its time to show the answer, however long that took to come.
                first_seen.clear()
                # It cannot match before then, and each reading would only slow it down.
                await site.await_answers()
                return False
            if [*filter(may_yet_go, found.changes)]:
                await timers.hurry(reading)
                if retry:
                    await retry()
                return False
            if care.awaits_worker(reading) or await timers.have_work_left(reading):
                return False
            last[:] = [found := await self._with_findings(checkpoint, found)]
            return not any(map(is_new, found.changes)) and await self._styles.has_settled(reading)

        def may_come() -> bool:
            missing = (change for change in last[0].changes if change.before and is_new(change))
            return any(not (self._expects_noise and change.is_in_numbers) for change in missing)

        requests = len(one_by_one(checkpoint.effects))
        await self.until(
            is_done,
            may_come,
            care=care,
            is_likely_done=follows_typing,
            requests=requests,
            distance=lambda: len(last[0].changes),
        )
        (found,) = last
        if any(map(is_new, found.changes)):
            found = await self._with_findings(checkpoint, found)
            self._met.update(change.id for change in found.changes)
        elif found.reading.is_loading:
            site.stop_waiting()
        edits = await self._styles.edits()
        diff = replace(found.diff, edits=[*found.diff.edits, *edits])
        return replace(found, diff=diff, changes=[*found.changes, *(e.change for e in edits)])

    async def _with_findings(self, checkpoint: Checkpoint, found: Comparison) -> Comparison:
        findings = await self._site.findings()
        if self._comparer.agrees(found, findings):
            return found
        return self._comparer.compare(checkpoint, found.reading, findings)
