"""Finding each recorded control on the live page by its role, label and context."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pytest_taskv3.loop.tools import Args
from pytest_taskv3.page.element import Element, parse_lines
from pytest_taskv3.support.jsondata import strings_in

_REF = re.compile(r"ref=\d+")


class Unhealable(Exception):
    """Its message says why."""


class Aim:
    def __init__(self) -> None:
        self._handles: dict[str, str | Unhealable] = {}

    def pair(self, recorded: Mapping[str, Any], live: Mapping[str, Any]) -> bool:
        """Learns from a result, as recorded and as it is now. False if it lists no control."""
        old, new = (parse_lines("\n".join(strings_in(facts))) for facts in (recorded, live))
        then, now = _by_label(old), _by_label(new)
        for label, positions in then.items():
            for at in positions:
                found = _find(old, at, positions, new, now.get(label, []))
                self._handles[old[at].handle or ""] = found
        return bool(then)

    def arguments(self, args: Args) -> dict[str, Any]:
        return {key: self._argument(key, value) for key, value in args.items()}

    def _argument(self, key: str, value: Any) -> Any:
        if key == "mark" and value:
            aimed = self._follow(f"mark={value}").removeprefix("mark=")
            return value if aimed == str(value) else int(aimed)
        if key != "text" and isinstance(value, str) and _REF.fullmatch(value.strip()):
            return self._follow(value.strip())
        return value

    def _follow(self, handle: str) -> str:
        found = self._handles.get(handle, handle)
        if isinstance(found, Unhealable):
            raise found
        return found


def _by_label(lines: Sequence[Element]) -> dict[tuple[str, str], list[int]]:
    positions = defaultdict(list)
    for at, line in enumerate(lines):
        if line.handle:
            positions[line.role, line.name].append(at)
    return positions


def _neighbour(step: int) -> Callable[[Sequence[Element], int], object]:
    def context(lines: Sequence[Element], at: int) -> object:
        near = at + step
        return (lines[near].role, lines[near].name) if 0 <= near < len(lines) else None

    return context


_CONTEXTS: tuple[Callable[[Sequence[Element], int], object], ...] = (
    lambda lines, at: lines[at].within,
    lambda lines, at: lines[at].attributes.get("href"),
    _neighbour(-1),
    _neighbour(+1),
)


def _find(
    old: Sequence[Element], at: int, twins: list[int], new: Sequence[Element], candidates: list[int]
) -> str | Unhealable:
    target = old[at]
    if target.within:
        twins = [twin for twin in twins if old[twin].within == target.within]
        candidates = [found for found in candidates if new[found].within == target.within]
    if not candidates:
        return Unhealable(f"{target.label} is gone.")
    for context in _CONTEXTS:
        if len(candidates) == len(twins) == 1:
            break
        wanted = context(old, at)
        if alike := [found for found in candidates if context(new, found) == wanted]:
            twins = [twin for twin in twins if context(old, twin) == wanted]
            candidates = alike
    # Twins that nothing tells apart keep their order, as long as none came or went.
    if len(candidates) != len(twins):
        return Unhealable(f"{target.label} is ambiguous: {len(candidates)} controls fit it.")
    return new[candidates[twins.index(at)]].handle or ""
