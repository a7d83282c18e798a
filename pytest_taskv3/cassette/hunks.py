"""How one list of lines differs from another, as in a diff but with no line numbers.

    @@
    - button "Order"
    + status "Thank you"
    @@
      heading "Your orders"
    + link "Order 7"

The `-` lines and the unchanged lines of a hunk stand together in just one place of the old list,
which is how it is found. So a change elsewhere on the page leaves the hunk as it is.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from pytest_taskv3.cassette.lines import BadLine
from pytest_taskv3.page.align import align

START = "@@"
_KEPT, _GONE, _NEW = "  ", "- ", "+ "
_MISFIT = (
    "this change does not fit the page before it, as can happen when two branches change "
    "neighbouring lines. Take the file whole from either branch, run the test, and accept what "
    "it lists."
)


class _Finder:
    """Finds stretches of lines in a list."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._positions: dict[str, list[int]] = defaultdict(list)
        for at, line in enumerate(lines):
            self._positions[line].append(at)

    def only_place_of(self, stretch: Sequence[str]) -> int | None:
        """None if it stands nowhere, or in several places."""
        if not stretch:
            return None
        rarest = min(range(len(stretch)), key=lambda at: len(self._positions[stretch[at]]))
        starts = (at - rarest for at in self._positions[stretch[rarest]] if at >= rarest)
        places = (at for at in starts if self._lines[at : at + len(stretch)] == stretch)
        found = list(islice(places, 2))
        return found[0] if len(found) == 1 else None


def between(old: list[str], new: list[str], spread: Mapping[str, int]) -> list[str]:
    """`spread` counts the pages that hold a line. A rare line is the steadier one to place a hunk
    by, since a change to the whole site's menu or footer cannot touch it."""
    finder = _Finder(old)
    added = {}
    gone: set[int] = set()
    stretches: list[range] = []
    for removed, lines in _gaps(old, new):
        added[removed.stop] = lines
        gone.update(removed)
        stretch = _with_context(removed, old, finder, spread)
        while stretches and stretch.start < stretches[-1].stop:
            last = stretches.pop()
            stretch = range(min(last.start, stretch.start), max(last.stop, stretch.stop))
        stretches.append(stretch)
    written = []
    for stretch in stretches:
        written.append(START)
        for at in [*stretch, stretch.stop]:
            # What is added between two hunks that touch belongs to the first.
            written += [_NEW + line for line in added.pop(at, ())]
            if at in stretch:
                written.append((_GONE if at in gone else _KEPT) + old[at])
    return written


def _gaps(old: list[str], new: list[str]) -> Iterator[tuple[range, list[str]]]:
    """Each stretch of `old` that gives way, with the lines that take its place."""
    i = j = 0
    for a, b in [*align(old, new), (len(old), len(new))]:
        if a > i or b > j:
            yield range(i, a), new[j:b]
        i, j = a + 1, b + 1


def _with_context(gap: range, old: list[str], finder: _Finder, spread: Mapping[str, int]) -> range:
    """A short stretch around the gap that stands in `old` only once. The whole list is one."""

    def widened(above: int, below: int) -> range:
        return range(max(gap.start - above, 0), min(gap.stop + below, len(old)))

    def commonness(stretch: range) -> int:
        return sum(spread.get(old[at], 0) for at in stretch)

    candidates, reach = [gap], 1
    while True:
        for stretch in sorted(candidates, key=commonness):
            if finder.only_place_of(old[stretch.start : stretch.stop]) is not None:
                return stretch
        candidates = [widened(0, reach), widened(reach, 0), widened(reach, reach)]
        reach *= 2


def applied(old: list[str], written: Sequence[str]) -> list[str]:
    """Raises `BadLine` if a hunk does not fit. Nothing is guessed."""
    finder = _Finder(old)
    starts = [at for at, line in enumerate(written) if line == START]
    new: list[str] = []
    done = 0
    for start, end in zip(starts, [*starts[1:], len(written)], strict=True):
        hunk = [(line[:2], line[2:]) for line in written[start + 1 : end]]
        for at, (sign, _) in enumerate(hunk, start + 1):
            if sign not in (_KEPT, _GONE, _NEW):
                raise BadLine(at, "a line of a hunk starts with `+ `, `- ` or two spaces.")
        stretch = [line for sign, line in hunk if sign != _NEW]
        place = finder.only_place_of(stretch)
        if place is None or place < done:
            raise BadLine(start, _MISFIT)
        new += [*old[done:place], *(line for sign, line in hunk if sign != _GONE)]
        done = place + len(stretch)
    return new + old[done:]
