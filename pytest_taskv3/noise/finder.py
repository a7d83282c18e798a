"""Applies every rule to one text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pytest_taskv3.noise import identifiers, languages
from pytest_taskv3.noise.memory import Memory
from pytest_taskv3.noise.present import COPYRIGHT_YEAR, DATE, OTHER_DATE, TIME, Present
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.noise.spans import Span, digest
from pytest_taskv3.page.state import LIVE
from pytest_taskv3.support.field_names import is_csrf_field
from pytest_taskv3.support.urls import LOOPBACK

_DIGIT = re.compile(r"\d|noon|midnight")
_ANY_DIGIT = re.compile(r"\d")
_SHORT_NUMBER = re.compile(r"(?<![\d%])(?!127)\d{1,6}(?!\d)")
"""No built-in pattern asks which digits it has, as they do of a timestamp, `%20` or `127.0.0.1`."""
_TICKING = re.compile(rf"[\d{LIVE}]{{1,2}}(?:[:.][\d{LIVE}]+){{1,3}}(?:\s?[AaPp]\.?[Mm]\b\.?)?")
_ROLE = re.compile(r'[a-z]+ (?=")')


class Finder:
    def __init__(self, rules: Rules, codes: Sequence[str], memory: Memory) -> None:
        """`codes` are the languages to look for, the browser's own first."""
        self._rules = rules
        self._codes = codes
        self._literals = frozenset(memory.literals)
        self._present = Present(rules.timezone, memory.zones, rules.now)
        origins = [rf"https?://{LOOPBACK}:\d+", *filter(None, [re.escape(rules.site)])]
        self._site = re.compile(rf"(?:{'|'.join(origins)})(?![\w-]|[.:]\w)")
        self.spoken: dict[str, set[str]] = {}
        """The languages in which a text has had an age, a duration or a date."""
        self.find = lru_cache(maxsize=50_000)(self._find)
        self._has_noise = lru_cache(maxsize=50_000)(self._could_have_noise)
        self._has_words = lru_cache(maxsize=50_000)(self._could_have_words)

    def adopt_zone(self, text: str) -> str | None:
        """From now on counts the zone in which this text shows the present, if it is a new one."""
        zone = self._present.adopt_zone(text) if "time" in self._rules.kinds else None
        if zone:
            self.find.cache_clear()
        return zone

    def _find(self, text: str, field: str, is_number: bool = False) -> tuple[Span, ...]:
        """All that could be noise, overlaps included. Of two that overlap, the first wins."""
        where, _, path = field.partition(":")
        if text and path and is_csrf_field(_last_key(path)):
            return (Span(0, len(text), "csrf"),)
        # The rows of a long list differ in their numbers only, so one answers for the others.
        shape = _SHORT_NUMBER.sub(lambda number: "1" * len(number[0]), text)
        is_plain = shape != text and "://" not in text and not self._has_noise(shape, where)
        built_in = () if is_plain else self._built_in(text, where)
        found = [span for span in built_in if span.kind in self._rules.kinds]
        ruled = [*self._volatile(text, field, is_number), *self._rules.spans(text, field)]
        if ruled:
            measured = [s for s in found if s.sure and s.kind in ("age", "duration", "time")]
            ruled = [_yielding(span, measured) for span in ruled]
        return (*ruled, *found, *_ticking(text))

    def _volatile(self, text: str, field: str, is_number: bool) -> Iterator[Span]:
        """A pattern sees the text alone, and else as it stands in a line of the page or request."""
        for pattern in self._rules.volatile:
            for before, after in _frames(pattern.pattern, field, "" if is_number else '"'):
                spans = []
                for found in pattern.finditer(f"{before}{text}{after}"):
                    start, end = found.span(1 if pattern.groups and found[1] else 0)
                    start, end = max(start - len(before), 0), min(end - len(before), len(text))
                    spans += [Span(start, end, "value")] * (end > start)
                if spans:
                    yield from spans
                    break

    def _built_in(self, text: str, where: str) -> Iterator[Span]:
        has_digit = bool(_DIGIT.search(text))
        if "://" in text:
            for found in self._site.finditer(text):
                yield Span(*found.span(), "site", found[0] == self._rules.site)
        if "tmp" in text or "pytest-of-" in text:
            yield from (Span(*f.span(), "folder") for f in identifiers.FOLDER.finditer(text))
        times = [*TIME.finditer(text)] if has_digit else []
        if has_digit:
            yield from (Span(*found.span(1), "port") for found in identifiers.PORT.finditer(text))
            yield from (Span(*found.span(), "uuid") for found in identifiers.UUID.finditer(text))
        stamps = {found.span() for found in times}
        for span in identifiers.tokens(text, where in ("request", "socket")):
            if not any(start <= span.start and span.end <= end for start, end in stamps):
                yield span
        for found in times:
            is_now = self._present.holds_time(found) or digest(found[0]) in self._literals
            yield Span(*found.span(), "time", is_now)
        # A ticking digit does not stop "5 seconds ago" from being an age.
        steady = text.replace(LIVE, "0")
        found_here = [*languages.durations(steady)]
        for pattern in (DATE, OTHER_DATE) if has_digit else ():
            for found in pattern.finditer(text):
                found_here.append(Span(*found.span(), "date", self._present.holds_date(found[0])))
        for found in COPYRIGHT_YEAR.finditer(text) if has_digit else ():
            is_now = any(day.year == int(found[1]) for day in self._present.days())
            found_here.append(Span(*found.span(1), "date", is_now))
        if self._has_words(_ANY_DIGIT.sub("1", steady)):
            found_here += self._in_words(text, steady, has_digit, found_here)
        for span in sorted(found_here, key=lambda span: span.start - span.end):
            is_literal = (
                span.kind == "date" and digest(text[span.start : span.end]) in self._literals
            )
            yield span._replace(sure=span.sure or is_literal)

    def _could_have_noise(self, shape: str, where: str) -> bool:
        digits_as_ones = _ANY_DIGIT.sub("1", shape.replace(LIVE, "0"))
        return self._has_words(digits_as_ones) or any(self._built_in(shape, where))

    def _could_have_words(self, shape: str) -> bool:
        codes = (c for c in self._codes if not (c in languages.NOT_LATIN and shape.isascii()))
        return any(
            any(self._ages(language, shape))
            or any(language.durations(shape))
            or any(language.dates(shape, self._present.days))
            for language in filter(None, map(languages.language, codes))
        )

    def _ages(self, language: languages.Language, text: str) -> Iterator[Span]:
        yield from language.ages(text)
        if self._rules.is_set_back:
            # To such a page, what the server has just made lies ahead.
            yield from language.times_ahead(text)

    def _in_words(self, text: str, steady: str, has_digit: bool, known: list[Span]) -> list[Span]:
        spans = []
        for code in self._codes:
            if code in languages.NOT_LATIN and text.isascii():
                continue
            if language := languages.language(code):
                found = [*self._ages(language, steady)]
                if has_digit:
                    found += language.durations(steady)
                    dates = [*language.dates(text, self._present.days)]
                    found += [span for span in dates if span.sure or self._literals]
                found = [span for span in found if not _is_within(span, known)]
                # A bare "most" or "hier" is a word of many languages, and says nothing of a page's.
                if any(span.sure or code in ("en", self._codes[0]) for span in found):
                    self.spoken.setdefault(text, set()).add(code)
                spans += found
        return spans


def _is_within(span: Span, others: Iterable[Span]) -> bool:
    return any(o.kind == span.kind and o.start <= span.start and span.end <= o.end for o in others)


def _last_key(path: str) -> str:
    return path.replace(".*", "").rpartition(".")[2]


def _frames(pattern: str, field: str, quote: str) -> Iterator[tuple[str, str]]:
    yield "", ""
    where, _, path = field.partition(":")
    if path:
        yield f"{path.removesuffix('.*')}={quote}", quote
        yield f'"{_last_key(path)}": {quote}', quote
    elif where:
        yield f"{where}={quote}", quote
        yield f"{where}=", ""
    elif '"' in pattern:
        role = _ROLE.search(pattern)
        yield f'{role[0] if role else ""}"', '"'


def _yielding(span: Span, quantities: Iterable[Span]) -> Span:
    """Two ages that were equal need not be equal again, whichever pattern matches them."""
    for other in quantities:
        if other.start <= span.start and span.end <= other.end and other.kind != "time":
            return other
        overlaps = other.start < span.end and span.start < other.end
        if other[:2] == span[:2] or (overlaps and other.kind != "time"):
            return span._replace(kind="any")
    return span


def _ticking(text: str) -> Iterator[Span]:
    """When a clock's seconds tick, its minutes are live too."""
    if LIVE in text:
        for found in _TICKING.finditer(text):
            if LIVE in found[0] and ":" in found[0]:
                yield Span(*found.span(), "live")
        yield from (Span(*found.span(), "live") for found in re.finditer(LIVE, text))
