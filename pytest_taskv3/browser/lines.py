"""The element line of an observation, for those who read it: scripts, healing and export.

    ref=7 button "Remove" within="Blue mug" disabled

After the name come bare flags and `key=JSON` pairs. `within` tells twins apart. A line of a
`look` legend starts with `mark=N` instead.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

_START = re.compile(r'(?:((?:ref|mark)=\d+) )?([a-z][a-z-]*) (?=")')
_ATTRIBUTE = re.compile(r" ([a-z_]+)(=?)")
_JSON = json.JSONDecoder()
_ENCODER = json.JSONEncoder(ensure_ascii=False)
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@dataclass(frozen=True)
class Line:
    handle: str | None
    """`ref=7` or `mark=7`; none on a line of text, or on a result's `target`."""
    role: str
    name: str
    attributes: dict[str, Any] = field(default_factory=dict)

    @property
    def within(self) -> str | None:
        return self.attributes.get("within")

    @property
    def label(self) -> str:
        """The control without its handle or state, as a result's `target` gives it."""
        label = f"{self.role} {quote(self.name)}"
        return f"{label} within={quote(self.within)}" if self.within else label


def quote(value: object) -> str:
    """JSON on one line, also for readers that split at Unicode's line separators."""
    text = _ENCODER.encode(value)
    return text if text.isprintable() else _UNSAFE.sub(lambda c: f"\\u{ord(c[0]):04x}", text)


def parse_line(text: str) -> Line | None:
    start = _START.match(text)
    if not start:
        return None
    attributes: dict[str, Any] = {}
    try:
        name, position = _JSON.raw_decode(text, start.end())
        while found := _ATTRIBUTE.match(text, position):
            if found[2]:
                attributes[found[1]], position = _JSON.raw_decode(text, found.end())
            else:
                attributes[found[1]], position = True, found.end()
    except ValueError:
        return None
    return Line(start[1], start[2], name, attributes)


def parse_lines(observation: str) -> list[Line]:
    return [line for text in observation.split("\n") if (line := parse_line(text))]
