"""The kinds of value that differ from run to run, and how each is found in text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pytest_taskv3.noise.identifiers import PORT, UUID, is_jumbled
from pytest_taskv3.noise.present import DATE, names_day
from pytest_taskv3.support.urls import LOOPBACK, origin_of

BUILT_IN = ("site", "port", "uuid", "time", "date", "token")
_NEAR = timedelta(minutes=5)
_TOKEN = re.compile(r"(?:/|[?&#][\w.-]{1,40}=)([\w-]{16,}(?:\.[\w-]{16,})*)", re.ASCII)
_SENT_TOKEN = re.compile(
    r'(?:(?<! value)(?<! within)(?<! href)=|": )"(?![a-z]+_)([\w+/=:.-]{16,})"', re.ASCII
)
"""A field of a request, such as a form's nonce or an idempotency key.

One with a prefix, such as `price_1Hh1Xk2eZvKYlo2C`, names a fixed thing and must not change.
"""
_WORDS = re.compile(r"[a-z]+(?:[-_.][a-z]+)+")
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
        Kind("port", [PORT]),
        Kind("uuid", [UUID]),
        Kind(
            "token", [_TOKEN, _SENT_TOKEN], _looks_random, lambda value: not _WORDS.fullmatch(value)
        ),
        Kind("time", [_TIME], present.holds_time, temporal=True),
        Kind("date", [DATE], present.holds_date, temporal=True),
    ]
    wanted = set(built_in)
    return [Kind("value", patterns), *(kind for kind in kinds if kind.name in wanted)]


def _looks_random(value: str) -> bool:
    return is_jumbled(value) and (value.isalnum() or not _TIME.fullmatch(value))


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
        return any(names_day(value, day) for day in days)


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
