"""A cassette while it is being made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import (
    Answer,
    Cassette,
    Event,
    FailedRequest,
    Notes,
    RecordedCall,
    Step,
    Turn,
)
from pytest_taskv3.page.state import Checkpoint, Locator


class Log:
    """Takes answers and events in the order in which they come, and pairs results with calls."""

    def __init__(self) -> None:
        self._turns = [Turn()]
        self.steps: list[Step] = []

    @property
    def turns(self) -> list[Turn]:
        return self._turns[1:]

    @property
    def current(self) -> Turn:
        """The latest turn, or the start while there is none."""
        return self._turns[-1]

    def add_answer(self, answer: Answer, by: str, *, healed: bool = False) -> None:
        if isinstance(answer, FailedRequest):
            self._turns.append(Turn(by, failure=answer))
            return
        calls = tuple(RecordedCall(**vars(call)) for call in answer.calls)
        turn = Turn(by, answer.text, (), calls, None, healed, answer.usage, answer.echo)
        self._turns.append(turn)

    def add_step(
        self,
        result: Event,
        checkpoint: Checkpoint | None = None,
        notes: Notes = Notes(),  # noqa: B008
        targets: Mapping[str, Locator] | None = None,
    ) -> None:
        """`targets` are those of the result's call, if they are better known by now."""
        turn, call = self.current, None
        waiting = turn.other_calls
        if result.is_result and waiting and waiting[0].name == result.name:
            call, waiting = waiting[0].aimed_at(targets) if targets else waiting[0], waiting[1:]
        step = Step(result, call, checkpoint, notes)
        self.steps.append(step)
        self._turns[-1] = replace(turn, steps=(*turn.steps, step), other_calls=waiting)

    def add_probe(self, name: str, reading: Any) -> None:
        probes = self.current.probes
        readings = [*probes.get(name, ()), reading]
        self._turns[-1] = replace(self.current, probes={**probes, name: readings})

    def cassette(self) -> Cassette:
        """What it holds so far, with the settings of the run left to be filled in."""
        return Cassette(self._turns[0], tuple(self._turns[1:]))
