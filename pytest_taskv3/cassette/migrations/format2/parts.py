"""Shared parts: runs of page lines that several cassettes held, in `__taskv3__/_shared/NAME.txt`.

    use header 3 1                          the part, and the numbers of its names: <<token3>>
      ~ link "Help" href="/help" current    how this page differs from it

A part may use other parts in the same way. Its names have no numbers (`<<token#>>`), since each
cassette counts for itself. The last number that is given also holds for the names after it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from pytest_taskv3.cassette.lines import BadLine
from pytest_taskv3.cassette.migrations.format2 import edits, tables
from pytest_taskv3.support import yamlio

FOLDER = "_shared"
SUFFIX = ".txt"
USE = re.compile(r"(\+ )?use ([a-z0-9-]+)((?: (?:[0-9]+|#))*)")

_NUMBER = re.compile(r"(<<[!#]*[a-z]+)([0-9]+|#)(?=>>)")
_MOST_LINES = 1_000_000
_DEEPEST = 100


class Parts:
    """The parts beside one cassette, each read when it is first asked for."""

    def __init__(self, cassette: Path | None, read: Callable[[Path], str | None]) -> None:
        self._folder = cassette.resolve().parent.parent / FOLDER if cassette else None
        self._read = read
        self._reading: list[str] = []
        self.used: dict[str, list[str]] = {}

    def expanded(self, written: Sequence[str], number: str = "1") -> list[str]:
        """The lines of a page or a part, with its tables and the parts that it uses in full."""
        lines, origins = tables.unfold(written)
        expanded: list[str] = []
        index = 0
        while index < len(lines):
            use = USE.fullmatch(lines[index])
            if not use:
                expanded.append(lines[index])
                index += 1
                continue
            sign = use[1] or ""
            indent = f"{sign}  "
            own = _starting_with(indent, lines[index + 1 :])
            try:
                changes = [line.removeprefix(indent) for line in own]
                part = edits.apply(self._lines(use[2]), changes, forgiving=True)
            except ValueError as error:
                raise BadLine(origins[index], str(error)) from None
            expanded += (sign + line for line in _numbered(part, use[3].split(), number))
            if len(expanded) > _MOST_LINES:
                raise BadLine(origins[index], f"its parts come to over {_MOST_LINES:,} lines.")
            index += 1 + len(own)
        return expanded

    def _lines(self, name: str) -> list[str]:
        if name not in self.used:
            if name in self._reading or len(self._reading) > _DEEPEST:
                raise ValueError(f"the shared part `{name}` uses itself.")
            self._reading.append(name)
            self.used[name] = self._load((self._folder or Path(FOLDER)) / (name + SUFFIX))
            self._reading.pop()
        return self.used[name]

    def _load(self, path: Path) -> list[str]:
        text = self._read(path) if self._folder else None
        if text is None:
            raise ValueError(
                f"the shared part {path} is missing. Restore it from version control. "
                f"A cassette that is moved needs the folder {FOLDER} beside its own."
            )
        yamlio.refuse_conflict(text, str(path))
        *written, last = (line.rstrip() for line in text.rstrip().split("\n"))
        try:
            if last != "end":
                raise BadLine(len(written), "the file is cut short: `end` should end it.")
            return self.expanded(written, "#")
        except BadLine as error:
            raise yamlio.YamlError(str(path), error.index + 1, str(error)) from None


def _numbered(lines: list[str], numbers: list[str], usual: str) -> Iterator[str]:
    left, usual = iter(numbers), numbers[-1] if numbers else usual
    return (_NUMBER.sub(lambda found: found[1] + next(left, usual), line) for line in lines)


def _starting_with(start: str, lines: Sequence[str]) -> list[str]:
    return [*takewhile(lambda line: line.startswith(start), lines)]
