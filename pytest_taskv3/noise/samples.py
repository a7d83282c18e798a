"""Lines up what several replays of one test saw at the same moment."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pytest_taskv3.noise.scope import request_of
from pytest_taskv3.noise.spans import NAME
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import ORDER, TIMES, Effect

_WITH_DIGIT = re.compile(r"<<[!#]*[a-z]+\d*>>|(?<![^\W_])(?=[^\W_]*\d)[^\W_]+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Line:
    """An element or an effect, as the values in it, each with its field."""

    role: str
    text: str
    leaves: tuple[tuple[str, Any], ...]
    label: str = ""
    """An element's, by which a rule can be placed."""
    request: str = ""
    """A request's method and path."""

    @classmethod
    def of(cls, item: Element | Effect) -> Line:
        if isinstance(item, Effect):
            fields = dict(item.fields)
            if item.kind == "request":
                fields.pop(ORDER, None)
                # One that was sent once does not say so, and a poll's count is not compared.
                times = fields.pop(TIMES, 1)
                fields[TIMES] = times if item.sent == "counted" else 1
            leaves = [(item.kind, item.subject), *_leaves(fields, f"{item.kind}:")]
            return cls(item.kind, item.line, tuple(leaves), request=request_of(item))
        field = item.role if item.role in ("url", "title") else ""
        leaves = [(field, item.name), *_leaves(item.attributes, "")]
        return cls(item.role, item.line, tuple(leaves), item.label)

    @cached_property
    def exact(self) -> str:
        return self.role + NAME.sub(r"<<\4>>", json.dumps(self.leaves))

    @cached_property
    def outline(self) -> str:
        """The line without its numbers and keys."""
        return self.role + _WITH_DIGIT.sub("#", json.dumps(self.leaves, ensure_ascii=False))

    @cached_property
    def frame(self) -> tuple[str, ...]:
        return (self.role, *(_WITH_DIGIT.sub("#", field) for field, _ in self.leaves))


def _leaves(data: Any, field: str) -> Iterator[tuple[str, Any]]:
    if isinstance(data, Mapping):
        for key, item in data.items():
            if ":" in field:
                yield "key", key
            yield from _leaves(item, f"{field}{'.' * (field[-1:] not in ('', ':'))}{key}")
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _leaves(item, f"{field}.*" if ":" in field else field)
    else:
        yield field, data


@dataclass(eq=False)
class LinedUp:
    samples: Sequence[Sequence[Line]]
    rows: dict[int, tuple[Line, ...]]
    """For a position in the first sample, that line in every sample."""
    strays: list[list[Line]]
    """For each sample, its lines that have no counterpart in all the others."""
    shuffled: list[range]
    """The stretches of the first sample whose order differs."""
    places: dict[int, tuple[int, ...]]
    """For a position in the first sample, that line's position in every sample."""

    def orders_of(self, stretch: range) -> list[tuple[int, ...]]:
        """For each sample, the order in which it has these lines of the first."""
        places = [self.places[at] for at in stretch if at in self.places]
        return [
            tuple(first for _, first in sorted((place[n], place[0]) for place in places))
            for n in range(len(self.samples))
        ]

    def is_steady(self, at: int) -> bool:
        return at in self.rows and len({line.exact for line in self.rows[at]}) == 1


def line_up(samples: Sequence[Sequence[Line]]) -> LinedUp:
    """Pairs equal lines first, then those with the same words, then those of the same form."""
    free = [list(range(len(sample))) for sample in samples]
    places: list[tuple[int, ...]] = []
    keys: list[Callable[[Line], Hashable]] = [
        lambda line: line.exact,
        lambda line: line.outline,
        lambda line: line.frame,
    ]
    for key in keys:
        groups: list[dict[Hashable, list[int]]] = [defaultdict(list) for _ in samples]
        for group, sample, positions in zip(groups, samples, free, strict=True):
            for at in positions:
                group[key(sample[at])].append(at)
        for shared in list(groups[0]):
            if len({len(group[shared]) for group in groups}) == 1:
                places += zip(*(group.pop(shared) for group in groups), strict=True)
        free = [sorted(at for left in group.values() for at in left) for group in groups]
    places.sort()
    rows = {p[0]: tuple(sample[at] for sample, at in zip(samples, p, strict=True)) for p in places}
    left = [[sample[at] for at in ats] for sample, ats in zip(samples, free, strict=True)]
    return LinedUp(samples, rows, _unshared(left), [*_shuffled(places)], {p[0]: p for p in places})


def _unshared(samples: Sequence[Sequence[Line]]) -> list[list[Line]]:
    shared = Counter(line.exact for line in samples[0])
    for sample in samples:
        shared &= Counter(line.exact for line in sample)
    result = []
    for sample in samples:
        left = shared.copy()
        extra = []
        for line in sample:
            left[line.exact] -= 1
            extra += [line] * (left[line.exact] < 0)
        result.append(extra)
    return result


def _shuffled(places: Sequence[tuple[int, ...]]) -> Iterator[range]:
    """The smallest stretches that hold the same lines in every sample, in another order."""
    ranks = [{at: rank for rank, at in enumerate(sorted(c))} for c in zip(*places, strict=True)]
    start = reach = 0
    for index, place in enumerate(places):
        reach = max(reach, *(rank[at] for rank, at in zip(ranks, place, strict=True)))
        if reach == index:
            if index > start:
                yield range(places[start][0], place[0] + 1)
            start = index + 1
