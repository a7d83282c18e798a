"""A replay's way from checkpoint to checkpoint, and the changes that it meets."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from pytest_taskv3.cassette.model import END, Cassette
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import Exact, PageChange
from pytest_taskv3.page.state import Checkpoint, PageState
from pytest_taskv3.replay.checks import Checks
from pytest_taskv3.replay.compare import diff_checkpoints
from pytest_taskv3.replay.comparing import Comparer, Comparison
from pytest_taskv3.replay.drift import Diverged
from pytest_taskv3.replay.player import ReplaySettings
from pytest_taskv3.replay.policy import BEHAVIOUR, distinct
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.timers import Care
from pytest_taskv3.replay.values import lost_value
from pytest_taskv3.replay.waiting import Waiter
from pytest_taskv3.support.garbage import collector_paused


class Checkpoints:
    def __init__(
        self, recorded: Cassette, site: Site, noise: Noise, settings: ReplaySettings
    ) -> None:
        self._recorded, self._site, self._noise = recorded, site, noise
        self._events = recorded.events
        self._carries_on = settings.mode != "record"
        self._earlier: PageState | None = None
        self._changes: list[PageChange] = []
        self.waiter = Waiter(site, Comparer(noise, Checks(recorded, site.checks)), settings.met)
        self.position = 0
        """That of the recorded event that comes next."""
        self.matched: Comparison | None = None
        """The page beside the next checkpoint. It holds until input is sent."""
        self.has_filled = False

    @property
    def changes(self) -> list[PageChange]:
        return distinct(self._changes)

    def add(self, change: PageChange | None) -> None:
        self._changes += filter(None, [change])

    def forget(self) -> None:
        """The page may no longer be as it was last read."""
        self.matched = None
        self._site.hold(False)

    async def await_next(self, retry: Callable[[], Awaitable[None]] | None = None) -> None:
        """Waits for the checkpoint that follows the call being played."""
        await self._await(self._next(self.position + 1), retry)

    def next_action_shows(self) -> bool:
        """Whether the call being played changed the page or had an effect when it was recorded."""
        places = (self._next(self.position), self._next(self.position + 1))
        before, after = (None if at is None else self._events[at].checkpoint for at in places)
        if not (before and after):
            return False
        return bool(after.effects or after.messages) or after.page != before.page

    def _next(self, start: int) -> int | None:
        positions = range(start, len(self._events))
        return next((at for at in positions if self._events[at].checkpoint), None)

    async def _await(
        self, at: int | None, retry: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        checkpoint = None if at is None else self._events[at].checkpoint
        if at is None or checkpoint is None or checkpoint.page is None:
            return
        if not self.matched:
            self.matched = await self.waiter.match(
                checkpoint, self._care(at), retry, follows_typing=self.has_filled
            )
        self._noise.adopt(self.matched.noise)
        if self.matched.changes and not self._carries_on:
            raise Diverged("the page has changed.")
        self._site.hold()

    def _care(self, at: int) -> Care:
        event, following = self._events[at], self._next(at + 1)
        after = self._events[following].checkpoint if following else None
        may_submit = self.has_filled and event.name in ("click", "press_key")
        is_sent = event.kind == END or bool(after and after.effects) or may_submit
        notes = event.bookkeeping
        return Care(is_sent, notes.get("timers", ()), notes.get("fired", ()))

    async def reach(self, recorded: Checkpoint) -> tuple[Checkpoint, list[PageChange]]:
        """Returns the checkpoint as the site has it now, and the changes that are new there."""
        await self._await(self.position)
        if not self.matched:
            return recorded, []
        self.waiter.passed(self.matched)
        known = {change.id for change in self._changes}
        accepted, changes = self.list_changes()
        self._earlier = accepted.page
        return accepted, [change for change in changes if change.id not in known]

    @collector_paused()
    def list_changes(self) -> tuple[Checkpoint, list[PageChange]]:
        """Notes how the page that was last matched differs, leaving out what a rule ignores."""
        matched, noise = self.matched, self._noise
        assert matched
        recorded = matched.diff.old
        if not matched.changes:
            return recorded, []
        changed = matched.diff.merged(set(matched.changes).__contains__, noise.name)
        # A change has its id only once its noise has been named.
        named = diff_checkpoints(recorded, changed, Exact(), self._earlier)
        changes = [change for change in named.changes if not noise.rules.ignores(change)]
        self._changes += changes
        is_whole = len(changes) == len(named.changes)
        return changed if is_whole else named.merged(set(changes).__contains__), changes

    def check_values(self, changes: list[PageChange], turn: int, played: int) -> None:
        shown = [change for change in changes if change.kind not in ("moved", *BEHAVIOUR)]
        gone, added = [c.before for c in shown], [c.after for c in shown]
        swapped = sorted(set(filter(None, gone)) & set(added))
        if any(gone) and (
            problem := lost_value(self._recorded, turn, gone, added, swapped, played)
        ):
            raise Diverged(problem)
