"""The append-only record of a run."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from pytest_taskv3.loop.conversation import Reply, ToolCall
from pytest_taskv3.loop.tools import Facts, ToolResult

Disposition = Literal["ok", "error", "held", "refused", "skipped"]
"""`held` is a gated finish and `refused` a guard's refusal; a tool's own refusal is `error`."""


@dataclass(frozen=True)
class Replied:
    turn: int
    reply: Reply


@dataclass(frozen=True)
class Answered:
    """The one answer to a call. Those that the loop writes itself always carry facts."""

    turn: int
    call: ToolCall
    disposition: Disposition
    result: ToolResult


@dataclass(frozen=True)
class Noted:
    """A note to the model. Replay matches its kind and facts, not its text."""

    turn: int
    kind: str
    text: str
    facts: Facts = field(default_factory=dict)


Entry = Replied | Answered | Noted
