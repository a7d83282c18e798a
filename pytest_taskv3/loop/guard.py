"""The base class of every guard, built in or a user's."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from pytest_taskv3.loop.decisions import (
    Hold,
    Nudge,
    Overrule,
    Refuse,
    Reload,
    Skip,
    SkipRest,
    Stop,
)

if TYPE_CHECKING:
    from pytest_taskv3.loop.calls import Call
    from pytest_taskv3.loop.context import LoopContext
    from pytest_taskv3.loop.facts import Fact
    from pytest_taskv3.loop.finish import Verdict
    from pytest_taskv3.loop.tools import ToolResult

__all__ = [
    "Guard",
    "Hold",
    "Move",
    "Nudge",
    "Overrule",
    "Refuse",
    "Reload",
    "Skip",
    "SkipRest",
    "Stop",
]

T = TypeVar("T")
Answers: TypeAlias = T | Sequence[Nudge] | Awaitable[T | Sequence[Nudge] | None] | None


class Move(Enum):
    """What a guard may object to."""

    EXTEND = auto()
    """Raising the step cap."""
    HOLD = auto()
    """A hold that costs turns which the run may not have."""
    COMPLETE = auto()
    """Completing the run without a `finish`."""
    CONVERT = auto()
    """Turning the model's giving up into `completed`."""
    CONFIRM = auto()
    """The last word on a conversion, asked once the page is known to be at rest."""


class Guard:
    """Override any of the hooks, as plain or async functions. Return a decision, or None.

    The guards are asked in order, until one decides something other than a `Nudge`.
    """

    name: str = "guard"
    """As it appears in firings. By default the class's name in snake case."""
    shadow: bool = False
    """Record its decisions as `shadow` firings, and carry none of them out."""
    silent: bool = False
    """Its decisions are routine, and are not recorded as firings."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", cls.__name__)
            cls.name = words.lower().strip("_")

    def start(self, run: LoopContext) -> Awaitable[None] | None:
        """A run begins. Set the guard's state here, so that it can serve one run after another."""

    def observe(self, fact: Fact, run: LoopContext) -> Awaitable[None] | None:
        """Is told every fact. Count here: an earlier guard's decision can pre-empt other hooks."""

    def before_turn(self, run: LoopContext) -> Answers[Nudge | Stop]:
        """The model is about to be asked."""

    def before_call(
        self, call: Call, run: LoopContext
    ) -> Answers[Nudge | Refuse | Skip | SkipRest | Reload | Stop]:
        """A call is about to run."""

    def after_call(
        self, call: Call, result: ToolResult, run: LoopContext
    ) -> Answers[Nudge | SkipRest | Reload | Stop]:
        """A call ran, and was not an accepted `finish`."""

    def after_batch(self, run: LoopContext) -> Answers[Nudge | Stop]:
        """Every call of the turn has its answer, and the run goes on."""

    def before_finish(
        self, verdict: Verdict, run: LoopContext
    ) -> Answers[Nudge | Hold | Overrule | Stop]:
        """The model wants to end the run."""

    def objection(self, to: Move, run: LoopContext) -> str | Awaitable[str | None] | None:
        """A short reason, such as `refresh_pending`, not to make this move."""
