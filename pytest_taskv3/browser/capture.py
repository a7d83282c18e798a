"""One reading of the page: its items in reading order, with secrets already masked."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pytest_taskv3.page.cutting import cut, measure
from pytest_taskv3.page.element import quote

if TYPE_CHECKING:
    from playwright.async_api import Frame

LONGEST_NAME = 140
LONGEST_QUALIFIER = 60
LONGEST_VALUE = 300
LONGEST_HREF = 80
MOST_OPTIONS = 60

Box = tuple[float, float, float, float]
_NUMBER = re.compile(r"\d+")


def without_numbers(text: str) -> str:
    return _NUMBER.sub("#", text)


@dataclass(slots=True, eq=False)
class Node:
    """A line of text, or a control."""

    role: str
    name: str
    frame: Frame
    document: str
    id: int = 0
    """The element's number within its document; 0 for text."""
    state: dict[str, Any] = field(default_factory=dict)
    """The flags and values of its line: `value`, `checked`, `invalid`, `options` and so on."""
    within: str | None = None
    near: list[str] = field(default_factory=list)
    """Texts around a twin, any of which may once have been its qualifier."""
    ordinal: int = 0
    """Its place among twins that nothing else tells apart."""
    ticking: str = ""
    """If numbers in its name tick by themselves, the name with those as `#`."""
    unmet: bool = False
    """It fails native validation, whether or not the page shows so yet."""
    scrolls: bool = False
    """A list with more below. That depends on fonts, so it is shown but never recorded."""
    in_dialog: bool = False
    hints: dict[str, str] = field(default_factory=dict)
    """What the markup says of a control: its `test_id`, `name` and `form`. Never shown."""
    unordered: bool = False
    """It stands in a region whose order means nothing."""
    box: Box | None = None
    reachable: bool = False
    shows_secret: bool = False
    focused: bool = False
    has_name: bool | None = None
    """Whether it has an accessible name. None where its line would show the loss of one."""
    from_middle: float | None = None
    """After the page has scrolled: how far it is from the middle of the view, in view heights."""

    @property
    def key(self) -> tuple[str, int]:
        return self.document, self.id

    @property
    def steady_name(self) -> str:
        return self.ticking or self.name

    def could_read(self, text: str) -> bool:
        """Whether `text` is its name at some other tick."""
        pattern = r"(?:\d+|#)".join(map(re.escape, self.ticking.split("#")))
        return bool(self.ticking and re.fullmatch(pattern, text))

    @property
    def qualifier(self) -> str:
        within = cut(self.within, LONGEST_QUALIFIER) if self.within else ""
        return f"{within} #{self.ordinal}".lstrip() if self.ordinal else within

    @property
    def label(self) -> str:
        """Its line without ref or state."""
        return self._start(cut(self.steady_name, LONGEST_NAME))

    def _start(self, name: str) -> str:
        start = f"{self.role} {quote(name)}"
        return f"{start} within={quote(self.qualifier)}" if self.within or self.ordinal else start

    def line(self, *, whole: bool = False, live: bool = False) -> str:
        """`whole` cuts nothing; `live` adds what may differ from run to run."""
        name = self.name if live else self.steady_name
        parts = [self._start(cut(name, LONGEST_NAME) if self.id and not whole else name)]
        for key, value in self.state.items():
            if value is True:
                parts.append(key)
            else:
                parts.append(f"{key}={quote(value)}" if whole else _capped(key, value))
        if self.ticking:
            parts.append("ticking")
        if self.scrolls and live:
            parts.append("scroll_for_more")
        return " ".join(parts)


def _capped(key: str, value: str | list[str]) -> str:
    if isinstance(value, list):
        listed = f"{key}={quote([cut(entry, LONGEST_NAME) for entry in value[:MOST_OPTIONS]])}"
        more = len(value) - MOST_OPTIONS
        return f"{listed} more_{key}={more}" if more > 0 else listed
    if key == "href" and measure(value) > LONGEST_HREF:
        return f"href={quote(cut(value.partition('?')[0], LONGEST_HREF).rstrip('…') + '…')}"
    return f"{key}={quote(cut(value, LONGEST_VALUE))}"


@dataclass(eq=False)
class Capture:
    document: str
    url: str
    title: str
    items: list[Node]
    ready: bool = True
    """Its HTML has arrived in full."""
    missed_in: set[str] = field(default_factory=set)
    """The documents whose last press was held back, because its target had moved away."""
    findings: Any = None
    """What the page's script measured of the layout and the charts, if it was asked to."""
    senses: Any = None
    """What the page has scrolled and stored, for `evidence/moments.py`."""
    toasts: set[tuple[str, str]] = field(default_factory=set)
    """The role and name of each line that a pending timer is likely to take away, if asked for."""
    taken: float = 0.0
    """The page was read no earlier than this."""

    @cached_property
    def controls(self) -> list[Node]:
        return [item for item in self.items if item.id]

    @cached_property
    def by_key(self) -> dict[tuple[str, int], Node]:
        return {item.key: item for item in self.controls}

    def looks_like(self, other: Capture) -> bool:
        """Whether a person would see no difference, a running clock aside."""
        if (self.url, len(self.items)) != (other.url, len(other.items)):
            return False
        return all(map(_look_alike, self.items, other.items))

    def number_twins(self) -> None:
        """Makes every control's label unique, also after cutting and across frames."""
        labels = [
            (item.role, cut(item.steady_name, LONGEST_NAME), item.qualifier)
            for item in self.controls
        ]
        totals, seen = Counter(labels), Counter[object]()
        for item, label in zip(self.controls, labels, strict=True):
            if totals[label] > 1:
                seen[label] += 1
                item.ordinal = seen[label]


def _look_alike(one: Node, other: Node) -> bool:
    if one.ticking or other.ticking:
        return one.could_read(other.name) or other.could_read(one.name)
    return (one.role, one.name, one.state) == (other.role, other.name, other.state)
