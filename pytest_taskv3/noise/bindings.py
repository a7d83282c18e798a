"""The live value of each name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pytest_taskv3.noise.kinds import ORIGINS
from pytest_taskv3.noise.spans import IDENTIFIERS, SHORTEST_LOOSE_VALUE, Span, kind_of

LATE = "="
"""Starts the name of a value that was recorded as it stood, before its rule existed: `=ORD-7`."""


@dataclass
class Bindings:
    """What the names in a cassette stand for in this run."""

    values: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """The inverse, for identifiers: no two of them share a value."""
    distinct: list[str] = field(default_factory=list)
    """The values that are known for what they are wherever they stand."""
    late: dict[str, str] = field(default_factory=dict)
    """The live value of each one that was recorded as it stood, where the two differ."""
    aged: set[str] = field(default_factory=set)
    """Words, such as "now", that are not sure to be quantities, and turned out to be."""
    standing: set[str] = field(default_factory=set)
    """The texts that held a made-up value before the test entered it, and so may still hold it."""
    words: set[str] = field(default_factory=set)
    """The single words of made-up values, which the page may also use by itself."""
    closeness: dict[str, int] = field(default_factory=dict)

    def may_stay(self, text: str) -> bool:
        """Whether a text may be as it was recorded, though it holds what the test made up then."""
        held = {text[span.start : span.end] for span in loose_spans(text, self.late)}
        return text in self.standing or bool(held and held <= self.words)

    def offer(self, name: str, value: str, closeness: int) -> None:
        """A quantity's name takes the latest value from the best source so far."""
        if closeness >= self.closeness.get(name, 1):
            self.values[name], self.closeness[name] = value, closeness

    def copy(self) -> Bindings:
        return Bindings(**{name: value.copy() for name, value in vars(self).items()})

    def bind(self, name: str, value: str) -> None:
        is_new = name not in self.values
        self.values[name] = value
        if is_new and (name.startswith(LATE) or kind_of(name) in IDENTIFIERS):
            self.names[value] = name
            if name.startswith(LATE) and name[1:] != value:
                self.late[name[1:]] = value
            if name[1:] != value and kind_of(name) not in ORIGINS:
                self.distinct.append(value)


def loose_spans(text: str, values: Iterable[str]) -> Iterator[Span]:
    """Finds known values away from what marks them as noise, such as a link's token in a field."""
    for value in values:
        if value in text and len(value) >= SHORTEST_LOOSE_VALUE:
            yield from (Span(*found.span(), "loose") for found in alone(value).finditer(text))


def alone(value: str) -> re.Pattern[str]:
    """Returns a pattern for the value where it is not a part of a longer word or number."""
    return re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(value)}(?!\w|[.,]\d)")
