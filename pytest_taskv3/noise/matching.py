"""Fits a live text to a recorded one that has holes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pytest_taskv3.noise.bindings import Bindings
from pytest_taskv3.noise.spans import IDENTIFIERS
from pytest_taskv3.page.state import LIVE


class Hole(NamedTuple):
    kind: str
    name: str = ""
    """What an identifier binds: `token1`, or `=ORD-7` for one that no rule knew when recording."""
    literal: str | None = None
    """What was recorded here, if it was stored as it stood."""
    sure: bool = True


Filled = tuple[tuple[Hole, str], ...]
Fillings = Callable[[Hole, int], Iterable[str]]


def fit(
    pieces: Sequence[str | Hole], live: str, bound: Bindings, options: Fillings
) -> Filled | None:
    """What fills each hole, or None. `options` gives what may fill one at a place in `live`."""
    ticks = LIVE in live
    if ticks:
        pieces = [part for p in pieces for part in (p if isinstance(p, str) else [p])]
    stack: list[tuple[int, int, Filled]] = [(0, 0, ())]
    tried = set()
    while stack:
        index, position, filled = stack.pop()
        if (index, position) in tried:
            continue
        tried.add((index, position))
        if ticks and live.startswith(LIVE, position):
            stack.append((index, position + 1, filled))
            stack += [(index + 1, position, filled)] * (index < len(pieces))
        if index == len(pieces):
            if position == len(live):
                return filled
            continue
        piece = pieces[index]
        if isinstance(piece, str):
            if live.startswith(piece, position):
                stack.append((index + 1, position + len(piece), filled))
        elif piece.kind == "live":
            stack += [(index, position + 1, filled)] * (position < len(live))
            stack.append((index + 1, position, filled))
        else:
            for value in reversed(_values(piece, position, filled, bound, options)):
                if live.startswith(value, position):
                    stack.append((index + 1, position + len(value), (*filled, (piece, value))))
    return None


def _values(
    hole: Hole, position: int, filled: Filled, bound: Bindings, options: Fillings
) -> list[str]:
    """Equal identifiers stay equal, and different ones stay different."""
    if not hole.name or hole.kind not in IDENTIFIERS:
        return [*options(hole, position)]
    new = {other.name: value for other, value in filled if other.name}
    if known := bound.values.get(hole.name) or new.get(hole.name):
        return [known]
    return [v for v in options(hole, position) if v not in bound.names and v not in new.values()]
