"""What every guard is told, through `Guard.observe`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.outcome import GuardFiring
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.loop.transcript import Replied


class Change(Enum):
    """The ways in which a page moves on. No one of them means "progress" to every guard."""

    RELOADED = auto()
    """The loop reloaded the page."""
    RETURNED = auto()
    """A navigation to the same URL, or to a recent one."""
    NAVIGATED = auto()
    """Any other navigation."""
    NEW_DOWNLOAD = auto()
    REPEAT_DOWNLOAD = auto()
    URL_MOVED = auto()
    """A click changed the URL."""
    NEW_CONTENT = auto()
    """A read differs from the last one like it, and from those before."""
    KNOWN_CONTENT = auto()
    """A read differs from the last one like it, and is back at an earlier one."""
    RENDERED = auto()
    """A fingerprint or the document's identity differs, or a batch is known to have changed it."""
    FORM_MOVED = auto()
    """A form has fewer invalid fields than ever, or more than just before."""
    MARKS_RENUMBERED = auto()


@dataclass(frozen=True)
class Returned:
    """A call ran. The changes that it made are told next."""

    call: Call
    result: ToolResult


@dataclass(frozen=True)
class Changed:
    kind: Change


@dataclass(frozen=True)
class Called:
    """A call ran, and the changes that it made have been told."""

    call: Call
    result: ToolResult


@dataclass(frozen=True)
class BatchEnded:
    """Every call of the turn has its answer. Unlike `after_batch`, told of the last batch too."""


@dataclass(frozen=True)
class Fired:
    firing: GuardFiring


Fact = Replied | Returned | Changed | Called | BatchEnded | Fired
