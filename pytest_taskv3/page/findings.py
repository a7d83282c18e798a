"""Comparing the evidence that is not compared exactly: layout, charts and the sizes of files."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from pytest_taskv3.page.changes import Equality, PageChange
from pytest_taskv3.page.state import Effect

CHECKS = ("console", "sockets", "downloads", "charts", "layout")
FAULTS = {
    "covered": "{} is under another element",
    "overlap": "{} overlaps {}",
    "clipped": "{} is cut off by its container",
    "unreadable": "{} cannot be read against its background",
    "sideways": "the page scrolls sideways",
}
UNSURE = "unsure"
"""Marks a fault that may be passing, or the font's doing. It never fails a replay."""
WIDTHS = "widths"
"""The subject of the finding that has the regions' widths, in percent of the window."""
COUNTER = "<counter>"
"""Stands for a number that rises with each message. It equals any value."""

_QUOTED = re.compile(r'[a-z]+ "(?:[^"\\]|\\.)*"')
_MOST_LISTED = 3
_SQUEEZED = 0.5
"""Fonts differ in width by up to a third, and so do the regions that fit their text."""
_LEAST_SQUEEZE = 15
_CHART_TOLERANCE = 3
_SIZE_TOLERANCE = 0.25

Row = tuple[Effect | None, Effect | None, PageChange | None]
"""A recorded finding, the live one in its place, and the change if they differ."""


@dataclass(frozen=True, eq=False)
class Finding(Effect):
    """A live finding. Its box is for the report's screenshot, and is never stored."""

    box: Sequence[float] | None = field(default=None, repr=False)
    """x, y, width and height, in the pixels of the window."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and (self.kind, self.line) == (other.kind, other.line)


def faults_in(findings: Sequence[Effect]) -> list[Effect]:
    """The layout faults that a person would surely see."""
    return [fault for fault in _all_faults(findings) if not fault.fields.get(UNSURE)]


def paired_findings(
    recorded: Sequence[Effect], live: Sequence[Effect], equality: Equality, where: str = ""
) -> list[Row]:
    """Each recorded finding, and each live one that is a change: a new layout fault, regions that
    are squeezed or stretched, a chart with other proportions."""
    old_faults = _all_faults(recorded)
    return [
        *((fault, None, None) for fault in old_faults),
        *_new_faults(old_faults, _all_faults(live), equality, where),
        *_widths(recorded, live, equality, where),
        *_charts(recorded, live, equality, where),
    ]


def is_tolerated(recorded: object, live: object, field: str) -> bool:
    """For a message's number, and for a file's size, which moves with its dates and its fonts."""
    if field == "download:bytes" and isinstance(recorded, int) and isinstance(live, int):
        return abs(recorded - live) <= _SIZE_TOLERANCE * max(recorded, live)
    return field.startswith("socket:") and COUNTER in (recorded, live)


def _all_faults(findings: Sequence[Effect]) -> list[Effect]:
    return [found for found in findings if found.kind == "layout" and found.subject != WIDTHS]


def _new_faults(
    recorded: list[Effect], live: list[Effect], equality: Equality, where: str
) -> Iterator[Row]:
    """A fault is named by a text, which may be noise or differ with the font. So an old fault
    that is gone accounts for one new fault of its kind."""

    def kind(fault: Effect) -> str:
        return _QUOTED.sub("…", fault.subject)

    unmatched, new = list(recorded), defaultdict[str, list[Effect]](list)
    for fault in live:
        key = equality.key(fault.subject, "layout")
        twins = (old for old in unmatched if equality.key(old.subject, "layout") == key)
        if twin := next(twins, None):
            unmatched.remove(twin)
        elif not fault.fields.get(UNSURE):
            new[kind(fault)].append(fault)
    for name, faults in new.items():
        gone = sum(kind(old) == name for old in unmatched)
        for number, fault in enumerate(faults[gone:]):
            text = fault.subject if number < _MOST_LISTED else f"and more: {name}"
            yield None, fault, PageChange("layout", "", f"layout: {text}", where)


def _percents(text: object) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d+", str(text))]


def _widths(
    recorded: Sequence[Effect], live: Sequence[Effect], equality: Equality, where: str
) -> Iterator[Row]:
    old, new = (next((f for f in side if f.subject == WIDTHS), None) for side in (recorded, live))
    if old is None:
        return
    regions = defaultdict(list)
    for kind, now in new.fields.items() if new else ():
        how = _resizing(kind, _percents(old.fields.get(kind)), _percents(now))
        if how and not equality.same(old.fields[kind], now, f"layout:{kind}"):
            regions[how].append(kind)
    text = "; ".join(f"{how} the width: {', '.join(kinds)}" for how, kinds in regions.items())
    yield old, new, PageChange("layout", "", f"layout: {text}", where) if text else None


def _resizing(kind: str, before: list[int], after: list[int]) -> str | None:
    # Where regions came or went, there is no telling which is which, and a new one may be wider.
    are_the_same = len(before) == len(after) and kind != "text"
    if are_the_same:
        pairs = list(zip(before, after, strict=True))
    else:
        pairs = [(max(before), max(after))] if 0 < len(before) <= len(after) else []
    for was, now in pairs:
        if now < _SQUEEZED * was and was - now >= _LEAST_SQUEEZE:
            return "squeezed to under half"
        if was < _SQUEEZED * now and now - was >= _LEAST_SQUEEZE and are_the_same:
            return "stretched to over twice"
    return None


def _charts(
    recorded: Sequence[Effect], live: Sequence[Effect], equality: Equality, where: str
) -> Iterator[Row]:
    def same(old: Effect, new: Effect, series: str) -> bool:
        before, after = _percents(old.fields[series]), _percents(new.fields[series])
        is_close = len(before) == len(after) and all(
            abs(was - now) <= _CHART_TOLERANCE for was, now in zip(before, after, strict=True)
        )
        return is_close or equality.same(old.fields[series], new.fields[series], f"chart:{series}")

    def is_alike(old: Effect, new: Effect) -> bool:
        return old.fields.keys() == new.fields.keys() and all(same(old, new, s) for s in old.fields)

    old, new = ([found for found in side if found.kind == "chart"] for side in (recorded, live))
    if len(old) != len(new):
        for chart in list(old):
            if twin := next((other for other in new if is_alike(chart, other)), None):
                old.remove(chart)
                new.remove(twin)
                yield chart, twin, None
    for then, now in zip_longest(old, new):
        lines = (chart.line if chart else "" for chart in (then, now))
        is_same = then and now and is_alike(then, now)
        yield then, now, None if is_same else PageChange("state", next(lines), next(lines), where)
