"""Finding a recorded control on the page as it is now. Refusing is better than guessing."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pytest_taskv3.page.changes import Equality
from pytest_taskv3.page.diff import PageDiff, Row, likeness
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Locator

_ORDINAL = re.compile(r"(^| )#\d+$")
_CLEAR_MARGIN = 0.25
_ALIKE = 0.6


@dataclass(frozen=True)
class Match:
    position: int
    evidence: Literal["label", "markup", "place"] = "label"
    """What says that it is the recorded control. The last two mean that it was renamed."""


class NoMatch(Exception):
    """Its message says why."""


def position_of(locator: Locator, recorded: Sequence[Element]) -> int | None:
    return next((at for at, e in enumerate(recorded) if e.label == locator.label), None)


def match_by_label(locator: Locator, live: Sequence[Element], equality: Equality) -> Match:
    """For a page that has no recording to be compared with."""
    found = [
        at
        for at in _namesakes(locator, live, equality)
        if equality.same(locator.within or "", live[at].within or "", "within")
    ]
    if len(found) != 1:
        raise _refusal(locator, len(found))
    return Match(found[0])


def match(locator: Locator, page: PageDiff, equality: Equality) -> Match:
    at = position_of(locator, page.old)
    if at is None:
        return match_by_label(locator, page.new, equality)
    partner = page.counterparts.get(at)
    if partner is not None and not any(row.change for row in page.rows):
        return Match(partner)
    twins = [i for i, e in enumerate(page.old) if (e.role, e.name) == (locator.role, locator.name)]
    namesakes = _namesakes(locator, page.new, equality)
    found = _among_namesakes(locator, at, twins, namesakes, page, equality)
    if found is not None:
        return Match(found)
    if len(namesakes) < len(twins) and (renamed := _renamed(locator, at, page, equality)):
        return renamed
    raise _refusal(locator, len(namesakes) if len(namesakes) >= len(twins) else 0)


def _refusal(locator: Locator, candidates: int) -> NoMatch:
    if candidates > 1:
        return NoMatch(f"{locator.label} is ambiguous: {candidates} controls fit it.")
    return NoMatch(f"{locator.label} is gone.")


def _namesakes(locator: Locator, live: Sequence[Element], equality: Equality) -> list[int]:
    return [
        at
        for at, element in enumerate(live)
        if element.role == locator.role and equality.same(locator.name, element.name)
    ]


def _among_namesakes(
    locator: Locator,
    at: int,
    twins: list[int],
    namesakes: list[int],
    page: PageDiff,
    equality: Equality,
) -> int | None:
    live = page.new
    # Markup that names another control outweighs a label, unless nothing else has changed.
    fitting = [
        j
        for j in namesakes
        if not _contradicts(locator, page.old[at], live[j], equality)
        or (_stands_as_before(at, j, page) and _leads_as_before(page.old[at], live[j], equality))
    ]
    if locator.within and not _ORDINAL.search(locator.within):
        labelled = [
            j for j in fitting if equality.same(locator.within, live[j].within or "", "within")
        ]
        if len(labelled) == 1:
            return labelled[0]
    if len(twins) == len(namesakes) == len(fitting) == 1:
        return None if _may_have_taken_the_name(locator, fitting[0], page) else fitting[0]
    test_id = locator.hints.get("test_id")
    marked = [j for j in fitting if test_id and live[j].hints.get("test_id") == test_id]
    if len(marked) == 1 and len(namesakes) > 1:
        return marked[0]
    if locator.within and not _ORDINAL.search(locator.within):
        # Its row may be qualified in another way now, or not at all, but must still be there.
        row = [i for i, element in enumerate(page.old) if element.name == locator.within]
        nearest = min(row, key=lambda i: abs(i - at), default=None)
        if nearest is None or not _is_unchanged(nearest, page):
            return None
        beside = [j for j in fitting if j - page.counterparts[nearest] == at - nearest]
        return beside[0] if beside else None
    if len(twins) > 1 and len(twins) != len(namesakes):
        return None
    placed = [j for j in fitting if _stands_as_before(at, j, page)]
    return placed[0] if len(placed) == 1 else None


def _may_have_taken_the_name(locator: Locator, now: int, page: PageDiff) -> bool:
    """A caption names whatever stands next to it, so a new field can take it from an old one.

    The sign is that another control has lost that name, while one of this role is new beside it.
    """
    changed = [row for row in page.rows if row.change and row.new]
    has_lost_it = any(
        row.old and row.new and row.old.name == locator.name != row.new.name for row in changed
    )
    beside = page.new[max(now - 1, 0) : now + 2]
    return has_lost_it and any(
        not row.old and row.new in beside and row.new and row.new.role == locator.role
        for row in changed
    )


def _markup(hints: Mapping[str, str], element: Element) -> dict[str, str]:
    href = element.attributes.get("href")
    return {**hints, "href": href} if href else dict(hints)


def _contradicts(locator: Locator, old: Element, new: Element, equality: Equality) -> bool:
    then, now = _markup(locator.hints, old), _markup(new.hints, new)
    return any(not equality.same(then[key], now[key], key) for key in then.keys() & now.keys())


def _leads_as_before(old: Element, new: Element, equality: Equality) -> bool:
    """A link that leads elsewhere may be that of another record, which has taken the row."""
    then, now = (element.attributes.get("href") for element in (old, new))
    return equality.same(then, now, "href")


def _is_unchanged(at: int, page: PageDiff) -> bool:
    partner = page.counterparts.get(at)
    return partner is not None and page.old[at].name == page.new[partner].name


def _stands_as_before(at: int, now: int, page: PageDiff) -> bool:
    """Whether it has the same neighbours on both sides."""

    def has_same_neighbour(step: int) -> bool:
        if not 0 <= at + step < len(page.old):
            return not 0 <= now + step < len(page.new)
        return page.counterparts.get(at + step) == now + step

    return has_same_neighbour(-1) and has_same_neighbour(+1)


def _renamed(locator: Locator, at: int, page: PageDiff, equality: Equality) -> Match | None:
    """Only a control with a name that is new to the page can be the old one renamed."""
    old, partner = page.old[at], page.counterparts.get(at)
    recorded = {(element.role, equality.key(element.name)) for element in page.old}
    newcomers = [
        j
        for j, element in enumerate(page.new)
        if element.role == old.role
        and (element.role, equality.key(element.name)) not in recorded
        and ("href" in element.attributes) == ("href" in old.attributes)
        and not _contradicts(locator, old, element, equality)
        and (not old.within or element.within == old.within or j == partner)
    ]
    by_markup = [j for j in newcomers if _shares_markup(locator, old, j, page.new)]
    ranked = sorted(((likeness(old.name, page.new[j].name), j) for j in by_markup), reverse=True)
    if ranked and (len(ranked) == 1 or ranked[0][0] - ranked[1][0] >= _CLEAR_MARGIN):
        found = ranked[0][1]
        # Each row of a list may have the same markup, so it must also be the same row.
        if not old.within or found == partner:
            return Match(found, "markup")
    if partner is None or partner not in newcomers or not _is_same_row(at, page):
        return None
    has_same_form = ("form" in locator.hints) == ("form" in page.new[partner].hints)
    is_alone = _is_alone_in_its_place(old, page.rows) and _stands_as_before(at, partner, page)
    stands_out = _stands_out(at, partner, newcomers, page)
    return Match(partner, "place") if has_same_form and (is_alone or stands_out) else None


def _stands_out(at: int, now: int, newcomers: Sequence[int], page: PageDiff) -> bool:
    """It shares its place with one new control, and only it has kept much of the old name."""
    name, rivals = page.old[at].name, [j for j in newcomers if abs(j - now) == 1]
    if len(rivals) != 1:
        return False
    first, last = sorted([now, *rivals])
    around = page.counterparts.get(at - 1, -1), page.counterparts.get(at + 1, len(page.new))
    own, other = (likeness(name, page.new[j].name) for j in (now, *rivals))
    return around == (first - 1, last + 1) and own >= _ALIKE and own - other >= _CLEAR_MARGIN


def _shares_markup(locator: Locator, old: Element, j: int, live: Sequence[Element]) -> bool:
    """A test id or a name that other controls have too, as in a list, says nothing of which."""
    href = old.attributes.get("href")
    return bool(href and not href.startswith(("#", "javascript:"))) or any(
        [at for at, element in enumerate(live) if element.hints.get(key) == value] == [j]
        for key, value in locator.hints.items()
        if key in ("test_id", "name")
    )


def _is_same_row(at: int, page: PageDiff) -> bool:
    """In a list, a control whose neighbours changed with it belongs to another record."""
    beside = [i for i in (at - 1, at + 1) if 0 <= i < len(page.old)]
    changed = [i for i in beside if not _is_unchanged(i, page)]
    old = page.old[at]
    is_one_of_many = any(
        other is not old and other.role == old.role and has_same_verb(old.name, other.name)
        for other in page.old
    )
    return not changed or not (is_one_of_many or any(page.old[i].is_control for i in changed))


def has_same_verb(one: str, other: str) -> bool:
    """A control's first word most often says what it does."""
    return one.lower().split()[:1] == other.lower().split()[:1]


def _is_alone_in_its_place(old: Element, rows: Sequence[Row]) -> bool:
    """Whether no other control of its role changed right beside it."""
    at = next(at for at, row in enumerate(rows) if row.old is old)
    for step in (-1, +1):
        near = at + step
        while 0 <= near < len(rows) and rows[near].change:
            if old.role in {side.role for side in (rows[near].old, rows[near].new) if side}:
                return False
            near += step
    return True
