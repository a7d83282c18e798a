"""Ages, durations and dates in words, from Babel's copy of the Unicode locale data.

Recording tries all of `COMMON`. A cassette remembers the languages that it met, so that replay
loads only those, and most often none.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from typing import Any

from pytest_taskv3.noise.spans import Span

NOT_LATIN = ("ru", "uk", "el", "he", "ar", "hi", "th", "ja", "ko", "zh", "zh_Hant")
COMMON = (
    *("en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "fi", "pl", "cs", "ro", "hu"),
    *("tr", "id", "vi", *NOT_LATIN),
)
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
_NUMBER = r"\d{1,4}(?:[.,]\d{1,9})?"
_START = r"(?<![^\W\u0e00-\u0e7f\u3040-\u9fff])"
_END = r"(?![^\W\u0e00-\u0e7f\u3040-\u9fff])"
"""A word's edge, which Thai, Chinese and Japanese do not mark."""
_ROUGHLY = r"(?:(?:about|almost|over|less than)\s)?"
_IDIOMS = (
    rf"{_ROUGHLY}(?:{_NUMBER}|an?|one|a few|a couple of|half an?|several)\s?"
    r"(?:(?:sec|second|min|minute|hr|hour|day|week|month|year|moment)s?|[smhdwy])\sago"
    r"|(?:seconds|moments)\sago|just now"
)
"""What date libraries say in English, and the locale data does not."""
_SYMBOLS = re.compile(
    rf"(?<![\w.,]){_NUMBER}\s?(?:(ms|msecs?|[µμn]s|milliseconds?)|s|secs?|seconds?)(?!\w)"
)
_FRACTION = re.compile(r"\d[.,]\d")


def durations(text: str) -> Iterator[Span]:
    """Whole seconds, as in "Expires after 30 seconds", are more often a setting than a timing."""
    for found in _SYMBOLS.finditer(text):
        yield Span(*found.span(), "duration", bool(found[1] or _FRACTION.search(found[0])))


def _any_of(patterns: Iterable[str]) -> str:
    return "|".join(sorted(set(patterns), key=lambda pattern: (-len(pattern), pattern))) or "(?!)"


def _literal(text: str) -> str:
    """Sites differ in the kind of space, and in the dot after a short form."""
    return re.sub(r"\\?\s", r"\\s?", re.escape(text)).replace(r"\.", r"\.?")


class Language:
    def __init__(self, code: str) -> None:
        from babel import Locale

        self._locale = locale = Locale.parse(code)
        # Babel formats with these tables, and has no public way to read them.
        fields, units = locale._data["date_fields"], locale._data["unit_patterns"]

        def amounts(*names: str) -> str:
            widths = (width for name in names for width in units[f"duration-{name}"].values())
            forms = (form for width in widths for form in width.values() if "{0}" in str(form))
            return _any_of(_literal(form).replace(r"\{0\}", _NUMBER) for form in forms)

        larger = rf"(?:(?:{amounts(*_UNITS[1:])}),?\s){{0,2}}"
        ages = _any_of(_ages(fields, larger))
        idioms = f"{larger}(?:{_IDIOMS})|" if locale.language == "en" else ""
        self._age = re.compile(f"{_START}(?:{idioms}{ages}){_END}", re.IGNORECASE)
        self._now = fields["second"]["relative"][0]
        words = [self._now, *(fields["day"]["relative"][day] for day in (0, -1))]
        self._words = re.compile(f"{_START}(?:{_any_of(map(_literal, words))}){_END}", re.I)
        self._duration = re.compile(
            f"{_START}(?:({amounts('millisecond')})|{amounts('second')}){_END}"
        )
        self._months = {
            name.rstrip(".").lower(): number
            for context in locale.months.values()
            for width in ("wide", "abbreviated")
            for number, name in context[width].items()
            if not re.match(r"\d", name)
        }
        days = (name for w in ("wide", "abbreviated") for name in locale.days["format"][w].values())
        month = _any_of(map(re.escape, self._months))
        self._date = re.compile(
            rf"(?<!\w)(?:(?:{_any_of(map(_literal, days))}),?\s)?"
            rf"(?:(?P<first>\d{{4}})\.\s(?P<after>{month})\.?\s(?P<last>\d\d?)(?!\d)"
            rf"|(?P<day>\d\d?)(?:\.|er|º)?[\s-](?:de\s|ב)?(?P<month>{month})(?!\w)"
            rf"(?:\.?,?[\s-](?:de\s)?(?P<year>\d{{4}})(?!\d))?)",
            re.IGNORECASE,
        )

    def ages(self, text: str) -> Iterator[Span]:
        for found in self._age.finditer(text):
            yield Span(*found.span(), "age")
        for found in self._words.finditer(text):
            # "Buy now" and a button "Today" are no ages, unless a later run shows one there.
            yield Span(*found.span(), "age", text == self._now)

    def durations(self, text: str) -> Iterator[Span]:
        for found in self._duration.finditer(text):
            # A single letter may as well be a size or a currency.
            if len(re.findall(r"[^\W\d]", found[0])) > 1 or not found[0].isascii():
                yield Span(*found.span(), "duration", bool(found[1] or _FRACTION.search(found[0])))

    def dates(self, text: str, today: set[date]) -> Iterator[Span]:
        for found in self._date.finditer(text):
            month = self._months.get((found["month"] or found["after"]).lower())
            number, year = int(found["day"] or found["last"]), found["year"] or found["first"]
            is_today = any(
                (day.day, day.month, day.year) == (number, month, int(year or day.year))
                for day in today
            )
            yield Span(*found.span(), "date", is_today)


def _ages(fields: Any, larger: str) -> Iterator[str]:
    """Patterns for "vor {0} Minuten" and its kin, one for each wording that comes first."""
    endings = defaultdict(set)
    for unit in _UNITS:
        for width in ("", "-short", "-narrow"):
            for form in fields[unit + width].get("past", {}).values():
                before, number, after = form.partition("{0}")
                if not number:
                    yield _literal(form)
                elif before.strip() not in ("-", "−"):
                    endings[before].add(_literal(after))
    for before, afters in endings.items():
        yield f"{_literal(before)}{larger}{_NUMBER}(?:{_any_of(afters)})"
        if before.endswith(" "):
            # After a lead-in, the amount may be in words: "vor ein paar Sekunden".
            units = _any_of(after for after in afters if len(after) > 6)
            yield rf"{re.escape(before)}[^\W\d]+(?:\s[^\W\d]+)?(?=\s)(?:{units})"


@cache
def language(code: str) -> Language | None:
    """None for a code that the locale data does not have."""
    from babel import UnknownLocaleError

    try:
        return Language(code)
    except (UnknownLocaleError, ValueError):
        return None
