"""Turns results and fingerprints into named changes, and tells the guards."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.facts import Change, Changed
from pytest_taskv3.loop.tools import Effects, Read, ToolResult

if TYPE_CHECKING:
    from pytest_taskv3.loop.context import LoopContext

HISTORY = 8
"""How many reads of one tool with the same arguments are remembered."""
BACK_TO_START = frozenset({Change.RELOADED, Change.RETURNED})
_ADVANCES = frozenset({Change.NAVIGATED, Change.NEW_DOWNLOAD, Change.NEW_CONTENT})


@dataclass(frozen=True)
class Fingerprints:
    """What the fingerprints say of a batch in which an action ran."""

    moved_before: bool
    """The page changed by itself since the batch before."""
    changed: bool | None
    """None if there is no reading."""


class Sensor:
    def __init__(self, run: LoopContext) -> None:
        self.advanced_at_step: int | None = None
        """The step count when the run last got somewhere new."""
        self.identity_before_call: str | None = None
        self._run = run
        self._reads: dict[tuple[str, str], deque[Read]] = {}
        self._kept: str | None = None
        self._comparison: Fingerprints | None = None

    async def announce(self, change: Change) -> None:
        if change in BACK_TO_START:
            self._reads.clear()
            self.advanced_at_step = None
        elif change in _ADVANCES:
            self.advanced_at_step = self._run.budget.steps
        if change is Change.RELOADED:
            self._kept = None
        await self._run.guards.tell(Changed(change))

    async def before_batch(self) -> None:
        batch = self._run.batch
        self._comparison = None
        if any(call.traits.action for call in batch.calls):
            batch.fingerprint_before = await self._run.page.fingerprint()
            if _differ(batch.fingerprint_before, self._kept):
                await self.announce(Change.RENDERED)

    async def before_call(self) -> None:
        self.identity_before_call = await self._run.page.identity()

    async def after_call(self, call: Call, result: ToolResult) -> None:
        for change in _changes(result.effects):
            await self.announce(change)
        if result.ok and call.traits.issues_marks:
            await self.announce(Change.MARKS_RENUMBERED)
        if read := read_of(call, result):
            earlier = self._reads.setdefault(call.key, deque(maxlen=HISTORY))
            if earlier and earlier[-1].digest != read.digest:
                known = any(old.content_digest == read.content_digest for old in earlier)
                await self.announce(Change.KNOWN_CONTENT if known else Change.NEW_CONTENT)
            earlier.append(read)

    async def same_document(self) -> bool:
        """Whether the document is known to be the one that the last call began on."""
        before, now = self.identity_before_call, await self._run.page.identity()
        if _differ(before, now):
            await self.announce(Change.RENDERED)
        return before is not None and before == now

    async def compare(self) -> Fingerprints | None:
        """Whether the batch just played changed the page. The page is read once, whoever asks."""
        batch = self._run.batch
        before = batch.fingerprint_before
        if self._comparison or before is None:
            return self._comparison
        if not any(call.traits.action for call, _ in batch.ran):
            return None
        moved_before = _differ(before, self._kept)
        self._kept = before
        changed: bool | None = None
        if any(_surely_changed(call, result) for call, result in batch.ran):
            changed = True
        elif (after := await self._run.page.fingerprint()) is not None:
            self._kept, changed = after, after != before
        self._comparison = Fingerprints(moved_before, changed)
        if changed:
            await self.announce(Change.RENDERED)
        return self._comparison


def read_of(call: Call, result: ToolResult) -> Read | None:
    """What a successful read saw. A tool that gives no digest is known by its text."""
    if not (result.ok and call.traits.read):
        return None
    return result.read or Read(result.text, result.text)


def _differ(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and one != other


def _changes(effects: Effects) -> Iterator[Change]:
    if effects.download:
        yield Change.NEW_DOWNLOAD if effects.download == "new" else Change.REPEAT_DOWNLOAD
    if effects.navigated:
        yield Change.RETURNED if effects.same_url or effects.revisit else Change.NAVIGATED
    if effects.url_moved:
        yield Change.URL_MOVED


def _surely_changed(call: Call, result: ToolResult) -> bool:
    effects = result.effects
    return (
        effects.navigated or effects.download == "new" or (result.ok and call.traits.changes_page)
    )
