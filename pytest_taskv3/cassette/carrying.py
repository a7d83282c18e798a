"""Gives a new version of some lines the shared parts that the old version used, where it did."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches

from pytest_taskv3.cassette import edits
from pytest_taskv3.cassette.parts import Run, Use, flat, unnumbered
from pytest_taskv3.page.align import align

_MOST_PAIRS = 400


def carry_over(old: Sequence[str | Run], new: Sequence[str | Run]) -> None:
    """Changes the runs of `new`, which hold only lines. Text between runs helps to align them.

    A line that changed in a part, or is new beside one, becomes an edit to it. If every user has
    that edit, packing moves it into the part, and the cassette reads as it did.
    """
    before: list[str] = []
    was: list[Use | None] = []
    for piece in old:
        for item in [piece] if isinstance(piece, str) else piece:
            lines = flat([item])
            before += map(unnumbered, lines)
            was += [item if isinstance(item, Use) else None] * len(lines)
    after: list[str] = []
    spans: list[range] = []
    for piece in new:
        lines = [piece] if isinstance(piece, str) else flat(piece)
        spans += [range(len(after), len(after) + len(lines))] * len(lines)
        after += map(unnumbered, lines)
    now: list[Use | None] = [None] * len(after)
    for i, j in align(before, after):
        now[j] = was[i]
    for i, i_end, j, j_end in edits.gaps(before, after):
        is_one_run = j < j_end and j_end - 1 in spans[j]
        if is_one_run and i == i_end:
            now[j:j_end] = [_neighbour(now, j, j_end, spans[j])] * (j_end - j)
        elif is_one_run and len(set(was[i:i_end])) == 1:
            now[j:j_end] = [was[i]] * (j_end - j)
        elif (i_end - i) * (j_end - j) <= _MOST_PAIRS:
            for line, use in zip(before[i:i_end], was[i:i_end], strict=True):
                for close in get_close_matches(line, after[j:j_end], n=1):
                    j = after.index(close, j) + 1
                    now[j - 1] = use
    start = 0
    for piece in new:
        end = start + (1 if isinstance(piece, str) else len(piece))
        if isinstance(piece, list):
            piece[:] = _grouped(flat(piece), now[start:end])
        start = end


def _neighbour(uses: list[Use | None], start: int, end: int, run: range) -> Use | None:
    """Of two, the one nearer the edge of the page, where a site's own lines stand."""
    above = uses[start - 1] if start - 1 in run else None
    below = uses[end] if end in run else None
    return (above or below) if start - run.start <= run.stop - end else (below or above)


def _grouped(lines: list[str], uses: list[Use | None]) -> Run:
    last = {use: position for position, use in enumerate(uses)}
    run: Run = []
    position = 0
    while position < len(lines):
        use = uses[position]
        end = last[use] + 1 if use else position + 1
        run.append(Use(use.name, lines[position:end]) if use else lines[position])
        position = end
    return run
