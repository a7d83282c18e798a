"""Pairs tests that have no files with files that have no test, to offer `taskv3 move`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from pytest_taskv3.plugin import names
from pytest_taskv3.review.moving import destinations

FileMove = tuple[Path, Path]
"""An old and a new path, as `taskv3 move` takes them."""


@dataclass
class Unrecorded:
    """A test that did not pass, and lacks a cassette or a snapshot."""

    nodeid: str
    name: str
    """With its classes and parameters."""
    stem: Path
    """The path of its own files, without their suffixes."""
    has_files: bool
    missing: list[Path]
    """The files that it asked for and did not find."""
    literals: list[str]
    """The strings in its code, among which are usually its goals and its cassettes' names."""


def moves_for(
    tests: Sequence[Unrecorded], unowned: Collection[Path], stored: Collection[Path]
) -> list[FileMove]:
    """The fewest moves that give these tests the files that were most likely theirs."""
    files: dict[Path, list[Path]] = defaultdict(list)
    for file in unowned:
        if names.is_a_tests(file.name):
            files[file.with_name(names.owner_of(file) or "")].append(file)
    sources = _sources([test for test in tests if not test.has_files], files)
    moves = [(old, new) for new, old in sources.items()]
    shared = [file for file in stored if not names.is_a_tests(file.name)]
    for test in tests:
        moves += _named_cassettes(test, sources.get(test.stem), shared, unowned)
    return _merged(sorted(set(moves)), unowned)


def _sources(tests: Sequence[Unrecorded], files: dict[Path, list[Path]]) -> dict[Path, Path]:
    """The old stem of each new one. The likeliest pairs are made first."""
    by_function: dict[str, list[Path]] = defaultdict(list)
    for old in files:
        by_function[names.without_parameters(old.name)].append(old)

    @cache
    def text_of(old: Path) -> str:
        return "".join(file.read_text("utf-8", "replace") for file in files[old] if file.is_file())

    ranked = []
    for test in tests:
        own, bracket, parameters = test.name.partition("[")
        for function, stems in by_function.items():
            fitting = _stems_with(function, bracket + parameters)
            for old in stems:
                is_beside = old.parent == test.stem.parent
                if old.name in fitting or (is_beside and function == own):
                    found = sum(len(text) for text in test.literals if text in text_of(old))
                    likeness = _likeness(function, own) + _likeness(*_modules(old, test.stem))
                    rank = (old.name == test.stem.name, old.name in fitting, found, likeness)
                    ranked.append((rank, test.stem, old))
    sources: dict[Path, Path] = {}
    taken = set()
    for _, new, old in sorted(ranked, reverse=True):
        if new not in sources and old not in taken:
            sources[new] = old
            taken.add(old)
    return sources


def _modules(*stems: Path) -> Iterator[str]:
    return (f"{stem.parents[2].name}/{stem.parent.name}" for stem in stems)


@cache
def _likeness(old: str, new: str) -> float:
    return SequenceMatcher(None, old, new).ratio()


@cache
def _stems_with(function: str, parameters: str) -> set[str]:
    """The stems that a function has with these parameters.

    A stem that ends in a hash has `_` for the dot after its class, so each `_` may have been one.
    """
    joints = [found.start() for found in re.finditer("_(?=test)", function, re.IGNORECASE)]
    spellings = [function]
    for at in joints[:4]:
        spellings += [f"{one[:at]}.{one[at + 1 :]}" for one in spellings]
    return {
        names.safe(spelling + parameters, case_matters=is_hashed)
        for spelling in spellings
        for is_hashed in (False, True)
    }


def _named_cassettes(
    test: Unrecorded, source: Path | None, shared: Sequence[Path], unowned: Collection[Path]
) -> Iterator[FileMove]:
    """A test stops at the first cassette that it lacks, so its code must tell of later ones."""
    folder = test.stem.parent
    old_folder = source and source.parent
    wanted = {file.name for file in test.missing}
    spelled = {names.shared_stem(text, None) + names.CASSETTE for text in test.literals}
    found = {}
    for file in sorted(shared, key=lambda file: (file.parent == old_folder, file in unowned)):
        if file.name in wanted or (file.parent == old_folder and file.name in spelled):
            found[file.name] = file
    for name, file in found.items():
        if not (folder / name).exists():
            stem = name.removesuffix(names.CASSETTE)
            yield file.with_name(stem), folder / stem


def _merged(moves: Sequence[FileMove], unowned: Collection[Path]) -> list[FileMove]:
    """One move for a whole module, class or function, where no other move says otherwise.

    That also takes the files of tests, parameters and browsers that this run left out.
    """
    planned = {source: target for move in moves for source, target in destinations(*move).items()}

    @cache
    def agrees(move: FileMove) -> bool:
        found = destinations(*move).items()
        return move[0] != move[1] and all(
            source in unowned and planned.get(source, target) == target and not target.exists()
            for source, target in found
        )

    merged = (next(filter(agrees, _wider(old, new)), (old, new)) for old, new in moves)
    return list(dict.fromkeys(merged))


def _wider(old: Path, new: Path) -> Iterable[FileMove]:
    """The moves that include this one, the widest first."""
    if old.name == new.name:
        yield old.parent, new.parent
    for separator in ".[":
        (before, found, rest), (after, *tail) = (p.name.partition(separator) for p in (old, new))
        if found and [found, rest] == tail:
            yield old.with_name(before), new.with_name(after)
