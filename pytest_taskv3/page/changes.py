"""One difference between a recording and now."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Protocol

ChangeKind = Literal[
    "added",
    "moved",
    "renamed",
    "text",
    "removed",
    "state",
    "message",
    "request",
    "error",
    "download",
    "layout",
]
_NUMBERED_NAME = re.compile(r"<<([!#]*[a-z]+)\d+>>")


@dataclass(frozen=True)
class PageChange:
    kind: ChangeKind
    before: str
    """A line of the recording; empty for something new."""
    after: str
    """Empty for something that is gone."""
    where: str = ""
    """The path of the page on which it was first met."""

    @cached_property
    def id(self) -> str:
        """The same in every test and on every page that has this change."""
        text = Exact().key(f"{self.before}\n{self.after}")
        return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:8]


class Equality(Protocol):
    """Says which values count as the same. `noise.Noise` is the one that replay uses.

    `field` says where a value stands: empty for a name or a text, else `url`, `title`, an
    attribute such as `href`, an effect's kind for its subject, or `kind:a.b.*.c` for its fields.
    """

    def key(self, text: str, field: str = "") -> str:
        """Equal for a recorded and a live text that are most likely the same. It binds nothing."""

    def same(self, recorded: Any, live: Any, field: str = "") -> bool:
        """For two JSON values that are not lists or objects. A yes may bind an identifier."""


class Exact:
    """For two cassettes, whose noise has its names already."""

    def key(self, text: str, field: str = "") -> str:
        return _NUMBERED_NAME.sub(r"<<\1>>", text) if "<<" in text else text

    def same(self, recorded: Any, live: Any, field: str = "") -> bool:
        if isinstance(recorded, str) and isinstance(live, str):
            return self.key(recorded) == self.key(live)
        return type(recorded) is type(live) and bool(recorded == live)
