"""Sets a reading of the live page beside the checkpoint that it should match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.checks import Checks
from pytest_taskv3.replay.compare import CheckpointDiff, diff_checkpoints
from pytest_taskv3.replay.ports import Reading
from pytest_taskv3.replay.storing import among_messages
from pytest_taskv3.support.garbage import collector_paused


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


class Comparer:
    def __init__(self, noise: Noise, checks: Checks) -> None:
        self._noise, self._checks = noise, checks
        self._toasts: Sequence[Element] = ()
        self._earlier: PageState | None = None

    def passed(self, comparison: Comparison) -> None:
        self._noise.adopt(comparison.noise)
        self._toasts, self._earlier = comparison.toasts, comparison.reading.page

    @collector_paused()
    def compare(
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
