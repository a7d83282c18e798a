"""Whether a field holds what was typed, and the forms that the browser's pickers want."""

from __future__ import annotations

import contextlib
import re
from datetime import datetime
from decimal import Decimal

_NUMBER = re.compile(r"[$€£¥]? ?(-?\d+(?:,\d{3})*(?:\.\d+)?) ?[%€]?")
_GROUPED_BY_POINTS = re.compile(r"\d{1,3}(\.\d{3})+")
_SPACING = re.compile(r"[\s-]")
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y")
_TIMES = ("%H:%M", "%I:%M %p", "%I:%M%p", "%I %p", "%I%p")
# 03/04/2031 is left out on purpose: it names two different days.
_SPELLINGS = {
    "date": ("%Y-%m-%d", _DAYS),
    "time": ("%H:%M", _TIMES),
    "month": ("%Y-%m", ("%B %Y", "%b %Y")),
    "datetime-local": ("%Y-%m-%dT%H:%M", [f"{day} {time}" for day in _DAYS for time in _TIMES]),
}
PICKER_FORMS = {
    "date": "YYYY-MM-DD",
    "time": "HH:MM",
    "month": "YYYY-MM",
    "week": "YYYY-Www",
    "datetime-local": "YYYY-MM-DDTHH:MM",
    "color": "#rrggbb",
    "range": "a number",
}


def for_picker(kind: str, text: str) -> str:
    form, spellings = _SPELLINGS.get(kind, ("", ()))
    for spelling in spellings:
        with contextlib.suppress(ValueError):
            return datetime.strptime(text.replace(",", "").strip(), spelling).strftime(form)
    return text.strip()


def is_same(typed: str, held: str) -> bool:
    """White space aside, which editors rewrite."""
    return typed.split() == held.split()


def is_reformatted(typed: str, held: str, before: str) -> bool:
    """Whether `held` is `typed` in a mask's dress, with nothing lost."""
    typed_number, held_number = _number(typed), _number(held)
    if typed_number is not None and held_number is not None:
        is_grouped = _GROUPED_BY_POINTS.fullmatch(held) and held.replace(".", "") == typed
        return typed_number == held_number or bool(is_grouped)
    wanted, found = significant(typed).casefold(), significant(held).casefold()
    if not wanted:
        # An emptied mask still shows its frame, as in "+1 (___) ___-____".
        return not typed and (not found or "_" in held)
    # The old text may hold the new by chance: as it was, or because it could not be cleared.
    is_stuck = bool(significant(before)) and "_" not in before and before in held
    if any(map(str.isalpha, typed)):
        return _keeps_wording(typed.casefold(), held.casefold(), may_add=not is_stuck)
    return wanted == found or (wanted in found and not is_stuck)


def _keeps_wording(typed: str, held: str, *, may_add: bool) -> bool:
    """Outside numbers, punctuation is part of the text, as in an address."""
    if _SPACING.sub("", typed) == _SPACING.sub("", held):
        return True
    if typed.isalnum() and typed == significant(held):
        return True
    return may_add and bool(re.search(rf"(?<!\w){re.escape(typed)}(?!\w)", held))


def significant(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _number(text: str) -> Decimal | None:
    found = _NUMBER.fullmatch(text.strip())
    return Decimal(found[1].replace(",", "")) if found else None
