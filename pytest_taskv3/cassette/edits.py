"""How one list of lines differs from another, written with no line numbers.

    after LINE, before LINE, at end     move on, keeping what is passed
    - LINE                              removes it
    - ... LINE                          removes all up to it, and it
    ~ LINE                              replaces the line that has the same role and name
    + LINE                              adds it here

Each LINE is looked for from the place of the edit before it, so a change elsewhere on the page
leaves an edit as it is. Its start is enough to find it, and `LINE #3` is the third such line. After
`~`, a value may start with `…` for all of its old self, and `...` stands for the remaining state.
"""

from __future__ import annotations

import copy
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import accumulate, islice

from pytest_taskv3.cassette import tables
from pytest_taskv3.cassette.shapes import BadLine
from pytest_taskv3.page.align import align

Gap = tuple[int, int, int, int]

_HEAD = re.compile(r'url=|title=|[a-z-]+ "(?:[^"\\]|\\.)*"')
_STATE = re.compile(r' [a-z_]+(?:=(?:"(?:[^"\\]|\\.)*"|[^ "]|(?<=[,:]) )+)?')
_NTH = re.compile(r"(.*) #([1-9]\d{0,6})")
_RANGE = "- ..."
_END = "at end"
_REST, _AS_IT_WAS = " ...", "=…"
_LONGEST_SPELLED_OUT = 2
_FURTHEST_GUESS = 500
_MANY_GAPS, _FEW_KEPT = 4, 3


def head(line: str) -> str:
    """What stays of a line when its state changes."""
    found = _HEAD.match(line)
    return found[0] if found else line


def gaps(old: Sequence[str], new: Sequence[str]) -> Iterator[Gap]:
    """Each stretch of `old` that gives way to a stretch of `new`, as starts and ends."""
    i = j = 0
    for a, b in [*align(old, new), (len(old), len(new))]:
        if a > i or b > j:
            yield i, a, j, b
        i, j = a + 1, b + 1


def between(old: Sequence[str], new: Sequence[str], spread: Mapping[str, int]) -> list[str]:
    """`spread` counts the pages that hold a line. A rare one is the steadier anchor, since a
    site-wide change cannot touch it."""
    writer = _Writer(old, spread)
    edits = []
    for cluster in _clusters(_joined(old, gaps(old, new))):
        afresh = copy.copy(writer)
        own = writer.write(cluster, new)
        if len(cluster) >= _MANY_GAPS:
            # A list that is filtered or redrawn reads better anew than woven into the old one.
            (i, _, j, _), (_, old_end, _, new_end) = cluster[0], cluster[-1]
            whole = afresh.write([(i, old_end, j, new_end)], new)
            if tables.size(tables.fold(whole)) < tables.size(tables.fold(own)):
                writer, own = afresh, whole
        edits += own
    return edits


def _clusters(found: Sequence[Gap]) -> list[list[Gap]]:
    """The gaps that have only a few kept lines between them."""
    clusters: list[list[Gap]] = []
    for gap in found:
        if clusters and gap[0] - clusters[-1][-1][1] <= _FEW_KEPT:
            clusters[-1].append(gap)
        else:
            clusters.append([gap])
    return clusters


def _joined(old: Sequence[str], found: Iterator[Gap]) -> list[Gap]:
    """Without the short, common lines that two unlike pages share by chance."""
    counts = Counter(old)
    joined: list[Gap] = []
    for gap in found:
        if joined:
            start, end, new_start, _ = joined[-1]
            kept = old[end : gap[0]]
            is_chance = sum(map(len, kept)) < 30 and all(counts[line] > 1 for line in kept)
            if is_chance and end - start > 1 and gap[1] - gap[0] > 1:
                joined[-1] = start, gap[1], new_start, gap[3]
                continue
        joined.append(gap)
    return joined


def _state(line: str) -> list[str]:
    """Each flag or `key=value` after the name, with the space before it."""
    pieces = _STATE.findall(line, len(head(line)))
    return pieces if head(line) + "".join(pieces) == line else []


def _shortened(old: str, new: str) -> str:
    was, state = _state(old), _state(new)
    same = 0
    while same < min(len(was), len(state) - 1) and was[-1 - same] == state[-1 - same]:
        same += 1
    rest = "".join(state[len(state) - same :])
    pieces = [*state[:-same], _REST] if len(rest) > 20 else state
    for position, piece in enumerate(pieces):
        key = piece.partition("=")[0]
        before = next((one for one in was if one.startswith(f'{key}="')), "")
        if key != " within" and len(before) > 20 and piece.startswith(before[:-1]):
            more = piece[len(before) - 1 :]
            pieces[position] = key + _AS_IT_WAS + ("" if piece == before else f'"{more}')
    short = head(new) + "".join(pieces)
    return short if len(short) < len(new) and _in_full(old, short) == new else new


def _in_full(old: str, new: str) -> str:
    if not new.endswith(_REST) and _AS_IT_WAS not in new:
        return new
    was = {piece.partition("=")[0]: piece for piece in _state(old)}
    pieces = _state(new.removesuffix(_REST))
    if not pieces:
        return new
    for position, piece in enumerate(pieces):
        key, _, value = piece.partition("=")
        if value.startswith("…"):
            pieces[position] = was.get(key, f'{key}=""')[:-1] + (value[2:] or '"')
    if new.endswith(_REST):
        given = {piece.partition("=")[0] for piece in pieces}
        keys = list(was)
        last = max((keys.index(key) for key in given if key in was), default=-1)
        pieces += [was[key] for key in keys[last + 1 :]]
    return head(new) + "".join(pieces)


def _names(start: str, line: str) -> bool:
    return line.startswith(start) and line[len(start) : len(start) + 1] in ("", " ")


class _Writer:
    def __init__(self, old: Sequence[str], spread: Mapping[str, int]) -> None:
        self._old = old
        self._spread = spread
        self._at = 0
        self.edits: list[str] = []

    def write(self, found: Sequence[Gap], new: Sequence[str]) -> list[str]:
        old, self.edits = self._old, []
        for i, old_end, j, new_end in found:
            while i < old_end and j < new_end and head(old[i]) == head(new[j]):
                if old[i] != new[j]:
                    self.replace(i, new[j])
                i, j = i + 1, j + 1
            if i < old_end:
                self.remove(i, old_end)
            if j < new_end:
                self.add(old_end, new[j:new_end])
        return self.edits

    def replace(self, position: int, line: str) -> None:
        start = head(line)
        if any(other.startswith(start) for other in self._old[self._at : position]):
            self.remove(position, position + 1)
            self.edits.append(f"+ {line}")
        else:
            self.edits.append(f"~ {_shortened(self._old[position], line)}")
            self._at = position + 1

    def remove(self, start: int, end: int) -> None:
        self._point("-", start)
        if end - start > _LONGEST_SPELLED_OUT:
            self.edits.append(f"{_RANGE} {self._nth(end - 1)}")
        elif end - start > 1:
            self._point("-", start + 1)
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
                    self.edits.append(f"after {self._nth(self._at + index)}")
                    self._at += index + 1
                if counts[passed[index]] == 1 or passed[index] == self._old[position]:
                    break
        self.edits.append(f"{verb} {self._nth(position)}")
        self._at = position + 1

    def _nth(self, position: int) -> str:
        """The shortest start of the line that finds it."""
        line, passed = self._old[position], self._old[self._at : position]
        for start in accumulate(_state(line), initial=head(line)):
            twins = sum(_names(start, other) for other in passed)
            if not twins and _names(start, line):
                return start
        twins = sum(_names(line, other) for other in passed)
        return f"{line} #{twins + 1}" if twins else line


def apply(old: Sequence[str], edits: Sequence[str], *, forgiving: bool = False) -> list[str]:
    """With `forgiving`, an edit whose line is gone takes the most similar one, or is left out.

    The page is then a guess, which a replay checks like any other and healing can put right.
    """
    new: list[str] = []
    at, removing = 0, False
    for index, edit in enumerate(edits):
        verb, _, line = edit.partition(" ")
        if edit.startswith(_RANGE + " "):
            removing, line = True, edit.removeprefix(_RANGE + " ")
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
                heads = list(map(head, old[at : at + _FURTHEST_GUESS]))
                close = get_close_matches(head(line), heads, n=1, cutoff=0.7)
                if not close:
                    removing = False
                    continue
                found = at + heads.index(close[0])
            if not removing:
                new += old[at : found + (verb == "after")]
            if verb == "~":
                new.append(_in_full(old[found], line))
            at, removing = found + (verb != "before"), False
        else:
            raise BadLine(index, "an edit starts with +, -, ~, `after`, `before` or `at end`.")
    return [*new, *old[at:]]


def _find(lines: Sequence[str], start: int, verb: str, line: str) -> int | None:
    if verb == "~":
        wanted = head(line)
        return next((i for i in range(start, len(lines)) if lines[i].startswith(wanted)), None)
    nth = _NTH.fullmatch(line)
    wanted = nth[1] if nth else line
    found = (i for i in range(start, len(lines)) if _names(wanted, lines[i]))
    return next(islice(found, int(nth[2]) - 1 if nth else 0, None), None)
