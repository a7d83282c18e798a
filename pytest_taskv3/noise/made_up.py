"""The values that a test makes up anew on each run, such as a random name."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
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
    return _spellings([(recorded, live), words])


def single_words(recorded: str, live: str) -> Iterator[tuple[str, str]]:
    """These may come back alone, as a first name does, or be ordinary words of the page."""
    then, now = (re.findall(r"\w+", text) for text in (recorded, live))
    return _spellings(zip(then, now, strict=True) if len(then) == len(now) else ())


def _spellings(pairs: Iterable[Sequence[str]]) -> Iterator[tuple[str, str]]:
    for old, new in pairs:
        if min(len(old), len(new)) >= SHORTEST_LOOSE_VALUE and not names_in(old):
            yield from ((spell(old), spell(new)) for spell in _SPELLINGS)


def _shared(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
