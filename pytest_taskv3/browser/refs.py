"""The numbers by which the model names controls."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from pytest_taskv3.browser.capture import Capture, Node, without_numbers

_MOST_DOCUMENTS = 8


class Refs:
    """A number is used up only by `keep`, and never comes to mean another control."""

    def __init__(self) -> None:
        self._documents: dict[str, dict[int, Node]] = {}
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
        items = self._documents.pop(view.document, {})
        items.update({ref: item for item, ref in numbers.items()})
        self._documents[view.document] = items
        if len(self._documents) > _MOST_DOCUMENTS:
            del self._documents[next(iter(self._documents))]
        self._highest = max([self._highest, *numbers.values()])

    def follow(self, before: Node, after: Node) -> None:
        """A control that was relabelled by an action on it is still the same control."""
        for items in self._documents.values():
            for ref, item in items.items():
                if item.key == before.key and _same_row(item, after):
                    items[ref] = after

    def was_issued(self, ref: int) -> bool:
        return 0 < ref <= self._highest

    def document_of(self, ref: int) -> str:
        return next((name for name, items in self._documents.items() if ref in items), "")

    def recall(self, ref: int) -> Node | None:
        return self._documents.get(self.document_of(ref), {}).get(ref)

    def known(self, view: Capture) -> dict[Node, int]:
        """The controls of `view` that have a ref already."""
        if view.document not in self._documents:
            return {}
        finder = ControlFinder(view)
        found = [
            (finder.find(old), old, ref) for ref, old in self._documents[view.document].items()
        ]
        # Of two refs that lead to one control, the one made for that very element wins.
        ranked = sorted((new.key == old.key, ref, new) for new, old, ref in found if new)
        return {new: ref for _, ref, new in ranked}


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
        # A counter in its name, as in "Cart (2)", makes no other control of it.
        return _shape(old) == _shape(new) and self._shapes[_shape(new)] == 1


def _shape(item: Node) -> tuple[str, str]:
    return item.role, without_numbers(item.name)


def _same_row(old: Node, new: Node) -> bool:
    return not old.within or old.within == new.within or old.within in new.near
