"""Turns what differs between replays of one test into the narrowest rules that cover it.

The recording is never consulted. What differs from it in the same way on every replay is equal
in all the samples here, so it cannot become a rule.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from pytest_taskv3.noise.naming import is_number
from pytest_taskv3.noise.rulesfile import NearLine, PatternRule, Region, Rule
from pytest_taskv3.noise.samples import Line, LinedUp, line_up
from pytest_taskv3.noise.spans import NAME
from pytest_taskv3.noise.variation import Variation, literal, variations
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.support.text import one_line

_FARTHEST_ANCHOR = 30
_MOST_EXCEPTIONS = 30
_SHOWN = 70
_RESET = "Start each test from the same data, with a fixture that resets the database"


@dataclass
class Lesson:
    rules: list[Rule] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    varies: bool = False
    wants_more: bool = False
    """An order or a choice of words has few values, so more replays make a better rule."""


@dataclass(frozen=True)
class _Found:
    variation: Variation
    page: LinedUp
    at: int


def learn(replays: Sequence[Sequence[Checkpoint]], restarted: bool = False) -> Lesson:
    """`replays` holds the checkpoints of each replay. One that broke off has fewer.

    `restarted` says that they were all equal until the site was started anew for the last.
    """
    pages, others = [], []
    for moment in zip(*replays, strict=False):
        if all(checkpoint.page for checkpoint in moment):
            pages.append(line_up([_lines(checkpoint) for checkpoint in moment]))
        for part in ("messages", "effects", "findings"):
            others.append(line_up([[*map(Line.of, getattr(c, part))] for c in moment]))
    return _Learner(pages, others, restarted).lesson


def _lines(checkpoint: Checkpoint) -> list[Line]:
    page = checkpoint.page
    assert page
    heads = [Element("url", page.url), Element("title", page.title)]
    # Rules are placed among the page's own elements, which these two are not.
    return [*(replace(Line.of(head), label="") for head in heads), *map(Line.of, page.elements)]


class _Learner:
    def __init__(
        self, pages: Sequence[LinedUp], others: Sequence[LinedUp], restarted: bool
    ) -> None:
        self._restarted = restarted
        self.lesson = Lesson()
        self._pages = pages
        self._texts: set[tuple[str, str]] = set()
        """Every text of the first replay, with its field."""
        found = [each for page in (*pages, *others) for each in self._compare(page)]
        self._varying: dict[tuple[str, str], set[tuple[int, int]]] = defaultdict(set)
        for variation in (each.variation for each in found):
            self._varying[variation.texts[0], variation.field].add(variation.ranges[0])
        self._tangled = _tangled(each.variation for each in found)
        # A value with words beside it may have a rule that also covers it where it has none.
        for each in sorted(found, key=lambda each: not each.variation.has_neighbours):
            self._cover(each)
        for page in pages:
            self._free_order(page)

    def _warn(self, text: str) -> None:
        if text not in self.lesson.warnings:
            self.lesson.warnings.append(text)

    def _add(self, rule: Rule) -> None:
        if rule not in self.lesson.rules:
            self.lesson.rules.append(rule)

    def _compare(self, page: LinedUp) -> Iterator[_Found]:
        self._report_strays(page.strays)
        for line in page.samples[0]:
            self._texts.update((str(value), field) for field, value in line.leaves)
        for at, lines in page.rows.items():
            if page.is_steady(at):
                continue
            self.lesson.varies = True
            for column in zip(*(line.leaves for line in lines), strict=True):
                field, values = column[0][0], [value for _, value in column]
                if all(isinstance(v, str) for v in values) or all(map(is_number, values)):
                    for variation in variations([str(value) for value in values], field):
                        yield _Found(variation, page, at)
                elif len(set(map(repr, values))) > 1 and not NAME.search(str(values)):
                    self._refuse(lines[0].text, f"its `{field}` is {_listed(map(repr, values))}")

    def _report_strays(self, strays: Sequence[Sequence[Line]]) -> None:
        if not any(strays):
            return
        self.lesson.varies = True
        counts = [len(lines) for lines in strays]
        example = _shown(next(lines for lines in reversed(strays) if lines)[-1].text)
        if self._restarted:
            self._warn_of_leftovers(example)
        elif len(counts) >= 3 and counts[0] < counts[1] < counts[2]:
            self._warn(f"State leaks between tests: lines such as {example} pile up. {_RESET}.")
        else:
            self._warn(
                f"Not learned: {example} is there in only some replays. If that is as it should "
                "be, leave its region or request out with `ignore`."
            )

    def _warn_of_leftovers(self, shown: str) -> None:
        self._warn(
            f"State leaks between tests: {shown} differs once the site is restarted. {_RESET}."
        )

    def _refuse(self, text: str, reason: str) -> None:
        self._warn(f"Not learned: {_shown(text)} differs between replays, and {reason}.")

    def _cover(self, found: _Found) -> None:
        variation = found.variation
        text, values = variation.texts[0], _listed(variation.values)
        role = found.page.rows[found.at][0].role
        if variation.is_failure or (role == "alert" and variation.form in ("words", "text")):
            return self._refuse(text, f"that looks like a fault of the site: {values}")
        if not all(variation.values):
            return self._refuse(text, "a part of it is there only sometimes")
        if self._restarted and not variation.is_identifier and variation.form != "clock":
            return self._warn_of_leftovers(_shown(text))
        if variation.climbs:
            self._warn(
                f"State leaks between tests: a number only climbs ({values}) in {_shown(text)}. "
                f"{_RESET} and its sequences."
            )
        if variation.is_money or variation.is_status:
            what = "An amount of money" if variation.is_money else "A status"
            self._warn(
                f"{what} differs between replays ({values}) in {_shown(text)}. "
                "Unless it should, mend the site or the test's data, and delete its rule."
            )
        self.lesson.wants_more |= variation.form in ("words", "text")
        rules = (r for r in self.lesson.rules if isinstance(r, PatternRule) and not r.place)
        if not any(covers(rule, variation) for rule in rules):
            rule = next(self._candidates(found), None)
            if rule is None:
                return self._refuse(text, "no rule can tell it from values that stay the same")
            self._add(rule)
        return None

    def _candidates(self, found: _Found) -> Iterator[PatternRule]:
        """Rules that cover this value and nothing that stayed the same, the plainest first."""
        variation = found.variation
        binds = variation.is_identifier and variation.values not in self._tangled
        is_field = ":" in variation.field or variation.field == "key"
        rule = PatternRule(variation.pattern(), binds, variation.field if is_field else "")
        if not covers(rule, variation):
            return
        lengths = set(map(len, variation.values))
        can_stand_alone = is_field or variation.has_neighbours
        if not can_stand_alone and binds and len(lengths) == 1 and min(lengths) >= 5:
            body = rf"\d{{{min(lengths)}}}" if variation.form == "number" else ""
            rule, can_stand_alone = replace(rule, pattern=variation.pattern(body)), True
        steady = self._steady_values(rule)
        if can_stand_alone and not steady:
            yield rule
        excepting = []
        if can_stand_alone and len(steady) <= _MOST_EXCEPTIONS:
            body = rf"(?!(?:{'|'.join(map(literal, sorted(steady)))})(?!\w))(?:{variation.body})"
            excepting = [replace(rule, pattern=variation.pattern(body))]
        placed = []
        if found.page in self._pages and (place := _place(found.page, found.at, variation.field)):
            placed = [PatternRule(variation.pattern(), False, variation.field, place)]
        for other in [*excepting, *placed] if binds else [*placed, *excepting]:
            if covers(other, variation) and not (other.place and self._reaches_steady(other)):
                yield other

    def _steady_values(self, rule: PatternRule) -> set[str]:
        return {
            text[span.start : span.end]
            for text, field in self._texts
            for span in rule.spans(text, field)
            if span[:2] not in self._varying.get((text, field), ())
            and "<<" not in text[span.start : span.end]
        }

    def _reaches_steady(self, rule: PatternRule) -> bool:
        """Whether it matches, on any page of the test, a line that stayed the same."""
        assert rule.place
        return any(
            page.is_steady(at) and any(rule.spans(str(value), field))
            for page in self._pages
            for anchor, line in enumerate(page.samples[0])
            if line.label == rule.place.near and (at := anchor + rule.place.offset) in page.rows
            for field, value in page.rows[at][0].leaves
            if field == rule.field
        )

    def _free_order(self, page: LinedUp) -> None:
        for stretch in page.shuffled:
            self.lesson.varies = self.lesson.wants_more = True
            if place := _anchored(page, stretch, page.shuffled):
                self._add(Region(place, len(stretch)))
            else:
                first = page.samples[0][stretch.start].text
                self._refuse(first, "only its order does. Name its region with `unordered`")


def _tangled(found: Iterable[Variation]) -> set[tuple[str, ...]]:
    """Values that are equal in one replay and different in another, as identifiers never are."""
    rows = {variation.values for variation in found if variation.is_identifier}
    counts = Counter(entry for values in rows for entry in enumerate(values))
    return {values for values in rows if any(counts[entry] > 1 for entry in enumerate(values))}


def covers(rule: PatternRule, variation: Variation) -> bool:
    return all(
        stretch in (span[:2] for span in rule.spans(text, variation.field))
        for text, stretch in zip(variation.texts, variation.ranges, strict=True)
    )


def _place(page: LinedUp, at: int, field: str) -> NearLine | None:
    lines = page.rows[at]
    if not lines[0].label:
        return None
    if field and len({line.label for line in lines}) == 1 and _is_landmark(page, at):
        return NearLine(lines[0].label, 0)
    return _anchored(page, range(at, at + 1), ())


def _anchored(page: LinedUp, stretch: range, shuffled: Sequence[range]) -> NearLine | None:
    """By the nearest line above, or else below, that is always the same and has no twin."""
    above = range(stretch.start - 1, max(stretch.start - _FARTHEST_ANCHOR, -1), -1)
    below = range(stretch.stop, min(stretch.stop + _FARTHEST_ANCHOR, len(page.samples[0])))
    for at in (*above, *below):
        if page.is_steady(at) and _is_landmark(page, at) and not any(at in s for s in shuffled):
            return NearLine(page.samples[0][at].label, stretch.start - at)
    return None


def _is_landmark(page: LinedUp, at: int) -> bool:
    line = page.samples[0][at]
    has_word = any(map(str.isalpha, NAME.sub("", str(line.leaves[0][1]))))
    is_alone = sum(other.label == line.label for other in page.samples[0]) == 1
    return bool(line.label) and has_word and is_alone and not NAME.search(line.label)


def _shown(text: str) -> str:
    return f"`{one_line(text, _SHOWN)}`"


def _listed(values: Iterable[str]) -> str:
    return ", ".join(one_line(value, 24) for value in list(dict.fromkeys(values))[:4])
