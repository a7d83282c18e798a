"""Telling a calendar that opened on the present from one that shows a fixed month."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta

from pytest_taskv3.noise import languages

_DAYS_AWAY = (-1, 1, 28)
"""Today in any time zone, and the month after it, on which a booking form may open."""


def shows_present(text: str, now: datetime) -> bool:
    """`text` is all that a calendar and its heading say."""
    years = {int(year) for year in re.findall(r"(?<!\d)20\d\d(?!\d)", text)}
    days = ((now + timedelta(days=away)).date() for away in _DAYS_AWAY)
    return any((not years or day.year in years) and _names_month(text, day) for day in days)


def _names_month(text: str, day: date) -> bool:
    month = rf"(?<!\d)0?{day.month}(?!\d)"
    if re.search(rf"{month}(?:\s?[月월]|[-/.]\s?{day.year})|{day.year}[-/.]\s?{month}", text):
        return True
    spoken = filter(None, map(languages.language, languages.COMMON))
    return any(language.names_month(text, day.month) for language in spoken)


def start_of_replay(now: datetime) -> datetime:
    """Midnight falls on a quarter hour in every zone, so from here it is 15 minutes off or more."""
    return now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)
