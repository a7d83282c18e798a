"""Dates and times in a text, and whether they are the present."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pytest_taskv3.support.clock import monotonic

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?"
)
_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"(?<![\w]){_WEEKDAY}(?:\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){{1,2}}"
    rf"|20\d{{6}}|{_MONTH} {_DAY}(?:,? \d{{4}})?|{_DAY} {_MONTH}(?:,? \d{{4}})?)(?!\d)"
)
OTHER_DATE = re.compile(
    r"(?<!\d)(?:(?:\d{4}[年년]\s?)?\d\d?[月월]\s?\d\d?[日일]|\d{4}\.\s?\d\d?\.\s?\d\d?"
    r"|\d\d?\.\s\d\d?\.\s\d{4}|\d\d?%2F\d\d?%2F\d{4}|(?<=_)\d{4}-?\d\d-?\d\d)(?!\d)"
)
COPYRIGHT_YEAR = re.compile(r"(?i:©|\(c\)|copyright)\s?(?:\d{4}\s?[-–—]\s?)?(\d{4})(?!\d)")
_COLON = r"(?::|%3A)"
_HALF = r"\s?(?:[AaPp][Mm]\b|[AaPp]\.\s?[Mm]\.)"
TIME = re.compile(
    rf"(?<!\d)(?<!\d[:.])(?:(?P<day>\d{{4}}-\d\d-\d\d)(?:[T _+-]|%20)"
    rf"(?P<clock>\d\d(?:{_COLON}\d\d(?:{_COLON}\d\d(?:[.,]\d+)?)?|[-._]?\d\d[-._]?\d\d))"
    rf"(?P<zone>Z|(?:[+-]|%2B)\d\d{_COLON}?\d\d)?(?!{_HALF})"
    rf"|(?P<compact>20\d{{6}}[-_T]?\d{{6}})"
    rf"|(?P<unix>[12]\d{{9}})(?:\d{{3}}){{0,3}}(?:\.\d+)?"
    rf"|(?:(?:[上下]午|午[前後]|오[전후])\s?)?\d\d?{_COLON}\d\d(?:{_COLON}\d\d(?:[.,]\d+)?)?(?:{_HALF})?"
    rf"|\d\d?(?:\.\d\d)?{_HALF}|\d\d?\s?h\s?\d\d|\d\d?[時时]\d\d?分(?:\d\d?秒)?"
    rf"|(?:(?<=kl\. )|(?<=klo ))\d\d?\.\d\d(?:\.\d\d)?|\d\d?\.\d\d(?= Uhr))(?!\d)"
    r"|\b(?:noon|midnight)\b"
)
NEAR = timedelta(minutes=5)
_OFFSETS = [timedelta(hours=hours) for hours in (*range(-11, 15), -3.5, 3.5, 5.5, 9.5, 10.5)]
_STARTED = monotonic()


def session_length() -> timedelta:
    return timedelta(seconds=monotonic() - _STARTED)


def names_day(value: str, day: date) -> bool:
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


class Present:
    """From the start of the test session until now, since its fixtures made data meanwhile."""

    def __init__(
        self, browser_zone: str | None, offsets: Iterable[str], pinned: datetime | None
    ) -> None:
        self._pinned = pinned
        self._zones: list[tzinfo | None] = [UTC, None]
        # Without the zone's data, its times are compared as they stand.
        with suppress(ZoneInfoNotFoundError, ValueError):
            self._zones += [ZoneInfo(browser_zone)] if browser_zone else []

        for offset in offsets:
            with suppress(ValueError):
                self._add(datetime.strptime(offset, "%z").utcoffset() or timedelta())

    def _add(self, offset: timedelta) -> None:
        """An offset moves by an hour with the seasons."""
        self._zones += [timezone(offset + timedelta(hours=shift)) for shift in (0, -1, 1)]

    def adopt_zone(self, text: str) -> str | None:
        """A server has a zone of its own, and gives it away by a date with the present minute."""
        for found in TIME.finditer(text) if ":" in text else ():
            around = text[max(found.start() - 40, 0) : found.end() + 20]
            dates = [date[0] for date in DATE.finditer(around)]
            # Timetables are full of quarter hours, and one of them is always now somewhere.
            is_round = re.search(r"(?<![:\d])\d\d?:(?:00|15|30|45)(?::00)?(?![:\d])", found[0])
            if not dates or is_round or ":" not in found[0] or self.holds_time(found):
                continue
            for offset in _OFFSETS:
                now = datetime.now(timezone(offset))
                window = now - 2 * NEAR, now + timedelta(minutes=1)
                if _is_within(found, *window) and any(names_day(d, now.date()) for d in dates):
                    self._add(offset)
                    return f"{now:%z}"
        return None

    def _windows(self) -> Iterator[tuple[datetime, datetime]]:
        now = datetime.now(UTC)
        start = now - session_length()
        for zone in self._zones:
            yield (start - NEAR).astimezone(zone), (now + NEAR).astimezone(zone)

    def days(self) -> set[date]:
        return {moment.date() for window in self._windows() for moment in window}

    def holds_date(self, value: str) -> bool:
        value = value.replace("%2F", "/")
        return any(
            names_day(value, day)
            or (
                re.findall(r"0?(\d+)[月월日일]", value) == [str(day.month), str(day.day)]
                and not re.match(r"\d{4}", value)
            )
            for day in self.days()
        )

    def holds_time(self, found: re.Match[str]) -> bool:
        windows = [*self._windows()]
        if self._pinned:
            # A pinned clock runs on, and further while a model thinks than on replay.
            start = self._pinned.replace(second=0, microsecond=0)
            windows += [
                (start.astimezone(z), (start + 2 * NEAR).astimezone(z)) for z in self._zones
            ]
        return any(_is_within(found, *window) for window in windows)


def _is_within(found: re.Match[str], first: datetime, last: datetime) -> bool:
    try:
        return any(first <= moment <= last for moment in _moments(found, first, last))
    except (ValueError, OverflowError):
        return False


def _moments(found: re.Match[str], first: datetime, last: datetime) -> Iterable[datetime]:
    """Each moment that the text could mean, near these two."""
    if found["unix"]:
        return [datetime.fromtimestamp(int(found["unix"]), UTC)]
    if found["day"] or found["compact"]:
        stamp = found["compact"] or found["day"] + found["clock"].replace("%3A", "")
        digits = re.sub(r"\D", "", stamp)
        zone = (found["zone"] or "").replace("%3A", "").replace("%2B", "+")
        moment = datetime.fromisoformat(f"{digits[:8]}T{digits[8:14]}{zone}")
        return [moment if moment.tzinfo else moment.replace(tzinfo=first.tzinfo)]
    value = {"noon": "12 pm", "midnight": "12 am"}.get(found[0], found[0].replace("%3A", ":"))
    hour, minute, *_ = (*map(int, re.findall(r"\d+", value)), 0)
    if half := re.search(r"(?i)(a\.?\s?m|上|前|전)|p\.?\s?m|下|後|후", value):
        hour = hour % 12 + (0 if half[1] else 12)
    return [day.replace(hour=hour, minute=minute) for day in (first, last)]
