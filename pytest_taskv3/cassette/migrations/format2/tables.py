"""Lines that repeat for each row of a list, written once with a table of what differs.

    * link "{1}" href="/parts/{2}/"
    * text "{3} | {4}"
    | Bolt | 10 | Alder Works | 9.50 |
    | Nut | 11 | Birch Metals | 10.50 |

Any line of a page, an edit or a part may stand after `*`. No other starts with `*` or `|`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from pytest_taskv3.cassette.lines import BadLine

_PATTERN, _BAR = "* ", " | "
_HOLE = re.compile(r"\{([1-9]\d{0,2})\}")
_MOST_BYTES = 50_000_000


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
            if (total := total + sum(map(len, pattern)) + len(holes) * len(line)) > _MOST_BYTES:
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
