"""Says which live element is which recorded one, though wrappers and content have come and gone."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from pytest_taskv3.page.align import align
from pytest_taskv3.page.styles import UNNAMED, Styles, children, declared


class Tree:
    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        self._words = [one.words for one in styles]

    def within(self, at: int) -> range:
        return range(at, at + self.styles[at].size + 1)

    def content(self, at: int) -> tuple[str, ...]:
        """All the words that it holds. A wrapper has the same as what it wraps."""
        return tuple(filter(None, self._words[at : at + self.styles[at].size + 1]))

    def children(self, at: int) -> list[int]:
        return [*children(self.styles, at)]

    def outline(self, elements: list[int]) -> list[object]:
        """All that tells them apart, but for their styles."""
        return [(self.content(at), self.styles[at].tag, self.styles[at].size) for at in elements]


Key = Callable[[Tree, int], Hashable]
_KEYS: tuple[Key, ...] = (
    lambda tree, at: (tree.content(at), tree.styles[at].style),
    lambda tree, at: (tree.content(at), tree.styles[at].tag),
    lambda tree, at: tree.content(at) or None,
    lambda tree, at: tree.styles[at].style,
)
"""From the best evidence to the weakest. None fits nothing."""


@dataclass
class Siblings:
    """The children of two elements that are the same one. Each list has the two sides."""

    pairs: list[tuple[int, int]] = field(default_factory=list)
    left: list[list[int]] = field(default_factory=list)
    """Those with no counterpart."""
    wrappers: list[list[int]] = field(default_factory=lambda: [[], []])
    """Those with no counterpart whose own children have some, and so count as siblings."""


def siblings(old: Tree, new: Tree, old_at: int, new_at: int) -> Siblings:
    trees = old, new
    sides = old.children(old_at), new.children(new_at)
    found = _paired_in_order(trees, sides)
    _pair(found, trees, _KEYS[0])
    if any(found.left) and old.outline(sides[0]) == new.outline(sides[1]):
        # One that has taken on a neighbour's style would otherwise seem to have moved.
        return Siblings([*zip(*sides, strict=True)], [[], []])
    for key in _KEYS:
        _pair(found, trees, key)
        while key is not _KEYS[-1] and all(found.left) and _unwrap(found, trees, key):
            _pair(found, trees, key)
    for then in [*found.left[0]]:
        if now := next((at for at in found.left[1] if _are_akin(old, new, then, at)), None):
            found.pairs.append((then, now))
            found.left[0].remove(then)
            found.left[1].remove(now)
    found.pairs = sorted(_inside_wrappers(found, trees, [*pair]) for pair in found.pairs)
    return found


def _paired_in_order(trees: tuple[Tree, Tree], sides: tuple[list[int], list[int]]) -> Siblings:
    """When one of several twins is gone, only their neighbours tell which."""
    old, new = ([_KEYS[0](trees[side], at) for at in sides[side]] for side in (0, 1))
    pairs = [(sides[0][then], sides[1][now]) for then, now in align(old, new)]
    left = [sorted({*sides[side]} - {pair[side] for pair in pairs}) for side in (0, 1)]
    return Siblings(pairs, left)


def _pair(found: Siblings, trees: tuple[Tree, Tree], key: Key) -> None:
    free: dict[Hashable, deque[int]] = defaultdict(deque)
    for at in found.left[1]:
        free[key(trees[1], at)].append(at)
    free.pop(None, None)
    rest = []
    for at in found.left[0]:
        if fitting := free.get(key(trees[0], at)):
            found.pairs.append((at, fitting.popleft()))
        else:
            rest.append(at)
    taken = {now for _, now in found.pairs}
    found.left = [rest, [at for at in found.left[1] if at not in taken]]


def _unwrap(found: Siblings, trees: tuple[Tree, Tree], key: Key) -> bool:
    """Puts its children in the place of an element that holds what the other side lacks."""

    def holds(tree: Tree, at: int, wanted: set[Hashable]) -> bool:
        inner = tree.children(at)
        is_direct = any(key(tree, child) in wanted for child in inner)
        return is_direct or (len(inner) == 1 and holds(tree, inner[0], wanted))

    for side, other in ((1, 0), (0, 1)):
        tree, left = trees[side], found.left[side]
        # What has no words is too much alike, unless all that is left is such.
        lacking = [at for at in found.left[other] if trees[other].content(at)] or found.left[other]
        wanted = {key(trees[other], at) for at in lacking} - {None}
        # One that is styled like an unpaired element more likely is that one, with more in it.
        twins = {trees[other].styles[at].style for at in lacking if key is not _KEYS[0]}
        for at in (at for at in left if tree.styles[at].style not in twins):
            has_words = bool(trees[other].content(lacking[0]))
            if has_words == bool(tree.content(at)) and holds(tree, at, wanted):
                place = left.index(at)
                left[place : place + 1] = tree.children(at)
                found.wrappers[side].append(at)
                return True
    return False


def _inside_wrappers(found: Siblings, trees: tuple[Tree, Tree], pair: list[int]) -> tuple[int, int]:
    """A restyled element has the same words and tag as a wrapper around it, which is less alike."""
    ours, theirs = (tree.styles[at] for tree, at in zip(trees, pair, strict=True))
    if ours.style != theirs.style and ours.size != theirs.size:
        side = int(theirs.size > ours.size)
        tree, other = trees[side], (theirs, ours)[side]

        def distance(at: int) -> int:
            return len(declared(tree.styles[at].style).items() ^ declared(other.style).items())

        nested = [pair[side]]
        while (
            len(inner := tree.children(nested[-1])) == 1
            and tree.styles[inner[0]].size >= other.size
        ):
            nested += inner
        best = min(
            (at for at in nested if tree.styles[at].tag == other.tag),
            key=distance,
            default=pair[side],
        )
        found.wrappers[side] += nested[: nested.index(best)]
        pair[side] = best
    return pair[0], pair[1]


def _are_akin(old: Tree, new: Tree, then: int, now: int) -> bool:
    """For two elements that differ both in their words and in their style."""
    if old.styles[then].tag != new.styles[now].tag:
        return False
    was, is_ = set(old.content(then)), set(new.content(now))
    return bool(was & is_ - {UNNAMED}) or (
        bool(was) == bool(is_) and old.styles[then].size == new.styles[now].size
    )
