"""The kinds of value that differ from run to run, and how each is found in text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from pytest_taskv3.support.urls import LOOPBACK, origin_of

BUILT_IN = ("site", "port", "uuid", "time", "date", "token")
_NEAR = timedelta(minutes=5)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?"
)
_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_PORT = re.compile(LOOPBACK + r"(?::|%3[Aa])(\d{2,5})(?!\d)")
_UUID = re.compile(
    r"(?i)(?<![0-9a-f])(?![0-]{36})[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![0-9a-f])"
)
_TOKEN = re.compile(r"(?:/|[?&#][\w.-]{1,40}=)([\w-]{16,}(?:\.[\w-]{16,})*)", re.ASCII)
_SENT_TOKEN = re.compile(
    r'(?:(?<! value)(?<! within)(?<! href)=|": )"(?![a-z]+_)([\w+/=:.-]{16,})"', re.ASCII
)
"""A field of a request, such as a form's nonce or an idempotency key.

One with a prefix, such as `price_1Hh1Xk2eZvKYlo2C`, names a fixed thing and must not change.
"""
_WORDS = re.compile(r"[a-z]+(?:[-_.][a-z]+)+")
_UNBROKEN_ID = re.compile(r"(?=.*\d[A-Za-z])(?:[a-z0-9]+|[A-Z0-9]+)|(?=.*[a-f])[0-9a-f]+")
_DATE = re.compile(
    rf"(?<![\w]){_WEEKDAY}(?:\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){{1,2}}"
    rf"|20\d{{6}}|{_MONTH} {_DAY}(?:,? \d{{4}})?|{_DAY} {_MONTH}(?:,? \d{{4}})?)(?!\d)"
)
_TIME = re.compile(
    r"(?<![\d:.])(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?"
    r"|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?(?:[AaPp][Mm]\b|[ap]\.m\.))?"
    r"|20\d{6}[-_T]?\d{6}|[12]\d{9}(?:\d{3}|\.\d+)?)(?!\d)"
)


@dataclass(frozen=True)
class Kind:
    name: str
    patterns: Sequence[re.Pattern[str]]
    is_volatile: Callable[[str], bool] = lambda value: True
    """Whether a value of this shape should be bound when recording."""
    may_stand_in: Callable[[str], bool] = lambda value: True
    """Whether a value of this shape may take a bound one's place on replay."""
    temporal: bool = False
    """Two clock readings that were equal need not be equal again, so each is bound by itself."""

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where values of this shape stand: a pattern's first group, or all of its match."""
        for pattern in self.patterns:
            for found in pattern.finditer(text):
                start, end = found.span(1 if pattern.groups and found[1] else 0)
                if end > start:
                    yield start, end


def volatile_kinds(
    patterns: Sequence[re.Pattern[str]] = (), built_in: Iterable[str] = BUILT_IN, base_url: str = ""
) -> list[Kind]:
    """The kinds in use. Of two that overlap in a text, the earlier in this list wins."""
    present = _Present()
    site = origin_of(base_url)
    sites = "|".join([rf"https?://{LOOPBACK}:\d+", *filter(None, [re.escape(site)])])
    kinds = [
        Kind("site", [re.compile(rf"(?:{sites})(?![\w-]|[.:]\w)")], lambda value: value == site),
        Kind("port", [_PORT]),
        Kind("uuid", [_UUID]),
        Kind(
            "token", [_TOKEN, _SENT_TOKEN], _looks_random, lambda value: not _WORDS.fullmatch(value)
        ),
        Kind("time", [_TIME], present.holds_time, temporal=True),
        Kind("date", [_DATE], present.holds_date, temporal=True),
    ]
    wanted = set(built_in)
    return [Kind("value", patterns), *(kind for kind in kinds if kind.name in wanted)]


def _looks_random(value: str) -> bool:
    """Tells a token from a slug such as `blue-mug-2024-edition` or `accountSettingsPage`."""
    if _UNBROKEN_ID.fullmatch(value):
        return True
    pieces = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", value)
    joints = len(pieces) - len(re.findall(r"[A-Za-z0-9]+", value))
    return joints >= 3 and not _TIME.fullmatch(value) and sum(map(len, pieces)) / len(pieces) <= 4.5


class _Present:
    """From the start of the run until now, on this machine's clock and in UTC (the browser's)."""

    def __init__(self) -> None:
        self._start = datetime.now(UTC)

    def _windows(self) -> Iterator[tuple[datetime, datetime]]:
        for zone in (UTC, None):
            first, last = (at.astimezone(zone) for at in (self._start, datetime.now(UTC)))
            yield first - _NEAR, last + _NEAR

    def holds_time(self, value: str) -> bool:
        try:
            return any(
                first <= moment <= last
                for first, last in self._windows()
                for moment in _moments(value, first, last)
            )
        except (ValueError, OverflowError):
            return False

    def holds_date(self, value: str) -> bool:
        days = {moment.date() for window in self._windows() for moment in window}
        return any(_names_day(value, day) for day in days)


def _moments(value: str, first: datetime, last: datetime) -> list[datetime]:
    if compact := re.fullmatch(r"(20\d{6})[-_T]?(\d{6})", value):
        return [datetime.fromisoformat("T".join(compact.groups())).replace(tzinfo=first.tzinfo)]
    if ":" not in value:
        return [datetime.fromtimestamp(int(value[:10]), UTC)]
    if "-" in value:
        moment = datetime.fromisoformat(value)
        return [moment if moment.tzinfo else moment.replace(tzinfo=first.tzinfo)]
    hour, minute = map(int, re.findall(r"\d+", value)[:2])
    if "m" in value.lower():
        hour = hour % 12 + 12 * ("p" in value.lower())
    return [day.replace(hour=hour, minute=minute) for day in (first, last)]


def _names_day(value: str, day: date) -> bool:
    numbers = [int(number) for number in re.findall(r"\d+", value)]
    if month := re.search(_MONTH, value):
        named = _MONTHS.index(month[0][:3].lower()) + 1
        return named == day.month and numbers in ([day.day], [day.day, day.year])
    years = (day.year, day.year % 100)
    return numbers in (
        [day.year, day.month, day.day],
        [int(f"{day:%Y%m%d}")],
        *([day.day, day.month, year] for year in years),
        *([day.month, day.day, year] for year in years),
    )
