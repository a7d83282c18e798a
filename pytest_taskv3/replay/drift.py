"""The failure raised when a run leaves its cassette."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pytest_taskv3.cassette.model import Event
    from pytest_taskv3.page.changes import PageChange

Remedy = Literal["heal", "record", "accept", "record or accept"]


@dataclass(frozen=True)
class Mismatch:
    """Where a run left a format 1 cassette. `recorded` and `live` both have their noise named."""

    turn: int
    recorded: Event | None
    live: Event | None
    url: str | None = None
    last_action: str | None = None
    troubles: Sequence[str] = ()
    """Requests that failed and errors that the page threw, which the recording does not have."""
    refusal: str | None = None
    """Why healing would not carry the recording over."""
    changed_text: Sequence[str] = field(default_factory=tuple)
    remedy: Remedy = "record"


@dataclass(frozen=True)
class Broken:
    """Why the recorded decisions no longer fit the site, so that there is nothing to accept."""

    reason: str
    turn: int
    url: str | None = None
    last_action: str | None = None


class Diverged(Exception):
    """Inside a replay: the cassette no longer holds, for the reason that the message gives."""


class Drift(BaseException):
    """Not an `Exception`, so that no retry, guard or `except` turns it into an outcome."""

    def __init__(
        self,
        explanation: str,
        mismatch: Mismatch | None = None,
        *,
        changes: Sequence[PageChange] = (),
        broken: Broken | None = None,
    ) -> None:
        super().__init__(explanation)
        self.mismatch = mismatch
        self.changes = changes
        self.broken = broken
