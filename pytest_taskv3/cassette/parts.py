"""Shared parts: runs of page lines that many cassettes hold, stored once in `__taskv3__/_shared/`.

    use header 3 1                          the part, and the numbers of its names: <<token3>>
      ~ link "Help" href="/help" current    how this page differs from it

A part may use other parts in the same way. Its names have no numbers (`<<token#>>`), since each
cassette counts for itself. The last number that is given also holds for the names after it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_taskv3.cassette import edits, tables
from pytest_taskv3.cassette.pages import element_of
from pytest_taskv3.cassette.shapes import BadLine, placed_at
from pytest_taskv3.support import yamlio

ROOT = "__taskv3__"
FOLDER = "_shared"
SUFFIX = ".txt"
MAX_BYTES = 50_000_000

Read = Callable[[Path], str | None]
"""Gives a file's text, or None if there is no such file."""

_USE = re.compile(r"use ([a-z0-9-]+)((?: (?:[0-9]+|#))*)")
_NUMBER = re.compile(r"(<<[!#]*[a-z]+)([0-9]+|#)(?=>>)")
_CONFLICT = re.compile(r"\n(?:<{7}|>{7})(?: |\r?$)", re.MULTILINE)
_INDENT = "  "
_END = "end"
_MOST_LINES = 1_000_000
_DEEPEST = 100


@dataclass(eq=False)
class Use:
    name: str
    lines: list[str]
    """What stands here, which need not be just what the part holds."""


Run = list[str | Use]
"""Lines of a page that follow each other."""


def flat(run: Iterable[str | Use]) -> list[str]:
    return [line for item in run for line in (item.lines if isinstance(item, Use) else (item,))]


def unnumbered(line: str) -> str:
    return _NUMBER.sub(r"\1#", line) if "<<" in line else line


def read_file(path: Path) -> str | None:
    return yamlio.read_text(path, MAX_BYTES) if path.exists() else None


def refuse_conflict(text: str, source: str) -> None:
    if conflict := _CONFLICT.search("\n" + text):
        raise yamlio.YamlError(
            source,
            text.count("\n", 0, conflict.start()) + 1,
            "a merge conflict is left in the file. Take either side whole "
            "(`git checkout --ours FILE`), then run `pytest --taskv3-heal`, which needs no model.",
        )


class Parts:
    """The parts of one `__taskv3__` folder, each read when it is first asked for."""

    def __init__(self, root: Path | None = None, read: Read = read_file) -> None:
        self.root = root
        self.bodies: dict[str, Run] = {}
        self._read = read
        self._reading: list[str] = []

    @classmethod
    def beside(cls, cassette: Path, read: Read = read_file) -> Parts:
        """A cassette that is kept anywhere else has none."""
        root = cassette.resolve().parent.parent
        return cls(root if root.name == ROOT else None, read)

    def path(self, name: str) -> Path:
        return (self.root or Path(ROOT)) / FOLDER / (name + SUFFIX)

    def lines(self, name: str) -> list[str]:
        """Raises `ValueError` if there is no such part."""
        if name not in self.bodies:
            if name in self._reading or len(self._reading) > _DEEPEST:
                raise ValueError(f"the shared part `{name}` uses itself.")
            self._reading.append(name)
            try:
                self.bodies[name] = self._load(name)
            finally:
                self._reading.pop()
        return flat(self.bodies[name])

    def _load(self, name: str) -> Run:
        path = self.path(name)
        text = self._read(path) if self.root else None
        if text is None:
            raise ValueError(
                f"the shared part {path} is missing. Restore it from version control. "
                f"A cassette that is moved needs the folder {FOLDER} beside its own."
            )
        refuse_conflict(text, str(path))
        *written, last = (line.rstrip() for line in text.rstrip().split("\n"))
        try:
            if last != _END:
                raise BadLine(len(written), f"the file is cut short: `{_END}` should end it.")
            lines, origins = tables.unfold(written)
            with placed_at(origins):
                for index, line in enumerate(lines):
                    if not line.startswith(_INDENT) and not _USE.fullmatch(line):
                        _check(index, line)
                return [item for _, item in self.parse(lines, "#")]
        except BadLine as error:
            raise yamlio.YamlError(str(path), error.index + 1, str(error)) from None

    def parse(self, lines: Sequence[str], number: str = "1") -> Iterator[tuple[int, str | Use]]:
        """Each item of a run, with the line it starts on."""
        index = size = 0
        while index < len(lines):
            start, index = index, index + 1
            found = lines[start].startswith("use ") and _USE.fullmatch(lines[start])
            if not found:
                yield start, lines[start]
                continue
            while index < len(lines) and lines[index].startswith(_INDENT):
                index += 1
            try:
                own = [line.removeprefix(_INDENT) for line in lines[start + 1 : index]]
                blank = edits.apply(self.lines(found[1]), own, forgiving=True)
            except BadLine as error:
                raise BadLine(start + 1 + error.index, str(error)) from None
            except ValueError as error:
                raise BadLine(start, str(error)) from None
            if (size := size + len(blank)) > _MOST_LINES:
                raise BadLine(start, f"the parts used here come to over {_MOST_LINES:,} lines.")
            yield start, Use(found[1], _numbered(blank, found[2].split(), number))

    def edits_of(self, use: Use) -> list[str]:
        return edits.between(self.lines(use.name), list(map(unnumbered, use.lines)), {})

    def write(self, run: Run, number: str = "1") -> list[str]:
        lines = []
        for item in run:
            if isinstance(item, str):
                lines.append(item)
                continue
            numbers = [found[2] for line in item.lines for found in _NUMBER.finditer(line)]
            while numbers and numbers[-1] == (numbers[-2] if numbers[1:] else number):
                numbers.pop()
            lines.append(" ".join(["use", item.name, *numbers]))
            lines += [_INDENT + edit for edit in self.edits_of(item)]
        return lines

    def text(self, name: str) -> str:
        return "\n".join([*tables.fold(self.write(self.bodies[name], "#")), _END, ""])


def _check(index: int, line: str) -> None:
    try:
        element_of(line)
    except ValueError as error:
        raise BadLine(index, str(error)) from None


def _numbered(lines: list[str], numbers: list[str], usual: str) -> list[str]:
    left, usual = iter(numbers), numbers[-1] if numbers else usual
    return [
        _NUMBER.sub(lambda found: found[1] + next(left, usual), line) if "<<" in line else line
        for line in lines
    ]


class Block:
    """A page as a cassette has it, cut into its runs and the edits around them."""

    def __init__(self, text: str, parts: Parts) -> None:
        lines, origins = tables.unfold(text.rstrip("\n").split("\n"))
        self.is_whole = lines[0].startswith("url=")
        self.pieces: list[str | Run] = []
        self.origins: list[int] = []
        """For each of `expanded`, the line of the text that gave it."""
        self._prefix = "" if self.is_whole else "+ "
        start = 0
        while start < len(lines):
            end = start
            if start >= 2 or not self.is_whole:
                while end < len(lines) and lines[end].startswith(self._prefix):
                    end += 1
            if end > start:
                own = [line[len(self._prefix) :] for line in lines[start:end]]
                self._add_run(own, origins[start:end], parts)
            else:
                self.pieces.append(lines[start])
                self.origins.append(origins[start])
            start = max(end, start + 1)

    def _add_run(self, lines: list[str], origins: list[int], parts: Parts) -> None:
        run: Run = []
        with placed_at(origins):
            for index, item in parts.parse(lines):
                run.append(item)
                self.origins += [origins[index]] * (len(item.lines) if isinstance(item, Use) else 1)
        self.pieces.append(run)

    @property
    def runs(self) -> list[Run]:
        return [piece for piece in self.pieces if isinstance(piece, list)]

    def expanded(self) -> list[str]:
        return self._lines(flat)

    def text(self, parts: Parts) -> str:
        return "\n".join(tables.fold(self._lines(parts.write)))

    def _lines(self, write: Callable[[Run], list[str]]) -> list[str]:
        lines = []
        for piece in self.pieces:
            if isinstance(piece, str):
                lines.append(piece)
            else:
                lines += [self._prefix + line for line in write(piece)]
        return lines
