"""A recording as the steps that a person would tell: each call together with its result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pytest_taskv3.cassette.model import Cassette, Event, Step, Turn
from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.results import with_results
from pytest_taskv3.report.narration import Narrator

EntryKind = Literal["task", "call", "view", "say", "thought", "note", "firing", "retry", "end"]


@dataclass
class TimelineEntry:
    kind: EntryKind
    turn: int
    title: str
    details: list[str] = field(default_factory=list)
    step: Step | None = None
    call: ToolCall | None = None
    healed: bool = False

    @property
    def seen(self) -> Event | None:
        return self.step.result if self.step else None


def steps_of(
    recording: Cassette, firings: Sequence[Sequence[str]] | None = None
) -> list[TimelineEntry]:
    """`firings` has those of each run of the loop.

    A cassette keeps one list for all its runs, so with several runs they can only come last.
    """
    recording = with_results(recording)
    runs = sum(step.result.kind == "end" for step in recording.steps)
    if firings is None and runs == 1:
        firings = [recording.firings]
    teller = _Teller(firings or ())
    for turn in (recording.start, *recording.turns):
        if turn is not recording.start:
            teller.answered(turn)
        for step in turn.steps:
            teller.saw(step)
    teller.close_turn(last=True)
    unplaced = recording.firings if firings is None else ()
    return [*teller.steps, *map(_firing, unplaced)]


def _firing(text: str) -> TimelineEntry:
    turn, _, what = text.partition(" ")
    return (
        TimelineEntry("firing", int(turn), what)
        if turn.isdecimal()
        else TimelineEntry("firing", 0, text)
    )


class _Teller:
    def __init__(self, firings: Sequence[Sequence[str]]) -> None:
        self.steps: list[TimelineEntry] = []
        self._narrator = Narrator()
        self._firings_by_run = iter(firings)
        self._firings: list[TimelineEntry] = []
        self._unanswered: list[ToolCall] = []
        self._turn = 0
        self._healed = self._is_running = self._is_asking = False

    def saw(self, step: Step) -> None:
        seen = step.result
        self._is_asking = seen.kind == "question"
        facts = dict(seen.facts)
        call = None
        kind: EntryKind
        if seen.is_result or seen.kind == "view":
            kind = "view" if seen.kind == "view" else "call"
            answers = kind == "call" and self._unanswered
            call = self._unanswered.pop(0) if answers else ToolCall(seen.name)
            told = Event("ok", seen.name, facts) if kind == "view" else seen
            title, *details = (line.strip() for line in self._narrator.tell(call, told))
            if call.name == "finish" and call.args.get("extracted_output") is not None:
                details.append(f"output: {quote(call.args['extracted_output'])}")
        elif seen.kind == "task":
            self.close_turn(last=True)
            self._turn, self._is_running = 0, False
            claim = facts.pop("claim", None)
            goal = facts.pop("goal", f"Check: {claim}" if claim else "a workflow")
            title, *details = str(goal).split("\n")
            kind, details = "task", [*filter(None, details), *_pairs(facts)]
        elif seen.kind == "end":
            self._begin_run()
            self.close_turn(last=True)
            facts.pop("page", None)
            kind, title, details = "end", str(facts.pop("status", "")), _pairs(facts)
        elif seen.kind == "question":
            kind, title, details = "thought", seen.name, []
        else:
            self.close_turn()
            kind, title, details = "note", seen.name, _pairs(facts)
        healed = self._healed and kind == "call"
        self.steps.append(TimelineEntry(kind, self._turn, title, details, step, call, healed))

    def answered(self, turn: Turn) -> None:
        if failure := turn.failure:
            title = f"{failure.kind}: {failure.message}"
            self.steps.append(TimelineEntry("retry", self._turn, title))
        elif self._is_asking:
            self.steps[-1].details = _answer_lines(turn)
        else:
            self._begin_run()
            self.close_turn()
            self._turn += 1
            self._unanswered, self._healed = [*turn.calls], turn.healed
            if turn.say.strip():
                self.steps.append(TimelineEntry("say", self._turn, turn.say.strip()))
        self._is_asking = False

    def _begin_run(self) -> None:
        """Not every task is a run of the loop: a planner's only leads to some."""
        if not self._is_running:
            self._firings = [*map(_firing, next(self._firings_by_run, ()))]
            self._is_running = True

    def close_turn(self, *, last: bool = False) -> None:
        """Tells the calls that got no result, and what the guards made of the turn."""
        for call in self._unanswered:
            title = f"{self._narrator.request(call, {})} → not run"
            self.steps.append(TimelineEntry("call", self._turn, title, call=call))
        self._unanswered = []
        while self._firings and (last or self._firings[0].turn <= self._turn):
            self.steps.append(self._firings.pop(0))


def _answer_lines(turn: Turn) -> list[str]:
    lines = turn.say.strip().splitlines()
    for call in turn.calls:
        lines += _pairs(dict(call.args)) if call.malformed is None else [call.malformed]
    return lines


def _pairs(facts: dict[str, Any]) -> list[str]:
    return [
        f"{name}: {item if isinstance(item, str) else quote(item)}"
        for name, value in facts.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None and item != ""
    ]
