"""How old an age is, and what it may have become since it was recorded."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from pytest_taskv3.noise import languages
from pytest_taskv3.noise.present import NEAR, session_length

_DAY = timedelta(days=1)
_DAYS = {
    "second": 1 / 86400,
    "minute": 1 / 1440,
    "hour": 1 / 24,
    "day": 1,
    "week": 7,
    "month": 30.5,
    "year": 365.25,
}
WITHIN_A_DAY = (0.0, 1.0)
NEW = (0.0, NEAR / _DAY)
"""The age of what a test has just made, in days."""
_SETTING_UP = timedelta(hours=1)
"""Data may be seeded this long before the tests start."""


def days_of(age: str, codes: Iterable[str]) -> tuple[float, float]:
    """The least and the most days that an age may mean, however its site rounds."""
    known = filter(None, map(languages.language, codes))
    unit = _DAYS.get(next(filter(None, (one.unit_of(age) for one in known)), ""), 0)
    found = re.search(r"\d+([.,]\d+)?", age)
    if found and not unit:
        return WITHIN_A_DAY
    number = float(found[0].replace(",", ".")) if found else 1
    return NEW if number * unit < NEW[1] else ((number - 0.5) * unit, (number + 1) * unit)


def is_possible(then: tuple[float, float], now: tuple[float, float], recorded: datetime) -> bool:
    """An age can move by no more than the time that has passed."""
    passed = abs(datetime.now(UTC) - recorded) / _DAY
    if then == NEW:
        # It was made in this session, or it is the very thing that the recording made, which
        # may itself have taken an hour.
        is_kept = now[0] <= passed + 2 * NEW[1] and passed <= now[1] + _DAYS["hour"]
        return is_kept or now[0] <= (session_length() + _SETTING_UP) / _DAY
    # Older data may be of any age within a day, as its server may be older than the test.
    then, now = (WITHIN_A_DAY if age[1] <= 1 else age for age in (then, now))
    return now[0] <= then[1] + passed and then[0] <= now[1] + passed
