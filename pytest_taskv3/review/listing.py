"""Each distinct change once, with its tests. Every place that lists changes uses this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.page.changes import PageChange, ShownChange
from pytest_taskv3.replay.explain import signed
from pytest_taskv3.replay.policy import POLICIES, distinct
from pytest_taskv3.support.text import count, one_line


@dataclass(frozen=True)
class Listed:
    change: ShownChange
    tests: Sequence[str]

    def as_data(self) -> dict[str, Any]:
        keys = ("id", "kind", "where", "before", "after")
        return {key: getattr(self.change, key) for key in keys} | {"tests": list(self.tests)}

    def lines(
        self, width: int | None = None, most_tests: int | None = None, noun: str = "test"
    ) -> Iterator[str]:
        change, tests = self.change, self.tests[:most_tests]
        where = f" on {change.where}" if change.where else ""
        yield one_line(
            f"{change.id} {change.kind}{where}, in {count(len(self.tests), noun)}", width
        )
        yield from (f"    {line}" for line in signed(change, width))
        more = f" and {len(self.tests) - len(tests)} more" if len(self.tests) > len(tests) else ""
        if tests:
            yield one_line(f"    {', '.join(tests)}{more}")


def listed(found: Iterable[tuple[str, PageChange | ShownChange]]) -> list[Listed]:
    """From tests and their changes. The gravest come first, however xdist dealt the tests."""
    pairs = sorted(((test, change.shown) for test, change in found), key=lambda pair: pair[0])
    tests: dict[str, dict[str, None]] = defaultdict(dict)
    for test, change in pairs:
        tests[change.id][test] = None
    changes = distinct(change for _, change in pairs)
    gravity = list(POLICIES).index
    changes.sort(key=lambda change: (-gravity(change.kind), -len(tests[change.id])))
    return [Listed(change, list(tests[change.id])) for change in changes]


def headline(changes: Sequence[Listed]) -> str:
    tests = {test for one in changes for test in one.tests}
    return f"{count(len(changes), 'change')} in {count(len(tests), 'test')}"
