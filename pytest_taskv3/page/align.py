"""Lining up two sequences in near-linear time, by the patience method.

difflib takes cubic time on a long list of cards that all share a line.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Sequence

Pair = tuple[int, int]
_DEEPEST = 12


def align(old: Sequence[Hashable], new: Sequence[Hashable], depth: int = 0) -> list[Pair]:
    """The positions of equal items, rising on both sides."""
    shortest, head, tail = min(len(old), len(new)), 0, 0
    while head < shortest and old[head] == new[head]:
        head += 1
    while tail < shortest - head and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    pairs = [(at, at) for at in range(head)]
    old_end, new_end = len(old) - tail, len(new) - tail
    anchors = _anchors(old[head:old_end], new[head:new_end])
    a = b = head
    for i, j in [*((i + head, j + head) for i, j in anchors), (old_end, new_end)]:
        if (
            anchors
            and a < i
            and b < j
            and depth < _DEEPEST
            and not {*old[a:i]}.isdisjoint(new[b:j])
        ):
            pairs += [(a + x, b + y) for x, y in align(old[a:i], new[b:j], depth + 1)]
        pairs.append((i, j))
        a, b = i + 1, j + 1
    return pairs[:-1] + [(old_end + at, new_end + at) for at in range(tail)]


def _anchors(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """Items that each side has once are the surest. Without any, twins pair off in order."""
    places: dict[Hashable, deque[int]] = defaultdict(deque)
    for at, item in enumerate(new):
        places[item].append(at)
    counts = Counter(old)
    pairs = [
        (at, places[item][0])
        for at, item in enumerate(old)
        if counts[item] == 1 and len(places[item]) == 1
    ]
    pairs = pairs or [(at, places[item].popleft()) for at, item in enumerate(old) if places[item]]
    return _longest_rising(pairs)


def _longest_rising(pairs: list[Pair]) -> list[Pair]:
    tops: list[int] = []
    ends: list[int] = []
    before: list[int] = []
    for at, (_, value) in enumerate(pairs):
        pile = bisect_left(tops, value)
        before.append(ends[pile - 1] if pile else -1)
        tops[pile : pile + 1], ends[pile : pile + 1] = [value], [at]
    chain, at = [], ends[-1] if ends else -1
    while at >= 0:
        chain.append(pairs[at])
        at = before[at]
    return chain[::-1]
