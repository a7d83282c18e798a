"""The values that a test makes up anew on each run, such as a random name."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from urllib.parse import quote, quote_plus

from pytest_taskv3.noise.spans import SHORTEST_LOOSE_VALUE, names_in

_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    quote,
    quote_plus,
    str.lower,
    str.upper,
    lambda text: re.sub(r"\W+", "-", text.lower()),
)
"""How a site may give a value back: as it is, in an address, in another case, or as a slug."""


def counterparts(recorded: str, live: str) -> Iterator[tuple[str, str]]:
    """The ways in which the two values, or the words in which they differ, may come back."""
    then, now = (re.findall(r"\w+|\W", text) for text in (recorded, live))
    start = _shared(then, now)
    end = _shared(then[start:][::-1], now[start:][::-1])
    words = ["".join(side[start : len(side) - end]) for side in (then, now)]
    # A greeting has only the first name.
    each = zip(then, now, strict=True) if len(then) == len(now) else ()
    for old, new in ((recorded, live), words, *each):
        if min(len(old), len(new)) >= SHORTEST_LOOSE_VALUE and not names_in(old):
            yield from ((spell(old), spell(new)) for spell in _SPELLINGS)


def _shared(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
