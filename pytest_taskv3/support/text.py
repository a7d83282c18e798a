"""Page text on its way to a terminal or a document."""

from __future__ import annotations

import re
from collections.abc import Mapping

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COMMAND = re.compile(r"(##(?:vso|teamcity)?)\[", re.IGNORECASE)
_LEADING_COMMAND = re.compile(r"((?:^|\r)(?:[^\S\r\n]|\x1b\[[\d;]*m)*:):", re.MULTILINE)


def spelled_out(text: str, width: int | None = None) -> str:
    """Spells out line breaks, terminal escapes and direction overrides, and cuts to `width`."""
    text = _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return text if width is None or len(text) <= width else text[: width - 1] + "…"


def for_a_log(text: str) -> str:
    """CI runners obey `::name::` at the start of a line, and `##[name]` anywhere in it."""
    return _LEADING_COMMAND.sub(r"\1\\x3a", _COMMAND.sub(r"\1\\x5b", text))


def one_line(text: str, width: int | None = None) -> str:
    """One line that a terminal or a CI log only shows, cut to `width`."""
    return for_a_log(spelled_out(text, width))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def replace_all(pairs: Mapping[str, str], text: str) -> str:
    """In one pass and longest first, so that no replacement is replaced again."""
    if not any(old in text for old in pairs):
        return text
    olds = "|".join(map(re.escape, sorted(pairs, key=len, reverse=True)))
    return re.sub(olds, lambda found: pairs[found[0]], text)
