"""The numbers by which the model names controls."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pytest_taskv3.browser.capture import Capture, Node, without_numbers
from pytest_taskv3.browser.surroundings import Surroundings, surroundings_in

_MOST_DOCUMENTS = 8
_SIGNS_OF_A_REDRAW = 2
"""A redraw shows a sign or two of being another control, such as a new element and a new text."""


@dataclass
class _Meaning:
    """The control that a ref stands for, as the model was last shown it."""

    control: Node
    surroundings: Surroundings
    was_gone: bool = False
    """A result since then has found the page without it."""


class Refs:
    """A number is used up only by `keep`, and never comes to mean another control."""

    def __init__(self) -> None:
        self._documents: dict[str, dict[int, _Meaning]] = {}
        self._highest = 0

    def number(self, view: Capture, shown: Iterable[Node]) -> dict[Node, int]:
        """The refs that the controls in `shown` would get."""
        known = self.known(view)
        highest = self._highest
        numbers = {}
        for item in shown:
            if item not in known:
                highest += 1
            numbers[item] = known.get(item, highest)
        return numbers

    def keep(self, view: Capture, numbers: dict[Node, int]) -> None:
        meanings, surroundings = self._documents.pop(view.document, {}), surroundings_in(view)
        meanings.update({ref: _Meaning(item, surroundings[item]) for item, ref in numbers.items()})
        self._documents[view.document] = meanings
        if len(self._documents) > _MOST_DOCUMENTS:
            del self._documents[next(iter(self._documents))]
        self._highest = max([self._highest, *numbers.values()])

    def note_gone(self, view: Capture) -> None:
        """Remembers the controls that `view` lacks, as a later look-alike may be another one."""
        finder = ControlFinder(view)
        for meaning in self._documents.get(view.document, {}).values():
            meaning.was_gone = meaning.was_gone or not finder.find(meaning.control)

    def follow(self, before: Node, after: Node) -> None:
        """A control that was relabelled by an action on it is still the same control."""
        for meanings in self._documents.values():
            for meaning in meanings.values():
                if meaning.control.key == before.key and _same_row(meaning.control, after):
                    meaning.control, meaning.was_gone = after, False

    def was_issued(self, ref: int) -> bool:
        return 0 < ref <= self._highest

    def document_of(self, ref: int) -> str:
        return next((name for name, items in self._documents.items() if ref in items), "")

    def recall(self, ref: int) -> Node | None:
        meaning = self._documents.get(self.document_of(ref), {}).get(ref)
        return meaning.control if meaning else None

    def find(self, ref: int, view: Capture) -> Node | None:
        """The control of `view` that a ref stands for."""
        meaning = self._documents.get(view.document, {}).get(ref)
        return _Heirs(view).of(meaning) if meaning else None

    def known(self, view: Capture) -> dict[Node, int]:
        """The controls of `view` that have a ref already."""
        heirs, meanings = _Heirs(view), self._documents.get(view.document, {})
        found = [(heirs.of(meaning), meaning.control, ref) for ref, meaning in meanings.items()]
        # Of two refs that lead to one control, the one made for that very element wins.
        ranked = sorted((new.key == old.key, ref, new) for new, old, ref in found if new)
        return {new: ref for _, ref, new in ranked}


class _Heirs:
    """Tells a control that was drawn anew from another one that has its role and name."""

    def __init__(self, view: Capture) -> None:
        self._view, self._finder = view, ControlFinder(view)

    @cached_property
    def _surroundings(self) -> dict[Node, Surroundings]:
        return surroundings_in(self._view)

    def of(self, meaning: _Meaning) -> Node | None:
        old, was_gone = meaning.control, meaning.was_gone
        new = self._finder.find(old)
        # A twin has been found by its row, and an element that never left a page is itself.
        if not new or old.within or (new.key == old.key and not (was_gone or new.in_dialog)):
            return new
        then, now = meaning.surroundings, self._surroundings[new]
        signs = (
            was_gone,
            new.key != old.key,
            then.dialog != now.dialog or (was_gone and new.in_dialog),
            then.lead != now.lead if was_gone else then.has_lost_lead(now),
            then.has_other_peers(now),
        )
        return new if sum(signs) <= _SIGNS_OF_A_REDRAW else None


class ControlFinder:
    """Finds a control of an earlier view in a later one."""

    def __init__(self, view: Capture) -> None:
        self._view = view

    @cached_property
    def _named(self) -> dict[tuple[str, str], list[Node]]:
        named = defaultdict(list)
        for item in self._view.controls:
            named[item.role, item.steady_name].append(item)
        return named

    @cached_property
    def _shapes(self) -> Counter[tuple[str, str]]:
        return Counter(map(_shape, self._view.controls))

    def find(self, old: Node) -> Node | None:
        same = self._view.by_key.get(old.key)
        if same and self._still_is(old, same):
            return same
        if old.ordinal:
            return None
        twins = self._named.get((old.role, old.steady_name), [])
        matches = [item for item in twins if item.frame == old.frame and _same_row(old, item)]
        return matches[0] if len(matches) == 1 else None

    def _still_is(self, old: Node, new: Node) -> bool:
        """Lists reuse their elements for other rows, so the same element proves nothing."""
        if old.role != new.role or not _same_row(old, new):
            return False
        if old.name == new.name:
            return True
        # A counter in its name, as in "Cart (2)", or a blinking caret makes no other control of it.
        return _shape(old) == _shape(new) and self._shapes[_shape(new)] == 1


def _shape(item: Node) -> tuple[str, str]:
    name = without_numbers(item.name)
    return item.role, " ".join(re.findall(r"[\w#]+", name)) or name


def _same_row(old: Node, new: Node) -> bool:
    return not old.within or old.within == new.within or old.within in new.near
