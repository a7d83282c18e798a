"""What a cassette remembers of the values that were named. It holds none of the values."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any

from pytest_taskv3.noise.spans import digest, kind_of
from pytest_taskv3.support.errors import Taskv3Error


@dataclass
class Memory:
    names: dict[str, str] = field(default_factory=dict)
    """Every numbered name. A token's entry is its shape, a quantity's is its `source`, and that of
    a UUID which was seen to hold still is its hash."""
    loose: list[str] = field(default_factory=list)
    """Names that also stand away from what marks them, such as a link's token in a field."""
    literals: list[str] = field(default_factory=list)
    """Hashes of the dates and times that were the present, in case one was fixed."""
    fixed: list[str] = field(default_factory=list)
    """Hashes of values that look like noise, and that the model typed or the page spelled out."""
    languages: list[str] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)
    """Offsets from UTC, such as `-0600`, in which a server showed the present."""
    recorded: str = ""
    """When its ages were recorded. Release 0.2 did not note it, so those may become any age."""

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Memory:
        memory = cls()
        for name in (entry.name for entry in fields(cls)):
            empty = getattr(memory, name)
            value = data.get(name, empty)
            items = value.values() if isinstance(value, dict) else value
            is_sound = type(value) is type(empty) and all(isinstance(i, str) for i in items)
            if not is_sound or (name == "recorded" and value and not _is_moment(value)):
                raise Taskv3Error(
                    f"The cassette's `noise.{name}` is damaged. Restore it from version control."
                )
            setattr(memory, name, copy(value))
        if not memory.languages:
            memory.recorded = f"{datetime.now(UTC):%Y-%m-%dT%H:%MZ}"
        return memory

    def as_data(self) -> dict[str, Any]:
        return {
            name: sorted(set(value)) if isinstance(value, list) else copy(value)
            for name, value in vars(self).items()
            if value and (name != "recorded" or self.languages)
        }

    def is_held(self, name: str) -> bool:
        """Whether a name stands for one value alone, which the proof saw hold still."""
        return kind_of(name) == "uuid" and bool(self.names.get(name))

    def is_fixed(self, value: str) -> bool:
        return bool(self.fixed) and digest(value) in self.fixed

    def new_name(self, kind: str, note: str = "") -> str:
        taken = "\n".join(self.names)
        number = max(map(int, re.findall(rf"(?m)^{kind}(\d{{1,9}})$", taken)), default=0) + 1
        self.names[f"{kind}{number}"] = note
        return f"{kind}{number}"


def _is_moment(text: str) -> bool:
    try:
        return bool(datetime.fromisoformat(text).tzinfo)
    except ValueError:
        return False


def source(stored: str, index: int, value: str) -> str:
    """Where a reply's quantity was read: a stored text, which of its names, and in what form."""
    return f"{digest(stored)} {index} {spelling(value)}"


def closeness(wanted: str, found: str, kind: str) -> int:
    """How well one source stands in for another, which may have been a passing state of a page."""
    (*place, spelled), (*other_place, other_spelled) = wanted.split(" ", 2), found.split(" ", 2)
    if place == other_place:
        return 2 + (spelled == other_spelled)
    # Today is today anywhere on a page, but any number is not the number that was read.
    return int(kind != "any" and spelled == other_spelled)


def spelling(value: str) -> str:
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", value))
