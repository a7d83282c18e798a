"""Cutting text so that a port, an id or an order number never decides what is kept."""

from __future__ import annotations

import re
from collections.abc import Iterable

_TOKEN = re.compile(r"[A-Za-z0-9_-]+")
_DIGIT = re.compile(r"\d")
_LONGEST_ID = 128
_ID_WEIGHT = 4
_MOST_GROWTH = 3


def _weight(token: re.Match[str]) -> str:
    is_id = len(token[0]) <= _LONGEST_ID and _DIGIT.search(token[0])
    return "0" * _ID_WEIGHT if is_id else token[0]


def measure(text: str) -> int:
    """The length, with every number and id counted as equally long."""
    return len(_TOKEN.sub(_weight, text)) if _DIGIT.search(text) else len(text)


def cut(text: str, limit: int) -> str:
    """At most about `limit` characters, ending at a whole word."""
    if len(text) * _MOST_GROWTH <= limit or measure(text[: limit * _LONGEST_ID]) <= limit:
        return text
    end = used = 0
    for word in re.finditer(r"\S+\s*", text):
        used += measure(word[0])
        if used > limit:
            break
        end = word.end()
    return (text[:end].rstrip() if end else text[:limit]) + "…"


def first_lines(lines: Iterable[str], limit: int) -> list[str]:
    """The lines that fit in `limit` characters; the last may be cut."""
    kept = []
    for line in lines:
        size = measure(line)
        if size > limit:
            kept.append(cut(line, limit) if limit >= 20 else "…")
            break
        kept.append(line)
        limit -= size
    return kept
