"""The built-in kinds of noise. To add one, add an entry to `KINDS`; nothing else lists them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache

from pytest_taskv3.noise import identifiers, languages
from pytest_taskv3.noise.found import Found
from pytest_taskv3.noise.languages import Language
from pytest_taskv3.noise.present import COPYRIGHT_YEAR, DATE, OTHER_DATE, TIME, Present
from pytest_taskv3.page.state import LIVE
from pytest_taskv3.support.urls import LOOPBACK

_DIGIT = re.compile(r"\d|noon|midnight")


class Search:
    """One text that is searched for noise, with what is known about it and about the run."""

    def __init__(
        self, text: str, *, is_sent: bool, site: str, present: Present, is_set_back: bool
    ) -> None:
        self.text = text
        self.steady = text.replace(LIVE, "0")
        """The text with 0 for each ticking digit, so that "5 seconds ago" is still an age."""
        self.has_digit = bool(_DIGIT.search(text))
        self.is_sent = is_sent
        """Whether the page sent the text, in a request or on a socket."""
        self.site = site
        self.present = present
        self.is_set_back = is_set_back
        self._times: list[re.Match[str]] | None = None

    @property
    def times(self) -> list[re.Match[str]]:
        """Its timestamps and clock times. Two kinds need them, and the pattern is slow."""
        if self._times is None:
            self._times = [*TIME.finditer(self.text)] if self.has_digit else []
        return self._times


@dataclass(frozen=True)
class NoiseKind:
    """One kind of noise: how it is found, and how it is compared."""

    name: str
    """In small letters only. Cassettes hold it, as in `<<token1>>`, so it can never change."""
    find: Callable[[Search], Iterable[Found]] | None = None
    _: KW_ONLY
    find_in_words: Callable[[Search, Language], Iterable[Found]] | None = None
    """Is called for each language that the text may be in."""
    is_identifier: bool = False
    """An identifier gets a numbered name, so that values that were equal must stay equal, and
    different ones different. Any other kind is a quantity, which any value of its kind matches."""
    has_shape: bool = False
    """A value matches only if its alphabet, length and separators are like the recorded one's."""
    is_the_present: bool = False
    """A value is noise only while it tells the present time. Any other must be as recorded."""
    is_origin: bool = False
    """It is a part of a site's origin, and means nothing away from a URL."""
    may_be_chosen: bool = True
    """A value that the model typed is taken to be fixed data, such as a voucher code."""
    is_slow: bool = False
    """Texts that differ only in their short numbers are then searched once, with 1 for each digit.
    So `find` must not care which digits those numbers have."""


def matches(pattern: re.Pattern[str]) -> Callable[[Search], Iterator[Found]]:
    """Finds a pattern's first group, or its whole match if it has no group."""
    group = min(pattern.groups, 1)
    return lambda search: (Found(*found.span(group)) for found in pattern.finditer(search.text))


@cache
def _origins(site: str) -> re.Pattern[str]:
    origins = [rf"https?://{LOOPBACK}:\d+", *filter(None, [re.escape(site)])]
    return re.compile(rf"(?:{'|'.join(origins)})(?![\w-]|[.:]\w)")


def _sites(search: Search) -> Iterator[Found]:
    for found in _origins(search.site).finditer(search.text) if "://" in search.text else ():
        yield Found(*found.span(), sure=found[0] == search.site)


def _folders(search: Search) -> Iterable[Found]:
    is_likely = "tmp" in search.text or "pytest-of-" in search.text
    return matches(identifiers.FOLDER)(search) if is_likely else ()


def _tokens(search: Search) -> Iterator[Found]:
    """A timestamp can look as random as a token, and is not one."""
    for token in identifiers.tokens(search.text, search.is_sent):
        if not any(t.start() <= token.start and token.end <= t.end() for t in search.times):
            yield token


def _times(search: Search) -> Iterator[Found]:
    return (Found(*found.span(), search.present.holds_time(found)) for found in search.times)


def _dates(search: Search) -> Iterator[Found]:
    if not search.has_digit:
        return
    for pattern in (DATE, OTHER_DATE):
        for found in pattern.finditer(search.text):
            yield Found(*found.span(), search.present.holds_date(found[0]))
    for found in COPYRIGHT_YEAR.finditer(search.text):
        is_this_year = any(day.year == int(found[1]) for day in search.present.days())
        yield Found(*found.span(1), is_this_year, needs_context=True)


def _dates_in_words(search: Search, language: Language) -> Iterable[Found]:
    return language.dates(search.text, search.present.days) if search.has_digit else ()


def _ages_in_words(search: Search, language: Language) -> Iterator[Found]:
    yield from language.ages(search.steady)
    if search.is_set_back:
        # To a page whose clock was set back, what the server has just made lies ahead.
        yield from language.times_ahead(search.steady)


def _durations(search: Search) -> Iterator[Found]:
    return languages.durations(search.steady)


def _durations_in_words(search: Search, language: Language) -> Iterable[Found]:
    return language.durations(search.steady) if search.has_digit else ()


KINDS = {
    kind.name: kind
    for kind in (
        NoiseKind("site", _sites, is_identifier=True, is_origin=True, may_be_chosen=False),
        NoiseKind("folder", _folders, is_identifier=True, may_be_chosen=False),
        NoiseKind(
            "port",
            matches(identifiers.PORT),
            is_identifier=True,
            is_origin=True,
            may_be_chosen=False,
        ),
        NoiseKind("uuid", matches(identifiers.UUID), is_identifier=True),
        NoiseKind("token", _tokens, is_identifier=True, has_shape=True, is_slow=True),
        NoiseKind("time", _times, is_the_present=True, may_be_chosen=False, is_slow=True),
        NoiseKind("duration", _durations, find_in_words=_durations_in_words, is_slow=True),
        NoiseKind(
            "date",
            _dates,
            find_in_words=_dates_in_words,
            is_the_present=True,
            may_be_chosen=False,
            is_slow=True,
        ),
        NoiseKind("age", find_in_words=_ages_in_words, is_slow=True),
    )
}
"""Of two values that overlap, the one whose kind comes first here wins. The kinds that are also
found in words come after all others, and among them the longer value wins."""


def _names(is_wanted: Callable[[NoiseKind], bool]) -> frozenset[str]:
    return frozenset(name for name, kind in KINDS.items() if is_wanted(kind))


SHAPED = _names(lambda kind: kind.has_shape)
PRESENT = _names(lambda kind: kind.is_the_present)
ORIGINS = _names(lambda kind: kind.is_origin)
CHOOSABLE = _names(lambda kind: kind.may_be_chosen)
QUANTITIES = _names(lambda kind: not kind.is_identifier)
MEASURES = QUANTITIES - PRESENT
"""The quantities that are noise whatever their value, such as ages."""
