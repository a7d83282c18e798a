"""A replay's place in its cassette, and its way from one checkpoint to the next."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.replay.amending import Edit
from pytest_taskv3.replay.comparing import Comparer, Comparison
from pytest_taskv3.replay.drift import Diverged
from pytest_taskv3.replay.naming import named_edits
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.replay.styles import StyleJudge
from pytest_taskv3.replay.timers import Care
from pytest_taskv3.replay.waiting import Waiter
from pytest_taskv3.support.garbage import collector_paused

Retry = Callable[[], Awaitable[None]]

_MAY_SUBMIT = ("click", "press_key", "press", "dblclick", "tap")
"""A model's tools and Playwright's methods. A debounce must not be left to run out after one."""


class Follower:
    def __init__(
        self,
        recorded: Cassette,
        site: Site,
        noise: Noise,
        settings: ReplaySettings,
        *,
        carries_on: bool,
    ) -> None:
        """Unless it `carries_on`, a page that differs from its checkpoint ends the replay."""
        self._steps, self._site, self._noise = recorded.steps, site, noise
        self._carries_on = carries_on
        self.styles = StyleJudge(site, noise.rules, settings)
        self.waiter = Waiter(site, Comparer(recorded, noise, site.checks), self.styles, settings)
        self.position = 0
        """That of the recorded step that comes next."""
        self.matched: Comparison | None = None
        """The page beside the next checkpoint. It holds until input is sent."""
        self.matched_at = 0
        """The position of that checkpoint's step."""
        self.has_filled = False
        """Whether the last action filled a field."""

    def forget(self) -> None:
        """The page may no longer be as it was last read."""
        self.matched = None
        self._site.hold(False)

    async def wait_for_next(self, retry: Retry | None = None) -> None:
        """Waits for the checkpoint that follows the call being played."""
        await self._wait_for(self._checkpoint_from(self.position + 1), retry)

    async def wait_for_coming(self) -> None:
        """Waits for the next checkpoint, between two calls."""
        await self._wait_for(self._checkpoint_from(self.position))

    async def pass_checkpoint(self) -> list[Edit]:
        """Waits for the checkpoint of the step that comes next, and gives how the page differs."""
        await self._wait_for(self.position)
        if not self.matched:
            return []
        self.waiter.passed(self.matched)
        return self.edits()

    @collector_paused()
    def edits(self) -> list[Edit]:
        """How the page that was last matched differs, leaving out what a rule ignores."""
        if not (self.matched and self.matched.changes):
            return []
        counted = {id(change) for change in self.matched.changes}
        edits = [edit for edit in self.matched.diff.edits if id(edit.change) in counted]
        # A rule knows a change by its lines, which may have names for noise in them.
        named = named_edits(edits, self._noise)
        self.matched.noise.adopt(self._noise)
        return [edit for edit in named if not self._noise.rules.ignores(edit.change)]

    def next_action_shows(self) -> bool:
        """Whether the call being played changed the page or had an effect when it was recorded."""
        places = (self._checkpoint_from(self.position), self._checkpoint_from(self.position + 1))
        before, after = (None if at is None else self._steps[at].checkpoint for at in places)
        if not (before and after):
            return False
        has_effect = any(effect.sent != "by chance" for effect in after.effects)
        return has_effect or bool(after.messages) or after.page != before.page

    def _checkpoint_from(self, start: int) -> int | None:
        positions = range(start, len(self._steps))
        return next((at for at in positions if self._steps[at].checkpoint), None)

    async def _wait_for(self, at: int | None, retry: Retry | None = None) -> None:
        checkpoint = None if at is None else self._steps[at].checkpoint
        if at is None or checkpoint is None or checkpoint.page is None:
            return
        if not self.matched:
            care, follows_typing = self._care(at), self.has_filled
            found = await self.waiter.match(checkpoint, care, retry, follows_typing=follows_typing)
            self.matched, self.matched_at = found, at
        self._noise.adopt(self.matched.noise)
        if self.matched.changes and not self._carries_on:
            raise Diverged("the page has changed.")
        self._site.hold()

    def _care(self, at: int) -> Care:
        step, following = self._steps[at], self._checkpoint_from(at + 1)
        after = self._steps[following].checkpoint if following else None
        may_submit = self.has_filled and step.result.name in _MAY_SUBMIT
        is_sent = step.result.kind == "end" or bool(after and after.effects) or may_submit
        notes = step.notes
        return Care(is_sent, notes.pending_timers, notes.fired_timers, notes.ready_workers)
