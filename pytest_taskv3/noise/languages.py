"""Ages, durations and dates in words, from Babel's copy of the Unicode locale data.

Recording tries all of `COMMON`. A cassette remembers the languages that it met, so that replay
loads only those, and most often none.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from datetime import date
from functools import cache, cached_property, lru_cache

from pytest_taskv3.noise.found import Found
from pytest_taskv3.support.internals import internals_of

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
_SPAN = (
    rf"{_ROUGHLY}(?:{_NUMBER}|an?|one|a few|a couple of|half an?|several)\s?"
    r"(?:(?:sec|second|min|minute|hr|hour|day|week|month|year|moment)s?|[smhdwy])"
)
_IDIOMS = rf"{_SPAN}\sago|(?:seconds|moments)\sago|just now"
"""What date libraries say in English, and the locale data does not."""
_JUST_NOW = {
    "de": ("gerade eben", "vor kurzem", "vor einem Moment"),
    "es": ("justo ahora", "ahora mismo", "hace un momento", "hace un instante"),
    "fr": ("à l’instant", "à l'instant", "il y a un instant"),
    "it": ("proprio ora", "poco fa", "pochi secondi fa", "un minuto fa", "un'ora fa"),
    "ja": ("たった今", "数秒前"),
    "nl": ("zojuist", "een paar seconden geleden", "een minuut geleden", "een uur geleden"),
    "pt": ("agora mesmo", "agora há pouco"),
    "ru": ("только что", "несколько секунд назад", "минуту назад", "час назад"),
    "zh": ("刚刚", "剛剛", "几秒前", "幾秒前"),
}
"""The same for other languages. A test's own data is new, so these are the ages it meets most."""
_SYMBOLS = re.compile(
    rf"(?<![\w.,]){_NUMBER}\s?(?:(ms|msecs?|[µμn]s|milliseconds?)|s|secs?|seconds?)(?!\w)"
)
_STOPWATCH = re.compile(r"(?i)(?:\btook|(?:ed|\bbuilt|\bdone) in):? $")
_LETTERS = re.compile(r"[^\W\d_]+")
_WORD = re.compile(r"[^\s\d{}.,'’+-]+")
"""It keeps the vowel signs of scripts such as Thai, which are no letters."""


def durations(text: str) -> Iterator[Found]:
    """Only "took 3 ms" is noise unseen, since two runs often agree on it by chance.

    Any other duration is compared. It is still found, as release 0.2 stored wildcards for it.
    """
    for found in _SYMBOLS.finditer(text):
        is_timed = found[1] and _STOPWATCH.search(text, max(found.start() - 12, 0), found.start())
        yield Found(*found.span(), bool(is_timed))


def _any_of(patterns: Iterable[str]) -> str:
    return "|".join(sorted(set(patterns), key=lambda pattern: (-len(pattern), pattern))) or "(?!)"


def _literal(text: str) -> str:
    """Sites differ in the kind of space, and in the dot after a short form."""
    return re.sub(r"\\?\s", r"\\s?", re.escape(text)).replace(r"\.", r"\.?")


class Language:
    """Finds ages, durations and dates as one language words them.

    Its patterns are long, so each is compiled and run only for a text that has one of its words.
    """

    def __init__(self, code: str) -> None:
        from babel import Locale

        self._locale = locale = Locale.parse(code)
        # Babel formats with these tables, and has no public way to read them.
        with internals_of("babel"):
            fields = self._fields = locale._data["date_fields"]
            self._units = locale._data["unit_patterns"]
            self._past = {form for form in self._forms("past") if not form.startswith(("-", "−"))}
            self._now = fields["second"]["relative"][0]
            self._words = [self._now, *(fields["day"]["relative"][day] for day in (0, -1))]
            self._words += (fields[unit]["relative"][-1] for unit in ("week", "month", "year"))
            self._duration_cues = _cues(self._amounts("millisecond", "second"))
        self._past.update(_JUST_NOW.get(locale.language, ()))
        self._months = {
            name.rstrip(".").lower(): number
            for context in locale.months.values()
            for width in ("wide", "abbreviated")
            for number, name in context[width].items()
            if not re.match(r"\d", name)
        }
        self._age_cues = _cues([*self._past, *self._words])

    def _forms(self, direction: str) -> set[str]:
        """Forms such as "{0} minutes ago", for the `past` or the `future`."""
        widths = ("", "-short", "-narrow")
        tables = (self._fields[unit + width] for unit in _UNITS for width in widths)
        return {form for table in tables for form in table.get(direction, {}).values()}

    @cached_property
    def _future(self) -> set[str]:
        """Only a replay that has set the page's clock back needs these forms."""
        return self._forms("future") | {self._fields[unit]["relative"][1] for unit in _UNITS[3:]}

    @cached_property
    def _future_cues(self) -> set[str]:
        idioms = ("in", "from now") if self._locale.language == "en" else ()
        return _cues([*self._future, *idioms])

    def _amounts(self, *units: str) -> set[str]:
        """Forms such as "{0} minutes". A single letter may as well be a size or a currency."""
        widths = (width for unit in units for width in self._units[f"duration-{unit}"].values())
        forms = (str(form) for width in widths for form in width.values())
        return {f for f in forms if "{0}" in f and not re.fullmatch(r"\{0\}\s?[a-z]\.?", f)}

    def _amount(self, *units: str) -> str:
        return _any_of(_literal(f).replace(r"\{0\}", _NUMBER) for f in self._amounts(*units))

    @cached_property
    def _age(self) -> re.Pattern[str]:
        larger = rf"(?:(?:{self._amount(*_UNITS[1:])}|\d+[hdw]),?\s){{0,2}}"
        ages = _any_of(_ages(self._past, larger))
        idioms = f"{larger}(?:{_IDIOMS})|" if self._locale.language == "en" else ""
        words = _any_of(map(_literal, self._words))
        return re.compile(f"{_START}(?:{idioms}{ages}|({words})){_END}", re.IGNORECASE)

    @cached_property
    def _time_ahead(self) -> re.Pattern[str]:
        idioms = rf"in\s{_SPAN}|{_SPAN}\sfrom now|" if self._locale.language == "en" else ""
        return re.compile(
            f"{_START}(?:{idioms}{_any_of(_ages(self._future, ''))}){_END}", re.IGNORECASE
        )

    @cached_property
    def _duration(self) -> re.Pattern[str]:
        return re.compile(f"{_START}(?:{self._amount('millisecond', 'second')}){_END}")

    @cached_property
    def _date(self) -> re.Pattern[str]:
        names = self._locale.days["format"]
        days = (name for width in ("wide", "abbreviated") for name in names[width].values())
        month = _any_of(map(re.escape, self._months))
        return re.compile(
            rf"(?<!\w)(?:(?:{_any_of(map(_literal, days))}),?\s)?"
            rf"(?:(?P<first>\d{{4}})\.\s(?P<after>{month})\.?\s(?P<last>\d\d?)(?!\d)"
            rf"|(?P<day>\d\d?)(?:\.|er|º)?[\s-](?:de\s|ב)?(?P<month>{month})(?!\w)"
            rf"(?:\.?,?[\s-](?:de\s)?(?P<year>\d{{4}})(?!\d))?)",
            re.IGNORECASE,
        )

    def ages(self, text: str) -> Iterator[Found]:
        for found in self._age.finditer(text) if _has(text, self._age_cues) else ():
            # "Buy now" and a button "Today" are no ages, unless a later run shows one there.
            yield Found(*found.span(), not found[1] or text == self._now)

    def unit_of(self, age: str) -> str:
        """The first unit that an age names, such as `day`. Empty if it names none."""
        units = map(self._unit_words.get, _WORD.findall(age.lower()))
        return next(filter(None, units), "")

    @cached_property
    def _unit_words(self) -> dict[str, str]:
        """The words that tell one unit from all others. "ago" is none."""
        units = defaultdict(set)
        for unit in _UNITS:
            tables = [self._fields[unit + width] for width in ("", "-short", "-narrow")]
            forms = [form for table in tables for form in table.get("past", {}).values()]
            forms += [*self._amounts(unit), tables[0].get("relative", {}).get(-1, "")]
            for word in _WORD.findall(" ".join(forms).lower()):
                units[word].add(unit)
        return {word: found.pop() for word, found in units.items() if len(found) == 1}

    def times_ahead(self, text: str) -> Iterator[Found]:
        """Finds "in 3 days". It is never sure, and only stands in for an age that was recorded."""
        for found in self._time_ahead.finditer(text) if _has(text, self._future_cues) else ():
            yield Found(*found.span(), sure=False)

    def durations(self, text: str) -> Iterator[Found]:
        for found in self._duration.finditer(text) if _has(text, self._duration_cues) else ():
            yield Found(*found.span(), sure=False)

    def names_month(self, text: str, month: int) -> bool:
        names = _any_of(re.escape(name) for name, number in self._months.items() if number == month)
        return bool(re.search(rf"(?<![^\W\d])(?:{names})(?![^\W\d])", text.lower()))

    def dates(self, text: str, today: Callable[[], set[date]]) -> Iterator[Found]:
        for found in self._date.finditer(text) if _has(text, self._months.keys()) else ():
            month = self._months.get((found["month"] or found["after"]).lower())
            number, year = int(found["day"] or found["last"]), found["year"] or found["first"]
            is_today = any(
                (day.day, day.month, day.year) == (number, month, int(year or day.year))
                for day in today()
            )
            yield Found(*found.span(), is_today)


def _cues(forms: Iterable[str]) -> set[str]:
    """Returns one word of each form. A text that has none of them can hold no such form."""
    return {words[-1] for form in forms if (words := _LETTERS.findall(form.lower()))}


@lru_cache(maxsize=4)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(_LETTERS.findall(text.lower()))


def _has(text: str, cues: Set[str]) -> bool:
    if text.isascii():
        return not cues.isdisjoint(_words_of(text))
    lowered = text.lower()
    return any(cue in lowered for cue in cues)


def _ages(forms: Iterable[str], larger: str) -> Iterator[str]:
    """Patterns for "vor {0} Minuten" and its kin, one for each wording that comes first."""
    endings = defaultdict(set)
    for form in forms:
        before, number, after = form.partition("{0}")
        if number:
            endings[before].add(_literal(after))
        else:
            yield _literal(form)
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
