"""A recording in memory: what the model newly saw before each answer, and the answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pytest_taskv3.loop.conversation import AGENT, ModelError, Reply, ToolCall, Usage
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.loop.transcript import Answered, Noted
from pytest_taskv3.page.state import OBSERVATION_FORMAT, Checkpoint, Locator, PageState
from pytest_taskv3.support.jsondata import plain

FORMAT = 2
TASK = "task"
VIEW = "view"
QUESTION = "question"
END = "end"
RESULT_KINDS = ("ok", "error", "held", "refused", "skipped")
KINDS = (TASK, VIEW, QUESTION, END, "note", *RESULT_KINDS)


@dataclass(frozen=True)
class Event:
    """One thing that replay checks, by its kind and facts: `ok click`, `note refresh`, `end`."""

    kind: str
    name: str = ""
    facts: dict[str, Any] = field(default_factory=dict)
    checkpoint: Checkpoint | None = None
    """The page just before this happened. Each action has one, and so has the end of a run."""
    read: PageState | None = None
    """What a read showed the model, if the page changed again before the next checkpoint."""
    bookkeeping: dict[str, Any] = field(default_factory=dict, compare=False)
    """JSON data that lets the guards decide as they did. It is not behaviour."""

    @property
    def is_result(self) -> bool:
        return self.kind in RESULT_KINDS

    @property
    def label(self) -> str:
        return f"{self.kind} {self.name}" if self.name else self.kind

    @classmethod
    def of_result(cls, tool: str, result: ToolResult, kind: str | None = None) -> Event:
        facts = {"text": result.text} if result.facts is None else plain(result.facts)
        return cls(kind or ("ok" if result.ok else "error"), tool, facts)

    @classmethod
    def of_entry(cls, entry: Answered | Noted) -> Event:
        if isinstance(entry, Noted):
            return cls("note", entry.kind, plain(entry.facts))
        return cls.of_result(entry.call.name, entry.result, entry.disposition)


@dataclass(frozen=True)
class FailedRequest:
    """A request that failed, kept so that replay takes the same retries."""

    kind: str
    message: str
    retry_after: float | None = None

    def as_error(self) -> ModelError:
        kind: Any = self.kind
        return ModelError(self.message, kind, self.retry_after)


@dataclass
class Turn:
    """The last turn of a recording has no answer: it holds what followed the last one."""

    saw: list[Event] = field(default_factory=list)
    probes: dict[str, list[Any]] = field(default_factory=dict)
    """What the guards' probes found meanwhile."""
    answer: Reply | FailedRequest | None = None
    by: str = ""
    healed: bool = False
    locators: dict[tuple[int, str], Locator] = field(default_factory=dict)
    """The answer's targets, by the call's position and the argument, which holds the label."""

    @property
    def purpose(self) -> str:
        asked = self.saw and self.saw[-1].kind == QUESTION
        return self.saw[-1].name if asked else AGENT

    @property
    def calls(self) -> list[ToolCall]:
        return list(self.answer.calls) if isinstance(self.answer, Reply) else []


@dataclass
class Cassette:
    """Format 1 has no checkpoints, reads or locators: its pages and refs are in the facts."""

    turns: list[Turn] = field(default_factory=lambda: [Turn()])
    observation_format: int = OBSERVATION_FORMAT
    takes_images: bool = False
    optional_parameters: list[str] = field(default_factory=list)
    background_requests: list[str] = field(default_factory=list)
    firings: list[str] = field(default_factory=list)
    """Not matched on replay, where the snapshot holds them; healing must not change them."""
    literals: list[str] = field(default_factory=list)
    """Format 1: hashes of the dates and times that were bound, in case one was fixed."""
    format: int = FORMAT
    checks: list[str] = field(default_factory=list)
    """The optional checks that its checkpoints cover, such as `layout`."""
    noise: dict[str, Any] = field(default_factory=dict)
    """JSON data: what `noise.Noise` must remember of the values that it named."""
    clock: datetime | None = None
    """Where replay starts the page's clock, since the run showed a calendar of the present."""

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.turns for event in turn.saw]

    @property
    def answered_by(self) -> list[str]:
        return list(dict.fromkeys(turn.by for turn in self.turns if turn.answer))

    @property
    def usage(self) -> Usage:
        replies = (turn.answer for turn in self.turns if isinstance(turn.answer, Reply))
        return sum((reply.usage for reply in replies), Usage())

    def behaves_as(self, other: Cassette) -> bool:
        """Token counts, echoes, probes and failed requests are not behaviour."""
        return list(self._behaviour()) == list(other._behaviour())

    def _behaviour(self) -> Iterator[object]:
        yield self.firings, self.takes_images, self.observation_format
        for turn in self.turns:
            yield from turn.saw
            if isinstance(turn.answer, Reply):
                calls = [(call.name, call.args, call.malformed) for call in turn.calls]
                yield turn.by, turn.healed, turn.answer.text, calls
