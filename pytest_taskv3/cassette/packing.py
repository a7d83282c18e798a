"""Stores once what the cassettes of one `__taskv3__` folder share.

No step changes what a cassette means. Each changes only how it is written, and they are repeated
until none applies, so packing twice is packing once.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pytest_taskv3.cassette import edits, files, mining
from pytest_taskv3.cassette.carrying import carry_over
from pytest_taskv3.cassette.mining import SMALL, Held, identity
from pytest_taskv3.cassette.parts import (
    FOLDER,
    SUFFIX,
    Parts,
    Run,
    Use,
    flat,
    read_file,
    unnumbered,
)
from pytest_taskv3.page.align import align
from pytest_taskv3.support.files import finish_interrupted, write_together

_MOST_ROUNDS = 200
_TINY = 12
_OVERRULES = 5
"""A change goes into its part if this many cassettes have it for each that has not. Those few are
given an edit that undoes it, so a skipped test does not make every other cassette change."""


def pack_in_place(root: Path) -> None:
    """Does nothing if another session writes here meanwhile, since that one will pack."""

    def stamps() -> dict[Path, int]:
        with suppress(OSError):
            return {path: path.stat().st_mtime_ns for path in root.glob("*/[!.]*")}
        return {}

    before = stamps()
    if (changed := pack(root)) and stamps() == before:
        write_together(changed)
        with suppress(OSError):
            (root / FOLDER).rmdir()


def pack(root: Path, pending: Mapping[Path, str] | None = None) -> dict[Path, str | None]:
    """The files to write, or to delete (None). `pending` holds cassettes that are not yet on disk.

    Raises `Taskv3Error` if a file cannot be read, since a part must not change under it.
    """
    pending = pending or {}
    for folder in root.glob("*/"):
        finish_interrupted(folder)
    parts = Parts(root)
    for path in sorted((root / FOLDER).glob(f"*{SUFFIX}")):
        if re.fullmatch("[a-z0-9-]+", path.stem):
            parts.lines(path.stem)
    old = {name: parts.text(name) for name in parts.bodies}
    written = {}
    for path in sorted({*root.glob(f"*/*{files.SUFFIX}"), *pending}):
        whole = pending.get(path) or read_file(path) or ""
        if cassette := files.Written.of(whole, str(path), parts):
            written[path] = cassette
    runs = [
        Held(path, run, block.is_whole)
        for path, cassette in written.items()
        for block in cassette.blocks
        for run in block.runs
    ]
    _Packer(parts, runs, len(written)).pack()
    changed: dict[Path, str | None] = dict(pending)
    changed |= {path: text for path, one in written.items() if (text := one.new_text(parts))}
    changed |= {parts.path(name): None for name in old if name not in parts.bodies}
    for name in parts.bodies:
        if (text := parts.text(name)) != old.get(name):
            changed[parts.path(name)] = text
    return changed


class _Packer:
    def __init__(self, parts: Parts, runs: list[Held], cassettes: int) -> None:
        self._parts = parts
        self._bodies = parts.bodies
        self._of_cassettes = runs
        self._many = min(8, max(mining.SEVERAL, cassettes / 2))
        self._nearly_all = max(5, cassettes * 0.75)
        self._old_names = set(parts.bodies)
        self._runs: list[Held] = []
        self._uses: dict[str, list[tuple[Held, Use]]] = {}
        self._reached: dict[object, set[object]] = {}

    def pack(self) -> None:
        # What keeps the cassettes as they were comes first, and what makes new parts last.
        steps = (self._merge, self._absorb, self._fold, self._match, self._drop_unused)
        for _ in range(_MOST_ROUNDS):
            self._survey()
            if not any(step() for step in (*steps, self._fork, self._dissolve, self._mine)):
                return

    def _survey(self) -> None:
        self._runs = self._of_cassettes + [Held(n, self._bodies[n]) for n in sorted(self._bodies)]
        self._uses = {name: [] for name in sorted(self._bodies)}
        for held in self._runs:
            for item in held.run:
                if isinstance(item, Use):
                    self._uses[item.name].append((held, item))
        self._reached = {}

    def _cassettes_of(self, holder: object) -> set[object]:
        if not isinstance(holder, str):
            return {holder}
        if holder not in self._reached:
            users = (self._cassettes_of(held.holder) for held, _ in self._uses[holder])
            self._reached[holder] = set().union(*users)
        return self._reached[holder]

    def _most_used_first(self) -> list[str]:
        return sorted(self._uses, key=lambda name: -len(self._cassettes_of(name)))

    def _below(self, name: str) -> set[str]:
        """The part, and all that it uses."""
        found, left = {name}, [name]
        while left:
            used = {item.name for item in self._bodies[left.pop()] if isinstance(item, Use)}
            left += used - found
            found |= used
        return found

    def _is_worthwhile(self, holders: set[object], size: int, enough: float) -> bool:
        """It saves bytes, or `enough` cassettes would otherwise change with it."""
        if len(holders) < 2 or not size:
            return False
        if size >= SMALL and size * (len(holders) - 1) >= 2 * SMALL:
            return True
        return len(set().union(*map(self._cassettes_of, holders))) >= enough

    def _drop_unused(self) -> bool:
        unused = [name for name in self._uses if not self._cassettes_of(name)]
        for name in unused:
            del self._bodies[name]
        return bool(unused)

    def _merge(self) -> bool:
        """Parts that have become equal, such as a fork and its original, become one."""
        twins = defaultdict(list)
        for name in self._uses:
            twins[tuple(self._parts.lines(name))].append(name)
        for names in twins.values():
            if len(names) > 1:
                kept = min(names, key=lambda name: (name not in self._old_names, len(name), name))
                body = self._bodies[min(names, key=lambda name: len(self._below(name)))]
                for name in names:
                    del self._bodies[name]
                    for _, use in self._uses[name]:
                        use.name = kept
                self._bodies[kept] = body
                return True
        return False

    def _absorb(self) -> bool:
        """A line that stands beside every use of a part joins it."""
        extras = Counter(
            (name, line)
            for name, uses in self._uses.items()
            for held, use in uses
            for line in {unnumbered(use.lines[0]), unnumbered(use.lines[-1])}
            - set(self._parts.lines(name))
            for _ in self._cassettes_of(held.holder)
        )
        changed = False
        for name in self._most_used_first():
            if len({held.holder for held, _ in self._uses[name]}) > 1:
                for side in (1, -1):
                    while self._absorb_line(name, side, extras):
                        changed = True
        return changed

    def _absorb_line(self, name: str, side: int, extras: Counter[tuple[str, str]]) -> bool:
        """The line may also be an edit to the next part, unless that part has more users of it."""
        uses, near = self._uses[name], 0 if side > 0 else -1
        weight = sum(len(self._cassettes_of(held.holder)) for held, _ in uses)
        lines = set()
        for held, use in uses:
            position = held.run.index(use) + side
            if not 0 <= position < len(held.run):
                return False
            beside = held.run[position]
            line = unnumbered(flat([beside])[near])
            if isinstance(beside, Use) and (
                beside.name == name
                or len(beside.lines) < 2
                or not 0 < extras[beside.name, line] <= weight
                or identity(line) in map(identity, self._parts.lines(beside.name))
            ):
                return False
            lines.add(line)
        if len(lines) != 1:
            return False
        for held, use in uses:
            position = held.run.index(use) + side
            beside = held.run[position]
            line = (
                beside.lines.pop(near) if isinstance(beside, Use) else str(held.run.pop(position))
            )
            use.lines.insert(len(use.lines) if side > 0 else 0, line)
        body = self._bodies[name]
        body.insert(len(body) if side > 0 else 0, lines.pop())
        return True

    def _fold(self) -> bool:
        """An edit that all users of a part make, or nearly all, is made to the part."""
        changed = False
        for name in self._most_used_first():
            variants: Counter[tuple[str, ...]] = Counter()
            for held, use in self._uses[name]:
                variants[tuple(map(unnumbered, use.lines))] += len(self._cassettes_of(held.holder))
            old = self._parts.lines(name)
            new: Run = [*_agreed(old, variants)]
            if new and new != old:
                body = self._bodies[name]
                carry_over([body], [new])
                is_nested = any(isinstance(item, Use) for item in body)
                body[:], changed = new, True
                if is_nested:
                    break
        return changed

    def _match(self) -> bool:
        """Lines that are spelled out, and are much like a part, become a use of it."""
        keys = {name: list(map(identity, self._parts.lines(name))) for name in self._uses}
        names_of = defaultdict(list)
        for name, own in keys.items():
            for key in dict.fromkeys(own):
                names_of[key].append(name)
        changed = False
        for held in self._runs:
            for start, end in reversed(list(_stretches(held.run))):
                lines = flat(held.run[start:end])
                hits = Counter(
                    n for key in set(map(identity, lines)) for n in names_of.get(key, ())
                )
                for name in sorted(hits, key=lambda name: (-hits[name], name)):
                    if hits[name] < len(set(keys[name])) * 0.75:
                        continue
                    if isinstance(held.holder, str) and held.holder in self._below(name):
                        continue
                    if span := self._span(name, keys[name], lines):
                        use = Use(name, lines[span[0] : span[1]])
                        held.run[start + span[0] : start + span[1]] = [use]
                        changed = True
                        break
        return changed

    def _span(self, name: str, keys: list[str], lines: list[str]) -> tuple[int, int] | None:
        pairs = align(keys, list(map(identity, lines)))
        if len(pairs) < len(keys) * 0.75:
            return None
        start, end = pairs[0][1], pairs[-1][1] + 1
        own = self._parts.edits_of(Use(name, lines[start:end]))
        return (start, end) if _size(own) * 2 < _size(lines[start:end]) else None

    def _fork(self) -> bool:
        """Edits that several cassettes make to a part are stored once, as a part that uses it."""
        changed = False
        for name, uses in self._uses.items():
            groups = defaultdict(list)
            for held, use in uses:
                groups[tuple(map(unnumbered, use.lines))].append((held, use))
            for lines, group in groups.items():
                own = self._parts.edits_of(group[0][1])
                # Which link is `current` reads better on its page than in a part for each link.
                if _size(own) < SMALL and all(edit.startswith("~") for edit in own):
                    continue
                if self._is_worthwhile({held.holder for held, _ in group}, _size(own), self._many):
                    fork = mining.unused(re.sub(r"-\d+$", "", name), self._bodies)
                    self._bodies[fork] = [Use(name, list(lines))]
                    for _, use in group:
                        use.name = fork
                    changed = True
        return changed

    def _dissolve(self) -> bool:
        """A use that has next to nothing left of its part is spelled out."""
        changed = False
        for name, uses in self._uses.items():
            keys = set(map(identity, self._parts.lines(name)))
            for held, use in uses:
                if len(keys) > 3 and len(keys.intersection(map(identity, use.lines))) * 4 < len(
                    keys
                ):
                    position = held.run.index(use)
                    held.run[position : position + 1] = use.lines
                    changed = True
        return changed

    def _mine(self) -> bool:
        def is_worthwhile(run: mining.Found) -> bool:
            enough = self._many if run.is_at_an_edge else self._nearly_all
            if run.size < SMALL and (run.size < _TINY or len(run.spots) > 2 * len(run.holders)):
                return False
            return self._is_worthwhile(run.holders, run.size, enough)

        found = list(mining.shared_runs(self._runs, is_worthwhile))
        places = []
        for part in found:
            name = mining.name_for(part, self._bodies.keys() | self._old_names)
            self._bodies[name] = [*part.lines]
            places += [(start, start + len(part.lines), held, name) for held, start in part.spots]
        for start, end, held, name in sorted(places, key=lambda place: -place[0]):
            held.run[start:end] = [Use(name, flat(held.run[start:end]))]
        return bool(found)


def _size(lines: Sequence[str]) -> int:
    return sum(map(len, lines))


def _stretches(run: Run) -> Iterator[tuple[int, int]]:
    """Where the lines between the uses start and end."""
    start = 0
    for end, item in enumerate([*run, None]):
        if not isinstance(item, str):
            if end > start:
                yield start, end
            start = end + 1


def _agreed(part: list[str], variants: Counter[tuple[str, ...]]) -> Iterator[str]:
    """The part's lines, with each single change that enough of its variants make."""
    keys = list(map(identity, part))
    becomes: dict[int, Counter[str | None]] = defaultdict(Counter)
    gains: dict[int, Counter[tuple[str, int]]] = defaultdict(Counter)
    for lines, weight in variants.most_common():
        own = list(map(identity, lines))
        for i, j in align(keys, own):
            becomes[i][lines[j]] += weight
        for i, i_end, j, j_end in edits.gaps(keys, own):
            for position in range(i, i_end):
                becomes[position][None] += weight
            seen: Counter[str] = Counter()
            for line in lines[j:j_end]:
                seen[line] += 1
                gains[i][line, seen[line]] += weight

    def is_agreed(weight: int) -> bool:
        return weight > 0 and weight >= _OVERRULES * (variants.total() - weight)

    for position, old in enumerate([*part, None]):
        yield from (line for (line, _), weight in gains[position].items() if is_agreed(weight))
        new = next((new for new, weight in becomes[position].items() if is_agreed(weight)), old)
        if new is not None:
            yield new
