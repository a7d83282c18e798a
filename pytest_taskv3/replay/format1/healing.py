"""Carrying recorded decisions over to a changed page, with no model."""

from __future__ import annotations

import copy
from collections import Counter
from dataclasses import replace

from pytest_taskv3.cassette.model import END, TASK, Cassette, Event
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.replay.drift import Remedy
from pytest_taskv3.replay.format1.aiming import Aim, Unhealable
from pytest_taskv3.replay.format1.comparison import Comparison, compare_lines, text_lines
from pytest_taskv3.replay.format1.templates import Bindings
from pytest_taskv3.replay.values import lost_value

__all__ = ["Healer", "Unhealable", "remedy_for"]

_MUST_HOLD = {
    "error": "the call fails in another way.",
    "status": "the status differs.",
    "requests": "the page sends other requests.",
    "failed_requests": "other requests fail.",
    "page_errors": "the page throws other errors.",
    "downloads": "the downloads differ.",
    "download": "the download differs.",
    "value": "the field holds another value.",
    "checked": "the control is in another state.",
}


class Healer:
    def __init__(self, bindings: Bindings, recorded: Cassette) -> None:
        self._bindings = bindings
        self._recorded = recorded
        self._aim = Aim()
        self.whole_page: list[str] = []
        self.last_pages: tuple[Event | None, Event | None] = (None, None)

    def _compare(self, expected: Event, seen: Event) -> Comparison:
        if expected.label != seen.label:
            raise Unhealable(f"it was `{expected.label}` and is now `{seen.label}`.")
        if seen.kind == TASK:
            raise Unhealable("the task changed, and only a model can take up a new one.")
        match = self._bindings.matcher(seen.facts)
        bound: dict[str, str] = {}
        for key, refusal in _MUST_HOLD.items():
            found = match(expected.facts.get(key), seen.facts.get(key))
            if found is None:
                raise Unhealable(refusal)
            bound |= found
        old, new = (text_lines(side.facts, skip=_MUST_HOLD) for side in (expected, seen))
        comparison = compare_lines(old, new, match)
        comparison.bound.update(bound)
        standing = self._untold(new) if seen.kind != END else set()
        comparison.gone = [
            line
            for line in comparison.gone
            if line in comparison.displaced or self._bindings.fill(line) not in standing
        ]
        return comparison

    def _untold(self, told: list[str]) -> set[str]:
        """What is on the page but not in a result: past a cap, or no longer new."""
        names = {line.name for text in self.whole_page if (line := parse_line(text))}
        return names | set(Counter(self.whole_page) - Counter(told))

    def is_harmless(self, expected: Event, seen: Event) -> bool:
        try:
            return not self._compare(expected, seen).gone
        except Unhealable:
            return False

    def carry_over(self, expected: Event, seen: Event, turn: int) -> list[str]:
        """Binds what still stands, and returns the text that changed, as lines of a diff."""
        comparison = self._compare(expected, seen)
        self._bindings.values = self._bindings.values | comparison.bound
        if not comparison.gone:
            # An alert is not one more thing on the page: it is how a site says that it broke.
            return [f"+ {line}" for line in comparison.added if line.startswith("alert ")]
        lines = comparison.gone, comparison.added, comparison.displaced
        if problem := lost_value(self._recorded, turn, *lines):
            raise Unhealable(problem)
        return [
            *(f"- {line}" for line in comparison.gone),
            *(f"+ {line}" for line in comparison.added),
        ]

    def pair_controls(self, expected: Event, seen: Event) -> None:
        if self._aim.pair(self._bindings.fill(expected.facts), seen.facts):
            self.last_pages = (expected, seen)

    def aim(self, reply: Reply) -> Reply:
        calls = [replace(call, args=self._aim.arguments(call.args)) for call in reply.calls]
        return replace(reply, calls=calls)


def remedy_for(
    bindings: Bindings, recorded: Cassette, turn: int, expected: Event | None, seen: Event | None
) -> Remedy:
    """The cheapest way to take up a difference, as far as can be told at this point."""
    if not expected or not seen:
        return "record"
    try:
        changed = Healer(copy.copy(bindings), recorded).carry_over(expected, seen, turn)
    except Unhealable:
        return "record"
    if not changed:
        return "heal"
    gone = (parse_line(line[2:]) for line in changed if line.startswith("-"))
    is_text = all(line is None or line.role in ("text", "heading") for line in gone)
    return "record or accept" if is_text else "record"
