"""Calls of `console.error`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pytest_taskv3.checks.check import Check, Difference, Terms
from pytest_taskv3.page.state import Effect


class ConsoleErrors(Check):
    kind = name = "console"
    change_kind = "error"
    section = "Console errors"

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """When a script logs often depends on timing, so an error counts only if it is nowhere."""
        if terms.recorded_anywhere is None:
            yield from super().compare(recorded, live, terms)
            return
        known = [effect for effect in terms.recorded_anywhere if effect.kind == self.kind]
        for new in live:
            if not any(self.has_same_subject(old, new, terms.equality) for old in known):
                yield None, new

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        return sorted(effect.subject for effect in effects)
