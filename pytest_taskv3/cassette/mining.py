"""Finds the runs of lines that several cassettes hold, and names them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pytest_taskv3.cassette.edits import head
from pytest_taskv3.cassette.parts import Run, unnumbered

_HREF = re.compile(r' href="(?:[^"\\]|\\.)*"')
_DEVICES = ("con", "prn", "aux", "nul")
SMALL = 100
"""Bytes. A run under this is a part only if much of the suite holds it."""


@dataclass(eq=False)
class Held:
    """A run, and the cassette (a path) or the part (a name) that holds it."""

    holder: object
    run: Run
    is_page: bool = False


Spot = tuple[Held, int]


@dataclass
class Found:
    lines: list[str]
    spots: list[Spot]
    """Where each occurrence starts."""


@lru_cache(maxsize=100_000)
def identity(line: str) -> str:
    """A line without its state, so that a menu is one run whichever link is `current`."""
    start = head(line)
    href = _HREF.search(line, len(start))
    return unnumbered(start + (href[0] if href else ""))


def shared_runs(
    runs: Sequence[Held], is_worthwhile: Callable[[set[object], int], bool]
) -> Iterator[Found]:
    """Grows each from a line, the most widely held first. No two overlap."""
    free: dict[Spot, str] = {}
    spots_of: dict[str, list[Spot]] = defaultdict(list)
    for held in runs:
        for position, item in enumerate(held.run):
            if isinstance(item, str):
                free[held, position] = identity(item)
                spots_of[identity(item)].append((held, position))
    holders = {key: len({held.holder for held, _ in spots}) for key, spots in spots_of.items()}
    seeds = [key for key in spots_of if holders[key] > 1]
    for seed in sorted(seeds, key=lambda key: (-holders[key], len(spots_of[key]), -len(key), key)):
        spots = [spot for spot in spots_of[seed] if spot in free]
        if len({held.holder for held, _ in spots}) < 2:
            continue
        spots, length = _grown(spots, free)
        columns = [
            Counter(unnumbered(str(held.run[start + offset])) for held, start in spots)
            for offset in range(length)
        ]
        usual = [column.most_common(1)[0] for column in columns]
        size = sum(len(line) for line, times in usual if times > 1)
        if is_worthwhile({held.holder for held, _ in spots}, size):
            for held, start in spots:
                for position in range(start, start + length):
                    del free[held, position]
            yield Found([line for line, _ in usual], spots)


def _grown(spots: list[Spot], free: dict[Spot, str]) -> tuple[list[Spot], int]:
    """Adds the lines on which all occurrences agree. While the run is small, a few may drop out:
    a common line such as a field's also stands in places that share nothing else."""
    claimed = set(spots)
    above, below, size = 0, 1, len(free[spots[0]])
    for step in (1, -1):
        while True:
            offset = below if step > 0 else above - 1
            following = [(held, position + offset) for held, position in spots]
            keys = [None if spot in claimed else free.get(spot) for spot in following]
            key, times = Counter(keys).most_common(1)[0]
            if key is None or times < (len(spots) * 0.75 if size < SMALL else len(spots)):
                break
            spots = [spot for spot, other in zip(spots, keys, strict=True) if other == key]
            claimed.update(following)
            above, below, size = min(above, offset), max(below, offset + 1), size + len(key)
    return [(held, position + above) for held, position in spots], below - above


def name_for(found: Found, taken: Container[str]) -> str:
    """Says what the part is. It keeps the name whatever becomes of its lines."""
    on_pages = [(held, start) for held, start in found.spots if held.is_page]
    is_top = bool(on_pages) and all(start == 0 for _, start in on_pages)
    is_bottom = bool(on_pages) and all(s + len(found.lines) == len(h.run) for h, s in on_pages)
    place = "header" if is_top else "footer"
    if is_top != is_bottom and place not in taken:
        return place
    headings = [line for line in found.lines if line.startswith("heading ")]
    text = " ".join(head(line).partition(" ")[2] for line in headings[:1] or found.lines[:3])
    text = unicodedata.normalize("NFKD", re.sub(r"<<.*?>>|\\.", " ", text)).lower()
    words = re.findall("[a-z]{2,15}", text.encode("ascii", "ignore").decode())
    name = "-".join(words[:3])
    return unused(name if name and name not in _DEVICES else "part", taken)


def unused(name: str, taken: Container[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}-{number}"
    return candidate
