"""Stretches of text that may differ, and the names that stand for them in a cassette.

An identifier has a number, `<<token1>>`, and a wildcard has none, `<<age>>`. `<<#value1>>` was a
JSON number. Page text that happens to look like a name gets one more `!`: `<<!token1>>`.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pytest_taskv3.noise.kinds import KINDS, QUANTITIES

IDENTIFIERS = frozenset(["value", *KINDS.keys() - QUANTITIES])
"""A user's pattern makes an identifier of the kind `value`, or a quantity of the kind `any`."""
NAME = re.compile(rf"<<(!*)(#?)(({'|'.join(KINDS)}|value|any|csrf|live)\d*)>>")
"""Its groups are the escapes, the sign of a number, the name and the kind."""
SHORTEST_LOOSE_VALUE = 4
"""A shorter id, away from its pattern, may as well be a quantity."""


class Span(NamedTuple):
    """A stretch of a text that may be noise, with its kind. `Found` explains the flags."""

    start: int
    end: int
    kind: str
    sure: bool = True
    needs_context: bool = False


def kind_of(name: str) -> str:
    """Returns `token` for `token1`."""
    return name.rstrip("0123456789")


def escape(text: str) -> str:
    """Marks page text that looks like a name, so that it is never taken for one."""
    return NAME.sub(r"<<!\1\2\3>>", text) if "<<" in text else text


def unescape(found: re.Match[str]) -> str:
    return found[0].replace("!", "", 1)


def digest(value: str) -> str:
    return hashlib.sha256(value.encode("utf-8", "surrogatepass")).hexdigest()[:8]


def names_in(text: str) -> list[Span]:
    return [Span(*found.span(), "name") for found in NAME.finditer(text)] if "<<" in text else []


def apart(spans: Iterable[Span]) -> list[Span]:
    """Returns the spans in reading order, without those that overlap an earlier one given."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(range(span.start, span.end)):
            taken.update(range(span.start, span.end))
            kept.append(span)
    return sorted(kept)


def rewrite(
    text: str,
    spans: Iterable[Span],
    change: Callable[[Span, str], str],
    between: Callable[[str], str] = str,
) -> str:
    """Passes each span through `change`, and the text between them through `between`."""
    pieces, position = [], 0
    for span in spans:
        pieces += [between(text[position : span.start]), change(span, text[span.start : span.end])]
        position = span.end
    return "".join([*pieces, between(text[position:])])
