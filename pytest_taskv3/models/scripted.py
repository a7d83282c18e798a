"""A model that plays given turns."""

from __future__ import annotations

from collections.abc import Iterable

from pytest_taskv3.loop.conversation import AGENT, ModelRequest, Reply
from pytest_taskv3.models.seen import Seen
from pytest_taskv3.models.turns import ScriptStep, ScriptTurn, play, steps_of
from pytest_taskv3.support.errors import Taskv3Error


class ScriptedModel:
    """Answers each request with its next turn: one step, or a list of steps.

    It finds its targets in the observations that it was sent, never in the page. One script may
    span a run's several loops and questions.
    """

    name = "scripted"
    optional_parameters: frozenset[str] = frozenset()

    def __init__(self, turns: Iterable[ScriptTurn], *, takes_images: bool = False) -> None:
        if not isinstance(turns, Iterable):
            raise Taskv3Error(
                "ScriptedModel takes a list of turns: ScriptedModel([step.observe(), ...])."
            )
        self.takes_images = takes_images
        self._turns = [steps_of(turn) for turn in turns]
        self._played = 0

    def complete(self, request: ModelRequest) -> Reply:
        seen = Seen.of(request)
        if self._played >= len(self._turns):
            raise Taskv3Error(self._ran_out(seen))
        steps = self._turns[self._played]
        self._played += 1
        try:
            return play(steps, seen)
        except Taskv3Error as error:
            raise Taskv3Error(
                f"Turn {self._played} of the script: {error}{_last_results(seen)}"
            ) from None

    @property
    def texts(self) -> list[str]:
        """What its steps type. A cassette holds no password, so a replay looks for one here."""
        return [step.text for turn in self._turns for step in turn if isinstance(step.text, str)]

    def rewind(self) -> None:
        """Goes back to the first turn, so that several tests can share a script."""
        self._played = 0

    def skip(self) -> None:
        """Passes over the turn of a reply that came from elsewhere, and its failed attempts."""
        while self._played < len(self._turns):
            self._played += 1
            if not any(step.fails for step in self._turns[self._played - 1]):
                return

    def assert_finished(self) -> None:
        if left := self._turns[self._played :]:
            raise Taskv3Error(
                f"The run ended with {len(left)} of the script's {len(self._turns)} turns "
                f"unplayed, from turn {self._played + 1} ({_summary(left[0])}). "
                "Remove them, or see from the outcome why it ended early."
            )

    def _ran_out(self, seen: Seen) -> str:
        wanted, remedy = (
            ("another turn", "Add turns, ending with a step.finish() that is accepted.")
            if seen.purpose == AGENT
            else (f"an answer to a question ({seen.purpose})", "Add a step.answer(...).")
        )
        return (
            f"The script's {len(self._turns)} turns are played, and the run asks for {wanted}. "
            f"{remedy}{_last_results(seen)}"
        )


def _summary(steps: list[ScriptStep]) -> str:
    return ", ".join(step.summary for step in steps)


def _last_results(seen: Seen) -> str:
    """A failed action or a held finish is the usual reason for a script to go astray."""
    lines = [f"\n  {text.partition(chr(10))[0][:200]}" for text in seen.results[-6:]]
    return f"\nThe previous turn's results:{''.join(lines)}" if lines else ""
