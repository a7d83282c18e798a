"""How the styles of a page differ from the recorded ones, grouped by the edit behind them."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pytest_taskv3.page.style_match import Siblings, Tree, siblings
from pytest_taskv3.page.styles import (
    ANY,
    INHERITED,
    MARKS,
    UNSET,
    Patch,
    Styled,
    Styles,
    Values,
    declared,
    inherited,
)

PRESENCE = "element"
"""The property that tells of an element which has come or gone."""
SKETCH = re.compile(r"sketch\(([A-Za-z0-9+/]+)\)")
DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
"""A sketch has one of these for the red, the green and the blue of each of its cells."""
_SKETCH_TOLERANCE = 6
_FONT_TOLERANCE = 0.4
_LENGTH = re.compile(r"(-?[\d.]+)px")
_ROOM = ("margin", "padding", "width", "height", "min-width", "min-height", "flex")
_ATTRIBUTES = {"colspan", "rowspan", "start", "rows"}
"""They are stored as if they were properties, and no rule can put them back."""
_HASHED = re.compile(r"[\w-]*\d[\w-]*")

Differences = dict[str, tuple[str, str]]
Patches = defaultdict[int, dict[str, str]]


@dataclass(eq=False)
class Restyling:
    """The elements with one tag whose own style differs in the same way."""

    tag: str
    differences: Differences
    places: list[int] = field(default_factory=list)
    """Their positions on the live page, or for one that is gone that of its parent."""
    words: str = ""
    """Those of the first that holds any."""
    needs_proof: bool = True
    """False if what was there cannot be put back, and its loss is plain to see."""
    patch: Patches = field(default_factory=lambda: defaultdict(dict))
    """What accepting it does to the recorded styles, with all that follows from it."""
    put_back: defaultdict[tuple[int, str], dict[str, str]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """The recorded values, by the position of a live element and one of its pseudo-elements."""


class _Source(NamedTuple):
    """An ancestor's difference in an inherited property. With no owner, it does not count."""

    was: str
    now: str
    owner: Restyling | None


def look_alike(old: Styles, new: Styles) -> bool:
    """The usual case, which needs no matching."""
    return len(old) == len(new) and all(
        a.size == b.size and (a.style == b.style or _styles_agree(a.style, b.style))
        for a, b in zip(old, new, strict=True)
    )


@lru_cache(maxsize=4096)
def _styles_agree(old: str, new: str) -> bool:
    then, now = declared(old), declared(new)
    return not _differences(then, now)


def _differences(then: Values, now: Values) -> Differences:
    pairs = ((name, then.get(name, UNSET), now.get(name, UNSET)) for name in sorted({*then, *now}))
    return {name: (a, b) for name, a, b in pairs if a != b and not _agree(name, a, b)}


def _agree(name: str, was: str, now: str) -> bool:
    if ANY in (was, now):
        return True
    if "~" in (was[0], now[0]):
        return _is_scaled(was.lstrip("~"), now.lstrip("~"), 1, _FONT_TOLERANCE)
    if name == "font-family":
        # A build may give a web font a new name.
        return _HASHED.sub("", was) == _HASHED.sub("", now)
    cells = ("".join(SKETCH.findall(value)) for value in (was, now))
    return SKETCH.sub("#", was) == SKETCH.sub("#", now) and all(
        abs(DIGITS.index(a) - DIGITS.index(b)) <= _SKETCH_TOLERANCE
        for a, b in zip(*cells, strict=False)
    )


def _is_scaled(was: str, now: str, factor: float, tolerance: float = 0.01) -> bool:
    """Whether each length is what it was, or that times the factor."""
    lengths = ([*map(float, _LENGTH.findall(value))] for value in (was, now))
    return _LENGTH.sub("#", was) == _LENGTH.sub("#", now) and all(
        a == b or math.isclose(a * factor, b, rel_tol=tolerance)
        for a, b in zip(*lengths, strict=True)
    )


def _follows(name: str, was: str, now: str, of: str, source: _Source) -> bool:
    """Whether it is inherited, is the text's colour, or is given in `em`."""
    if name == of and (was, now) == source[:2]:
        return True
    if of == "color":
        return was.replace(source.was, source.now) == now
    sizes = [float(size) for value in source[:2] for size in _LENGTH.findall(value)]
    if of == "font-size" and len(sizes) == 2 and sizes[0]:
        return _is_scaled(was.lstrip("~"), now.lstrip("~"), sizes[1] / sizes[0])
    return (name, of) == ("web-font", "font-family")


class StyleDiff:
    def __init__(self, old: Styles, new: Styles, states: str = "hfHF") -> None:
        """An element is left out if only one side has one of the marks in `states`."""
        self._old, self._new, self._states = Tree(old), Tree(new), set(states)
        self._given = inherited(old), inherited(new)
        self._found: dict[object, Restyling] = {}
        self._pairs: list[tuple[int, int]] = []
        self._steady: defaultdict[str, set[int]] = defaultdict(set)
        """The recorded elements within one that has the pointer or the focus on both sides."""
        self.has_same_elements = True
        if old and new:
            self._compare(0, 0, {}, set(), ())
        self.restylings = [*self._found.values()]

    def left_out(self) -> Patch:
        """Leaves out of the new styles what was left out of the old ones."""
        patch = {}
        for then, now in self._pairs:
            one = self._old.styles[then]
            values = {name: value for name, value in declared(one.style).items() if value == ANY}
            patch[now] = values | {MARKS: "v" * ("v" in one.marks)}
        return patch

    def _restyling(self, tag: str, differences: Differences, at: int) -> Restyling:
        key = (tag, *differences.items())
        found = self._found.setdefault(key, Restyling(tag, differences))
        found.places.append(at)
        return found

    def _compare(
        self,
        then: int,
        now: int,
        sources: Mapping[str, _Source],
        usual: set[object],
        path: tuple[str, ...],
    ) -> None:
        """`usual` has the styles, by path, that other rows had in a list whose rows have moved."""
        old, new = self._old.styles[then], self._new.styles[now]
        self._pairs.append((then, now))
        if self._is_in_another_state(then, now):
            return
        path = (*path, new.tag)
        if sources or old.style != new.style or self._given[0][then] != self._given[1][now]:
            counts = "v" not in old.marks + new.marks and (path, new.style) not in usual
            sources = self._compare_own(then, now, sources, counts=counts)
        if not (old.size or new.size):
            return
        found = siblings(self._old, self._new, then, now)
        self.has_same_elements &= not any([*found.left, *found.wrappers])
        is_same_content = self._old.content(then) == self._new.content(now)
        order = [at for was, at in found.pairs if self._old.content(was)]
        lost, gained = (
            [at for at in left if tree.content(at)]
            for tree, left in zip((self._old, self._new), found.left, strict=True)
        )
        has_moved = order != sorted(order) or bool((lost or gained) and not is_same_content)
        if not has_moved and not {"l", "v"} & {*old.marks, *new.marks}:
            self._compare_elements(then, now, found)
        for was, at in found.pairs:
            if has_moved:
                self._compare(was, at, sources, self._styles_beside(then, was), ())
            else:
                self._compare(was, at, sources, usual, path)

    def _is_in_another_state(self, then: int, now: int) -> bool:
        """Where the pointer or the focus has stayed, only the rule for it can have changed."""
        old, new = set(self._old.styles[then].marks), set(self._new.styles[now].marks)
        for state in old & new & {"h", "f"}:
            self._steady[state.upper()].update(self._old.within(then))
        return any(then not in self._steady[state] for state in (old ^ new) & self._states)

    def _styles_beside(self, parent: int, child: int) -> set[object]:
        """Stripes and a last row's border pass to another row when one comes or goes."""
        tree, found = self._old, set[object]()
        tag = tree.styles[child].tag
        rows = [at for at in tree.children(parent) if at != child and tree.styles[at].tag == tag]
        todo: list[tuple[int, tuple[str, ...]]] = [(at, (tag,)) for at in (*rows[:3], *rows[-2:])]
        for at, path in todo:
            found.add((path, tree.styles[at].style))
            todo += ((inner, (*path, tree.styles[inner].tag)) for inner in tree.children(at))
        return found

    def _compare_own(
        self, then: int, now: int, sources: Mapping[str, _Source], *, counts: bool
    ) -> Mapping[str, _Source]:
        """Gives the sources for its descendants."""
        old, new = declared(self._old.styles[then].style), declared(self._new.styles[now].style)
        was, is_ = {**self._given[0][then], **old}, {**self._given[1][now], **new}
        differences = _differences(was, is_)
        owners: dict[str, Restyling | None] = {}
        for name, values in differences.items():
            for of in (of for of in sources if _follows(name, *values, of, sources[of])):
                owners[name] = sources[of].owner
        own = {name: values for name, values in differences.items() if name not in owners}
        told = {
            name: values
            for name, values in own.items()
            if not any(
                _follows(name, *values, of, _Source(*own[of], None)) for of in {*own} - {name}
            )
        }
        mine = self._restyling(self._new.styles[now].tag, told, now) if told and counts else None
        owners |= dict.fromkeys(own, mine)
        if mine:
            mine.words = mine.words or "".join(self._old.content(then)[:1])
            # A picture or a font that the page no longer has cannot be shown again.
            has_ink = "i" in self._old.styles[then].marks + self._new.styles[now].marks
            has_picture = "picture" in told or any(SKETCH.search(v) for v, _ in told.values())
            has_font = "web-font" in told and bool(self._old.content(then))
            mine.needs_proof &= not ((has_ink and has_picture) or has_font or {*told} & _ATTRIBUTES)
        # A value that has stayed must not follow its ancestor's, when that is put back or accepted.
        owners = {name: source.owner for name, source in sources.items()} | owners
        for name, owner in owners.items():
            if owner and (name in old or name in new or name in own):
                owner.patch[then][name] = ANY if was.get(name) == ANY else is_.get(name, UNSET)
                owner.put_back[now, ""][name] = was.get(name, UNSET)
        handed_down = {name: _Source(*own[name], mine) for name in own if name in INHERITED}
        return {**sources, **handed_down}

    def _compare_elements(self, then: int, now: int, found: Siblings) -> None:
        """Tells of what has come or gone where the words have stayed."""
        for side, tree in enumerate((self._old, self._new)):
            for at in (*found.left[side], *found.wrappers[side]):
                one, is_wrapper = tree.styles[at], at in found.wrappers[side] or tree.content(at)
                own = declared(one.style)
                inside = [tree.styles[inner] for inner in ([at] if is_wrapper else tree.within(at))]
                ink = next((inner for inner in inside if "i" in inner.marks), None)
                is_pseudo, around = one.tag.startswith("::"), self._new.styles[now].tag
                sets_type = bool(one.words and INHERITED & {*own})
                if ({*one.marks} & self._states and not is_wrapper) or (is_pseudo and one.words):
                    continue
                tag = f"{(ink or one).tag} in {around}"
                spacer = None if is_wrapper else next(filter(_takes_room, inside), None)
                if side and (ink or is_wrapper or spacer):
                    restyling = self._restyling(tag, {PRESENCE: ("not there", "there")}, at)
                    plain = dict.fromkeys(INHERITED & {*own} if one.words else (), "inherit")
                    display = "contents" if is_wrapper else "none"
                    restyling.put_back[at, ""] |= {**plain, "display": display}
                elif not side and (ink or is_pseudo or sets_type):
                    restyling = self._restyling(tag, {PRESENCE: ("there", "gone")}, now)
                    restyling.put_back[now, one.tag] |= own if is_pseudo else {}
                    restyling.needs_proof &= is_pseudo and not _is_lost_with_ink(own, ink)
                elif not side and spacer:
                    # A pseudo-element of its parent shows whether it took up any room.
                    restyling = self._restyling(tag, {PRESENCE: ("there", "gone")}, now)
                    stand_in = "::after" if at == tree.children(then)[-1] else "::before"
                    restyling.put_back[now, stand_in] |= {**declared(spacer.style), "content": "''"}
                else:
                    continue
                restyling.words = restyling.words or "".join(self._old.content(then)[:1])
                restyling.patch[then][MARKS] = "l"


def _takes_room(one: Styled) -> bool:
    """Whether it may push its neighbours aside, though it draws nothing."""
    own = declared(one.style)
    if own.get("position") in ("absolute", "fixed") or own.get("display") == "none":
        return False
    return any(own.get(name, ANY) not in (ANY, "0px") for name in _ROOM)


def _is_lost_with_ink(values: Values, ink: object) -> bool:
    return bool(ink) and any(value == ANY or SKETCH.search(value) for value in values.values())
