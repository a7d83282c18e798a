"""Lines that repeat for each row of a list, written once with a table of what differs.

    * link "{1}" href="/parts/{2}/"
    * text "{3} | {4}"
    | Bolt | 10 | Alder Works | 9.50 |
    | Nut | 11 | Birch Metals | 10.50 |

Any line of a page, an edit or a part may stand after `*`. No other starts with `*` or `|`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pytest_taskv3.cassette.shapes import BadLine

_PATTERN, _BAR = "* ", " | "
_HOLE = re.compile(r"\{([1-9]\d{0,2})\}")
_WORD = re.compile(r"<<[^<>]*>>|\w+(?:[.,]\d+)*|\\.|.")
_LONGEST_PATTERN = 8
_FEWEST_ROWS = 3
_LEAST_SAVING, _LEAST_SHARE = 100, 0.2
"""A table that saves less, in bytes or of the whole, would only be harder to read."""
_MOST_BYTES = 50_000_000


def fold(lines: Sequence[str]) -> list[str]:
    pieces = [_pieces(line) for line in lines]
    # A line that a table could not give back is like no other.
    shapes = [
        at if _HOLE.search(line) else (own[::2], line.count(_BAR))
        for at, (line, own) in enumerate(zip(lines, pieces, strict=True))
    ]
    folded: list[str] = []
    start = 0
    while start < len(lines):
        best, end, saving, furthest = [lines[start]], start + 1, _LEAST_SAVING, start
        for height, stop in _repeats(shapes, start):
            table, furthest = _table(pieces[start:stop], height), stop
            plain = size(lines[start:stop])
            if table and (saved := plain - size(table)) > max(saving, plain * _LEAST_SHARE):
                best, end, saving = table, stop, saved
        if end == start + 1:
            # Trying each later start of a long stretch that saves nothing would take too long.
            end = max(end, furthest - _LONGEST_PATTERN * _FEWEST_ROWS)
            best = [*lines[start:end]]
        folded += best
        start = end
    return folded


def size(lines: Sequence[str]) -> int:
    return sum(map(len, lines)) + len(lines)


def _pieces(line: str) -> list[str]:
    """What stands around the line's quoted texts, and those texts, in turn."""
    return re.split(r'"((?:[^"\\]|\\.)*)"', line)


def _repeats(shapes: Sequence[object], start: int) -> Iterator[tuple[int, int]]:
    """Each height at which lines of the same shapes repeat, and where that stops."""
    furthest = start
    for height in range(1, _LONGEST_PATTERN + 1):
        stop = start + height
        while stop < len(shapes) and shapes[stop] == shapes[stop - height]:
            stop += 1
        rows = (stop - start) // height
        if rows >= _FEWEST_ROWS and stop > furthest:
            furthest = stop
            yield height, start + rows * height


def _table(pieces: Sequence[list[str]], height: int) -> list[str] | None:
    columns: dict[tuple[str, ...], int] = {}

    def pattern_for(texts: Sequence[str]) -> str:
        cells = [text.split(_BAR) for text in texts]
        if len(set(map(len, cells))) == 1 and len(cells[0]) > 1:
            return _BAR.join(map(pattern_for, zip(*cells, strict=True)))
        if len(set(texts)) == 1:
            return texts[0]
        before, column, after = _around(texts, list(columns))
        return f"{before}{{{columns.setdefault(column, len(columns) + 1)}}}{after}"

    table = []
    for offset in range(height):
        each = zip(*pieces[offset::height], strict=True)
        table.append(_PATTERN + '"'.join(map(pattern_for, each)))
    table += (f"| {_BAR.join(row)} |" for row in zip(*columns, strict=True))
    try:
        return table if unfold(table)[0] == ['"'.join(own) for own in pieces] else None
    except BadLine:
        return None


def _around(
    texts: Sequence[str], known: Sequence[tuple[str, ...]]
) -> tuple[str, tuple[str, ...], str]:
    """What all texts start with, what differs, and what all end with."""
    for column in known:
        before, _, after = texts[0].partition(column[0] or "\n")
        if all(text == before + cell + after for text, cell in zip(texts, column, strict=True)):
            return before, column, after
    words = [_WORD.findall(text) for text in texts]
    first = _common_start(words)
    last = _common_start([own[len(first) :][::-1] for own in words])[::-1]
    middles = ("".join(own[len(first) : len(own) - len(last)]) for own in words)
    return "".join(first), tuple(middles), "".join(last)


def _common_start(rows: Sequence[list[str]]) -> list[str]:
    alike = takewhile(lambda words: len(set(words)) == 1, zip(*rows, strict=False))
    return [words[0] for words in alike]


def unfold(lines: Sequence[str]) -> tuple[list[str], list[int]]:
    """The lines in full, and for each the position of the line that gave it."""
    if not any(line.startswith((_PATTERN, "|")) for line in lines):
        return list(lines), list(range(len(lines)))
    unfolded: list[str] = []
    origins: list[int] = []
    pattern: list[str] = []
    holes: list[int] = []
    total = 0
    for index, line in enumerate(lines):
        follows_pattern = index > 0 and lines[index - 1].startswith(_PATTERN)
        if line.startswith(_PATTERN):
            if not follows_pattern:
                pattern, holes = [], []
            pattern.append(line.removeprefix(_PATTERN))
            holes += map(int, _HOLE.findall(line))
            if index + 1 == len(lines) or not lines[index + 1].startswith((_PATTERN, "|")):
                raise BadLine(index, "lines that start with `*` need rows, such as `| Mug | 4 |`.")
        elif line.startswith("|"):
            cells = line[2:-2].split(_BAR)
            if line != f"| {_BAR.join(cells)} |" or len(cells) != max(holes, default=0):
                raise BadLine(index, "a row has a cell for each `{N}` in the `*` lines above it.")
            if (total := total + size(pattern) + len(holes) * len(line)) > _MOST_BYTES:
                raise BadLine(index, "this table comes to over 50 MB.")
            unfolded += (_filled(each, cells) for each in pattern)
            origins += [index] * len(pattern)
        else:
            pattern, holes = [], []
            unfolded.append(line)
            origins.append(index)
    return unfolded, origins


def _filled(pattern: str, cells: Sequence[str]) -> str:
    return _HOLE.sub(lambda hole: cells[int(hole[1]) - 1], pattern)
