"""How a page differs from its recording."""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from pytest_taskv3.page.align import align
from pytest_taskv3.page.changes import NUMBERED, ChangeKind, Equality, PageChange
from pytest_taskv3.page.element import Element

_SMALL_GAP = 400
"""Up to this many pairs of lines between two that stayed, each pair is tried."""
_WILDCARD = re.compile(r"<<[a-z]+>>")
_ROWS = ("option", "treeitem", "row")
_ALIKE = 0.5
_COMPARED_FOR_LIKENESS = 120


IsMessage = Callable[[Element | None, Element | None], bool]
"""Says of a changed line, given as it was and as it is, whether it answers an action."""
IsOutcome = Callable[[ChangeKind, Element], bool]
"""Says of a line that is added or moved whether that is what an action did, or failed to do."""


class Row(NamedTuple):
    """A line of the two pages side by side. One that moved has a row at each of its places."""

    old: Element | None
    new: Element | None
    change: PageChange | None = None


@dataclass(frozen=True)
class PageDiff:
    old: Sequence[Element]
    new: Sequence[Element]
    rows: Sequence[Row]
    counterparts: dict[int, int]
    """Where each recorded element stands now, changed or not."""

    @property
    def changes(self) -> list[PageChange]:
        return list({id(row.change): row.change for row in self.rows if row.change}.values())


def diff(
    old: Sequence[Element],
    new: Sequence[Element],
    equality: Equality,
    where: str = "",
    is_message: IsMessage = lambda old, new: False,
    is_outcome: IsOutcome = lambda kind, line: False,
) -> PageDiff:
    # Most pages have not changed, and most of their lines hold no noise.
    if len(old) == len(new) and all(
        _is_unchanged(a, b, equality) for a, b in zip(old, new, strict=True)
    ):
        return PageDiff(old, new, list(map(Row, old, new)), {at: at for at in range(len(old))})
    return _Comparison(old, new, equality, where, is_message, is_outcome).result()


def _is_unchanged(old: Element, new: Element, equality: Equality) -> bool:
    """Even equal lines are given to `equality` if they hold noise, since it binds their names."""
    return (old == new and "<<" not in old.line) or same_element(old, new, equality)


def key_of(element: Element, equality: Equality) -> Hashable:
    name = equality.key(element.name, field_of(element))
    if not element.attributes:
        return element.role, name
    values = (
        (key, equality.key(value, key) if isinstance(value, str) else _shape(value, equality))
        for key, value in element.attributes.items()
    )
    return element.role, name, frozenset(values)


def _shape(value: Any, equality: Equality) -> Hashable:
    if isinstance(value, list):
        return tuple(equality.key(str(item), "options") for item in value)
    return str(value)


def field_of(element: Element) -> str:
    """Where an element's name stands, in the terms of `Equality`."""
    return element.role if element.role in ("url", "title") else ""


def _has_wildcard(element: Element) -> bool:
    return "<<" in element.name and bool(_WILDCARD.search(element.name))


def _unqualified(element: Element) -> Element:
    """Two buttons that each show an age are twins on one run, and not on the next."""
    return element.without("within")


def _keys_of(
    old: Sequence[Element], new: Sequence[Element], equality: Equality
) -> tuple[list[Hashable], list[Hashable]]:
    def family(element: Element) -> tuple[str, str]:
        return element.role, equality.key(element.name, field_of(element))

    loose = {family(element) for element in old if element.is_control and _has_wildcard(element)}
    # Where the order is free, only `within` says which twin is which.
    loose -= {family(element) for element in new if element.unordered}

    def key(element: Element) -> Hashable:
        return key_of(
            _unqualified(element) if loose and family(element) in loose else element, equality
        )

    return [*map(key, old)], [*map(key, new)]


def same_element(old: Element, new: Element, equality: Equality) -> bool:
    if old.within != new.within and _has_wildcard(old):
        old, new = _unqualified(old), _unqualified(new)
    return (
        old.role == new.role
        and old.attributes.keys() == new.attributes.keys()
        and equality.same(old.name, new.name, field_of(old))
        and all(same_data(v, new.attributes[k], equality, k) for k, v in old.attributes.items())
    )


def same_data(old: Any, new: Any, equality: Equality, field: str = "") -> bool:
    """For JSON data of any depth. `field` grows as `Equality` describes."""
    if isinstance(old, dict) and isinstance(new, dict):
        new = with_recorded_keys(old, new, equality)
        return old.keys() == new.keys() and all(
            same_data(item, new[key], equality, inner_field(field, key))
            for key, item in old.items()
        )
    if isinstance(old, list) and isinstance(new, list):
        inner = inner_field(field, "*") if ":" in field else field
        return len(old) == len(new) and all(
            same_data(a, b, equality, inner) for a, b in zip(old, new, strict=True)
        )
    if isinstance(old, dict | list) or isinstance(new, dict | list):
        return False
    return equality.same(old, new, field)


def with_recorded_keys(
    old: dict[str, Any], new: dict[str, Any], equality: Equality
) -> dict[str, Any]:
    """A key may hold an identifier too."""
    free = [key for key in old if key not in new]
    spelled = {}
    for key in new:
        fitting = (other for other in free if key not in old and equality.same(other, key, "key"))
        if recorded := next(fitting, None):
            free.remove(recorded)
        spelled[recorded or key] = new[key]
    return spelled


def inner_field(field: str, key: str) -> str:
    return f"{field}{key}" if not field or field.endswith(":") else f"{field}.{key}"


def likeness(one: str, other: str) -> float:
    one, other = one[:_COMPARED_FOR_LIKENESS].lower(), other[:_COMPARED_FOR_LIKENESS].lower()
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


class _Comparison:
    def __init__(
        self,
        old: Sequence[Element],
        new: Sequence[Element],
        equality: Equality,
        where: str,
        is_message: IsMessage,
        is_outcome: IsOutcome,
    ) -> None:
        self.old, self.new, self.equality = old, new, equality
        self.where, self.is_message, self.is_outcome = where, is_message, is_outcome
        # Numbers are quicker to hash than the keys that they stand for.
        numbers: dict[Hashable, int] = defaultdict(count().__next__)
        self.old_keys, self.new_keys = (
            [numbers[key] for key in keys] for keys in _keys_of(old, new, equality)
        )
        self.partner: dict[int, int] = {}
        self.taken: set[int] = set()
        self.kinds: dict[int, ChangeKind] = {}
        """For each recorded element that has a partner and is not as it was."""
        self.displaced: set[int] = set()

    def result(self) -> PageDiff:
        if self.old_keys != self.new_keys:
            self._set_apart_swapped_values()
        for i, j in align(self.old_keys, self.new_keys):
            self._pair(i, j)
        if len(self.partner) < len(self.old) and len(self.taken) < len(self.new):
            gaps = list(self._gaps())
            self._pair_displaced(self.old_keys.__getitem__, self.new_keys.__getitem__)
            for olds, news in gaps:
                self._pair_in_gap(olds, news)
            self._pair_displaced(lambda i: self.old[i].label, lambda j: self.new[j].label)
        return PageDiff(self.old, self.new, list(self._rows()), self.partner)

    def _set_apart_swapped_values(self) -> None:
        """Two values that trade rows are both still on the page, and both are wrong."""
        old_slots, new_slots = _slots(self.old_keys), _slots(self.new_keys)
        then, now = set(self.old_keys), set(self.new_keys)
        swapped = [
            (i, j)
            for slot, i in old_slots.items()
            if (j := new_slots.get(slot)) is not None
            and self.old_keys[i] != self.new_keys[j]
            and self.old_keys[i] in now
            and self.new_keys[j] in then
            and self.old[i].role == self.new[j].role
            and not (self.old[i].is_control and self.old[i - 1].is_control)
            and not self.new[j].unordered
        ]
        for i, j in swapped:
            self.old_keys[i] = self.new_keys[j] = -1 - i

    def _pair(self, i: int, j: int, *, displaced: bool = False) -> None:
        self.partner[i] = j
        self.taken.add(j)
        if displaced:
            self.displaced.add(i)
        old, new = self.old[i], self.new[j]
        if not _is_unchanged(old, new, self.equality):
            self.kinds[i] = self._kind(old, new)
        elif displaced and not new.unordered:
            self.kinds[i] = "moved"

    def _kind(self, old: Element, new: Element) -> ChangeKind:
        if self.equality.same(old.name, new.name, field_of(old)):
            return "added" if self._has_only_grown(old, new) else "state"
        return "renamed" if old.is_control and not field_of(old) else "text"

    def _has_only_grown(self, old: Element, new: Element) -> bool:
        """It has more options, or a qualifier because it now has a twin."""
        attributes = dict(new.attributes)
        if not old.within:
            attributes.pop("within", None)
        options, now = old.attributes.get("options"), attributes.get("options")
        if isinstance(options, list) and isinstance(now, list) and set(options) <= set(now):
            attributes["options"] = options
        return same_element(old, Element(new.role, new.name, attributes), self.equality)

    def _gaps(self) -> Iterator[tuple[range, range]]:
        a = b = 0
        for i, j in [*self.partner.items(), (len(self.old), len(self.new))]:
            if a < i and b < j:
                yield range(a, i), range(b, j)
            a, b = i + 1, j + 1

    def _pair_displaced(
        self, old_key: Callable[[int], Hashable], new_key: Callable[[int], Hashable]
    ) -> None:
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for j in range(len(self.new)):
            if j not in self.taken:
                free[new_key(j)].append(j)
        for i in range(len(self.old)):
            if i not in self.partner and (places := free.get(old_key(i))):
                self._pair(i, places.popleft(), displaced=True)

    def _pair_in_gap(self, old_range: range, new_range: range) -> None:
        olds = [i for i in old_range if i not in self.partner]
        news = [j for j in new_range if j not in self.taken]
        old_roles, new_roles = [self.old[i].role for i in olds], [self.new[j].role for j in news]
        if old_roles == new_roles:
            for i, j in zip(olds, news, strict=True):
                self._pair(i, j)
            return
        if len(olds) * len(news) > _SMALL_GAP:
            for a, b in align(old_roles, new_roles):
                self._pair(olds[a], news[b])
            return
        scores = [
            (self._score(i, j, old_roles.count(role) == new_roles.count(role) == 1), i, j)
            for i, role in zip(olds, old_roles, strict=True)
            for j in news
            if self.new[j].role == role
        ]
        chosen: list[tuple[int, int]] = []
        for score, i, j in sorted(scores, key=lambda entry: -entry[0]):
            if score >= _ALIKE and all((i - a) * (j - b) > 0 for a, b in chosen):
                chosen.append((i, j))
                self._pair(i, j)

    def _score(self, i: int, j: int, is_only_pair: bool) -> float:
        old, new = self.old[i], self.new[j]
        if same_element(old, new, self.equality):
            return 3
        score = likeness(old.name, new.name) + (old.within == new.within) / 100
        href = old.attributes.get("href")
        return score + _ALIKE * (is_only_pair or bool(href and href == new.attributes.get("href")))

    def _rows(self) -> Iterator[Row]:
        origins = {j: i for i, j in self.partner.items()}
        changes = [self._change_at(i) for i in range(len(self.old))]
        a = b = 0
        stayed = sorted(pair for pair in self.partner.items() if pair[0] not in self.displaced)
        for i, j in [*stayed, (len(self.old), len(self.new))]:
            yield from (Row(self.old[at], None, changes[at]) for at in range(a, i))
            for at, new in enumerate(self.new[b:j], b):
                change = changes[origins[at]] if at in origins else self._change("added", None, new)
                yield Row(None, new, change)
            if i < len(self.old):
                yield Row(self.old[i], self.new[j], changes[i])
            a, b = i + 1, j + 1

    def _change_at(self, i: int) -> PageChange | None:
        if i not in self.partner:
            return self._change("removed", self.old[i], None)
        if i not in self.kinds:
            return None
        return self._change(self.kinds[i], self.old[i], self.new[self.partner[i]])

    def _change(self, kind: ChangeKind, old: Element | None, new: Element | None) -> PageChange:
        is_message = kind != "moved" and self.is_message(old, new)
        is_content = kind == "added" and bool(old or (new and self._is_content(new)))
        is_content |= bool(new and kind in ("added", "moved") and self.is_outcome(kind, new))
        kind = "message" if is_message else kind
        return PageChange(kind, old, new, self.where, is_new_content=is_content)

    def _is_content(self, new: Element) -> bool:
        is_copy = any(self._traits[trait] > 1 for trait in _traits_of(new))
        return not new.is_control or new.role in _ROWS or is_copy

    @cached_property
    def _traits(self) -> Counter[tuple[str, ...]]:
        return Counter(trait for element in self.new for trait in _traits_of(element))


def _traits_of(element: Element) -> Iterator[tuple[str, ...]]:
    """What the rows of a list have in common: a name or an address, but for its numbers."""
    yield element.role, "name", NUMBERED.sub("#", element.name)
    href = str(element.attributes.get("href", ""))
    if (blanked := NUMBERED.sub("#", href)) != href:
        yield element.role, "href", blanked


def _slots(keys: Sequence[Hashable]) -> dict[Hashable, int]:
    """Each position by its two neighbours, where no other position has the same."""
    around = list(zip([None, *keys], [*keys[1:], None], strict=False))[: len(keys)]
    counts = Counter(around)
    return {slot: at for at, slot in enumerate(around) if counts[slot] == 1}
