"""Which recorded lines of a page still stand, wherever they have moved."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from pytest_taskv3.page.element import parse_line, quote
from pytest_taskv3.replay.format1.explain import HANDLE

Match = Callable[[Any, Any], dict[str, str] | None]
_TEXT_KEYS = ("page", "appeared", "opened", "text")


@dataclass
class Comparison:
    gone: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    displaced: list[str] = field(default_factory=list)
    """Those of `gone` that still stand, but elsewhere, while another number took their place."""
    bound: dict[str, str] = field(default_factory=dict)


def text_lines(facts: Mapping[str, Any], skip: Container[str] = ()) -> list[str]:
    lines = []
    for key, value in facts.items():
        if key in skip:
            continue
        for item in value if isinstance(value, list) else [value]:
            if not isinstance(item, str):
                lines.append(f"{key}: {quote(item)}")
                continue
            for line in item.split("\n"):
                if line.startswith("[cut:"):
                    continue
                is_text = key in _TEXT_KEYS or parse_line(line)
                lines.append(HANDLE.sub("", line) if is_text else f"{key}: {line}")
    return lines


def compare_lines(old: list[str], new: list[str], match: Match) -> Comparison:
    comparison = Comparison()
    free: dict[str, list[int]] = defaultdict(list)
    for position, line in enumerate(new):
        free[line].append(position)
    places = {at: free[line].pop(0) for at, line in enumerate(old) if free.get(line)}
    unclaimed = sorted(position for positions in free.values() for position in positions)
    for at, line in enumerate(old):
        if at in places:
            continue
        for position in unclaimed:
            bound = match(line, new[position])
            if bound is None:
                bound = _match_grown(line, new[position], match)
            if bound is not None and all(comparison.bound.get(k, v) == v for k, v in bound.items()):
                comparison.bound |= bound
                places[at] = position
                unclaimed.remove(position)
                break
        else:
            comparison.gone.append(line)
    comparison.added = [new[position] for position in unclaimed]
    _find_swapped_numbers(old, new, places, comparison)
    return comparison


def _match_grown(old: str, new: str, match: Match) -> dict[str, str] | None:
    """The same control with more options, or with a qualifier because it now has a twin."""
    then, now = parse_line(old), parse_line(new)
    if not then or not now or then.role != now.role:
        return None
    attributes = dict(now.attributes)
    if not then.within:
        attributes.pop("within", None)
    for key, items in then.attributes.items():
        grown = attributes.get(key)
        if key == "options" and isinstance(grown, list) and all(item in grown for item in items):
            attributes[key] = items
    return match([then.name, then.attributes], [now.name, attributes])


def _find_swapped_numbers(
    old: list[str], new: list[str], places: dict[int, int], comparison: Comparison
) -> None:
    """Two prices that trade places are both still on the page, and both are wrong."""
    for at in range(1, len(old)):
        label = places.get(at - 1)
        if at not in places or label is None or label + 1 >= len(new) or old.count(old[at - 1]) > 1:
            continue
        line, successor = old[at], new[label + 1]
        if (
            line != successor
            and _figures_hidden(line) == _figures_hidden(successor)
            and _figures_hidden(line) != _figures_hidden(old[at - 1])
            and successor in old
        ):
            comparison.gone.append(line)
            comparison.displaced.append(line)
            comparison.added.append(successor)


def _figures_hidden(line: str) -> str:
    return re.sub(r"\d[\d,.]*", "0", line)
