"""What a guard can decide. The loop carries it out."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Literal

from pytest_taskv3.loop.tools import Facts

FinishStatus = Literal["completed", "failed", "terminated"]


@dataclass(frozen=True)
class Decision:
    text: str
    """For the model; or, when the decision ends the run, the outcome's `reason`."""
    _: KW_ONLY
    facts: Facts | None = None
    """What replay matches in place of the text, so that the wording can change."""
    detail: str | None = None
    """The firing's detail."""
    guard: str = ""
    """The name to fire under, if not the guard's own."""

    ACTION: ClassVar[str]

    @property
    def action(self) -> str:
        return self.ACTION

    @property
    def identity(self) -> dict[str, Any]:
        return {"text": self.text} if self.facts is None else dict(self.facts)


class Nudge(Decision):
    """Sends the model a note before its next turn. Later guards are still asked."""

    ACTION = "nudge"


class Refuse(Decision):
    """Does not run this call. The batch has failed, so nothing later in it submits or finishes."""

    ACTION = "refuse"


class Skip(Decision):
    """Does not run this call, and goes on to the next."""

    ACTION = "skip"


class SkipRest(Decision):
    """Runs no more calls of this batch."""

    ACTION = "skip_rest"


@dataclass(frozen=True)
class Reload(Decision):
    """Reloads the page, and runs no more calls of this batch."""

    text: str = ""
    ACTION = "reload"


@dataclass(frozen=True)
class Hold(Decision):
    """Turns a `finish` down, saying what to check."""

    skip_rest: bool = False
    ACTION = "hold"


@dataclass(frozen=True)
class _Ends(Decision):
    status: FinishStatus = "terminated"

    @property
    def action(self) -> str:
        return "complete" if self.status == "completed" else "terminate"


class Stop(_Ends):
    """Ends the run. Unless it ends `completed`, the outcome's `guard` names who stopped it."""


class Overrule(_Ends):
    """Accepts a `finish` with another status. Its output is kept only for `completed`."""
