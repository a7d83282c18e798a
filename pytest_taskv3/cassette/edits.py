"""How one list of lines differs from another, written with no line numbers.

    after LINE, before LINE, at end     move on, keeping what is passed
    - LINE                              removes it; `- ...` also removes all up to the next one
    ~ LINE                              replaces the line that has the same role and name
    + LINE                              adds it here

Each LINE is looked for from the place of the edit before it, so a change elsewhere on the page
leaves an edit as it is. `LINE #3` is the third such line from there.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

_HEAD = re.compile(r'url=|title=|[a-z-]+ "(?:[^"\\]|\\.)*"')
_NTH = re.compile(r"(.*) #([1-9]\d{0,6})")
_RANGE = "- ..."
_END = "at end"
_LONGEST_SPELLED_OUT = 3
_FURTHEST_GUESS = 500


class BadLine(ValueError):
    """A line of a block of text cannot be followed."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


def head(line: str) -> str:
    """What stays of a line when its state changes."""
    found = _HEAD.match(line)
    return found[0] if found else line


def matching(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The positions of the lines that stay, in order. A patience diff: difflib is quadratic."""
    pairs = []
    gaps = [(0, len(old), 0, len(new))]
    while gaps:
        i, old_end, j, new_end = gaps.pop()
        while i < old_end and j < new_end and old[i] == new[j]:
            pairs.append((i, j))
            i, j = i + 1, j + 1
        while i < old_end and j < new_end and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
            pairs.append((old_end, new_end))
        if i == old_end or j == new_end:
            continue
        ours, theirs = _numbered(old, i, old_end), _numbered(new, j, new_end)
        both = [key for key in ours if key in theirs]
        unique = [k for k in both if (k[0], 2) not in ours and (k[0], 2) not in theirs]
        if anchors := _longest_rising([(ours[key], theirs[key]) for key in unique or both]):
            pairs += anchors
            for a, b in [*anchors, (old_end, new_end)]:
                gaps.append((i, a, j, b))
                i, j = a + 1, b + 1
    return sorted(pairs)


def _numbered(lines: Sequence[str], start: int, end: int) -> dict[tuple[str, int], int]:
    seen: dict[str, int] = {}
    positions = {}
    for position in range(start, end):
        line = lines[position]
        seen[line] = seen.get(line, 0) + 1
        positions[line, seen[line]] = position
    return positions


def _longest_rising(pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    tops: list[int] = []
    piles = []
    for _, j in pairs:
        pile = bisect_left(tops, j)
        tops[pile : pile + 1] = [j]
        piles.append(pile)
    chain, wanted = [], len(tops) - 1
    for pair, pile in zip(reversed(pairs), reversed(piles), strict=True):
        if pile == wanted:
            chain.append(pair)
            wanted -= 1
    return chain[::-1]


def gaps(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, int, int]]:
    """Each stretch of `old` that gives way to a stretch of `new`, as starts and ends."""
    i = j = 0
    for a, b in [*matching(old, new), (len(old), len(new))]:
        if a > i or b > j:
            yield i, a, j, b
        i, j = a + 1, b + 1


def between(old: Sequence[str], new: Sequence[str], spread: Mapping[str, int]) -> list[str]:
    """`spread` counts the pages that hold a line. A rare one is the steadier anchor, since a
    site-wide change cannot touch it."""
    writer = _Writer(old, spread)
    for i, old_end, j, new_end in gaps(old, new):
        while i < old_end and j < new_end and head(old[i]) == head(new[j]):
            writer.replace(i, new[j])
            i, j = i + 1, j + 1
        if i < old_end:
            writer.remove(i, old_end)
        if j < new_end:
            writer.add(old_end, new[j:new_end])
    return writer.edits


class _Writer:
    def __init__(self, old: Sequence[str], spread: Mapping[str, int]) -> None:
        self._old = old
        self._spread = spread
        self._at = 0
        self.edits: list[str] = []

    def replace(self, position: int, line: str) -> None:
        start = head(line)
        if any(other.startswith(start) for other in self._old[self._at : position]):
            self.remove(position, position + 1)
            self.edits.append(f"+ {line}")
        else:
            self.edits.append(f"~ {line}")
            self._at = position + 1

    def remove(self, start: int, end: int) -> None:
        self._point("-", start)
        if end - start > _LONGEST_SPELLED_OUT:
            self.edits += [_RANGE, f"- {self._nth(end - 1)}"]
        else:
            self.edits += [f"- {line}" for line in self._old[start + 1 : end]]
        self._at = end

    def add(self, position: int, lines: Sequence[str]) -> None:
        if position == self._at:
            pass
        elif position == len(self._old):
            self.edits.append(_END)
        elif self._rank(position - 1) <= self._rank(position):
            self._point("after", position - 1)
        else:
            self._point("before", position)
        self._at = position
        self.edits += [f"+ {line}" for line in lines]

    def _rank(self, position: int) -> tuple[int, int]:
        """What a site shares stands at the top and the bottom of a page."""
        line = self._old[position]
        if line.startswith("title="):
            return 0, 0
        return self._spread.get(line, 0), abs(2 * position - len(self._old))

    def _point(self, verb: str, position: int) -> None:
        """Names a line, and a line before it where that tells it from its twins."""
        passed = self._old[self._at : position]
        if self._old[position] in passed:
            counts = Counter(passed)
            for index in reversed(range(len(passed))):
                if counts[passed[index]] == 1:
                    self.edits.append(f"after {passed[index]}")
                    self._at += index + 1
                if counts[passed[index]] == 1 or passed[index] == self._old[position]:
                    break
        self.edits.append(f"{verb} {self._nth(position)}")
        self._at = position + 1

    def _nth(self, position: int) -> str:
        line = self._old[position]
        twins = self._old[self._at : position].count(line)
        return f"{line} #{twins + 1}" if twins else line


def apply(old: Sequence[str], edits: Sequence[str], *, forgiving: bool = False) -> list[str]:
    """With `forgiving`, an edit whose line is gone takes the most similar one, or is left out.

    The page is then a guess, which a replay checks like any other and healing can put right.
    """
    new: list[str] = []
    at, removing = 0, False
    for index, edit in enumerate(edits):
        verb, _, line = edit.partition(" ")
        if verb == "+":
            new.append(line)
        elif edit == _RANGE:
            removing = True
        elif edit == _END:
            new += old[at:]
            at = len(old)
        elif verb in ("-", "~", "after", "before"):
            found = _find(old, at, verb, line)
            if found is None:
                if not forgiving:
                    raise BadLine(index, f"`{edit[:80]}` names a line that is not there.")
                close = get_close_matches(line, old[at : at + _FURTHEST_GUESS], n=1)
                if not close:
                    removing = False
                    continue
                found = old.index(close[0], at)
            if not removing:
                new += old[at : found + (verb == "after")]
            if verb == "~":
                new.append(line)
            at, removing = found + (verb != "before"), False
        else:
            raise BadLine(index, "an edit starts with +, -, ~, `after`, `before` or `at end`.")
    return [*new, *old[at:]]


def _find(lines: Sequence[str], start: int, verb: str, line: str) -> int | None:
    if verb == "~":
        wanted = head(line)
        return next((i for i in range(start, len(lines)) if lines[i].startswith(wanted)), None)
    nth = _NTH.fullmatch(line)
    try:
        for _ in range(int(nth[2]) if nth else 1):
            start = lines.index(nth[1] if nth else line, start) + 1
    except ValueError:
        return None
    return start - 1
