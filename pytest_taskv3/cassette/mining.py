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
SEVERAL = 4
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
    size: int
    """The bytes of the lines that most occurrences have just so."""

    @property
    def places(self) -> list[Spot]:
        return [(held, at + n) for held, at in self.spots for n in range(len(self.lines))]

    @property
    def holders(self) -> set[object]:
        return {held.holder for held, _ in self.spots}

    @property
    def is_at_an_edge(self) -> bool:
        """Mostly at the top or the bottom of a page, or of a part."""
        edges = (
            (held.is_page or isinstance(held.holder, str))
            and (at == 0 or at + len(self.lines) == len(held.run))
            for held, at in self.spots
        )
        return sum(edges) * 2 > len(self.spots)


@lru_cache(maxsize=100_000)
def identity(line: str) -> str:
    """A line without its state, so that a menu is one run whichever link is `current`."""
    start = head(line)
    href = _HREF.search(line, len(start))
    return unnumbered(start + (href[0] if href else ""))


def shared_runs(runs: Sequence[Held], is_worthwhile: Callable[[Found], bool]) -> Iterator[Found]:
    """Grows a run from each shared line, and gives those that save most. No two overlap."""
    keys: dict[Spot, str] = {}
    spots_of: dict[str, list[Spot]] = defaultdict(list)
    for held in runs:
        for position, item in enumerate(held.run):
            if isinstance(item, str):
                keys[held, position] = identity(item)
                spots_of[identity(item)].append((held, position))
    candidates = []
    covered: set[tuple[Spot, int]] = set()
    for spots in spots_of.values():
        if (spots[0], len(spots)) in covered or len({held.holder for held, _ in spots}) < 2:
            continue
        found = _found(*_grown(spots, keys))
        covered.update((spot, len(found.spots)) for spot in found.places)
        if is_worthwhile(found):
            candidates.append(found)
    taken: set[Spot] = set()
    for found in sorted(candidates, key=_priority, reverse=True):
        if taken.isdisjoint(found.places):
            yield found
        # One that gives way keeps its lines from lesser ones, and is found again next time.
        taken.update(found.places)


def _priority(found: Found) -> tuple[int, int]:
    """A header or a footer comes before the pages that hold it, and then whatever saves most."""
    holders = len(found.holders)
    is_frame = holders >= SEVERAL and found.is_at_an_edge
    return holders * is_frame, found.size * (len(found.spots) - 1)


def _found(spots: list[Spot], length: int) -> Found:
    lines, size = [], 0
    for offset in range(length):
        column = Counter(unnumbered(str(held.run[start + offset])) for held, start in spots)
        line, times = column.most_common(1)[0]
        lines.append(line)
        size += len(line) * (times * 2 > len(spots))
    return Found(lines, spots, size)


def _grown(spots: list[Spot], keys: dict[Spot, str]) -> tuple[list[Spot], int]:
    """Adds the lines on which all occurrences agree. While the run is small, a few may drop out:
    a common line such as a field's also stands in places that share nothing else."""
    claimed = set(spots)
    above, below, size = 0, 1, len(keys[spots[0]])
    for step in (1, -1):
        while True:
            offset = below if step > 0 else above - 1
            following = [(held, position + offset) for held, position in spots]
            nexts = [None if spot in claimed else keys.get(spot) for spot in following]
            key, times = Counter(nexts).most_common(1)[0]
            if key is None or times < (len(spots) * 0.75 if size < SMALL else len(spots)):
                break
            spots = [spot for spot, other in zip(spots, nexts, strict=True) if other == key]
            claimed.update(following)
            above, below, size = min(above, offset), max(below, offset + 1), size + len(key)
    return [(held, position + above) for held, position in spots], below - above


def name_for(found: Found, taken: Container[str]) -> str:
    """Says what the part is. It keeps the name whatever becomes of its lines."""
    on_pages = [spot for spot in found.spots if spot[0].is_page or found.is_at_an_edge]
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
