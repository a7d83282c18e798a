"""A model that is a function."""

from __future__ import annotations

from collections.abc import Callable

from pytest_taskv3.loop.conversation import ModelRequest, Reply
from pytest_taskv3.models.seen import Seen
from pytest_taskv3.models.turns import ScriptTurn, play, steps_of
from pytest_taskv3.support.errors import Taskv3Error


class FunctionModel:
    """Asks `function` for each turn: a step, a list of steps or a whole `Reply`.

    The function gets the request, with `observation`, `lines`, `results`, `turn` and `search`.
    `name` is who the cassette says answered.
    """

    optional_parameters: frozenset[str] = frozenset()

    def __init__(
        self,
        function: Callable[[Seen], ScriptTurn | Reply],
        name: str = "scripted",
        *,
        takes_images: bool = False,
    ) -> None:
        if not callable(function):
            raise Taskv3Error(
                f"FunctionModel takes a function of the request, not {function!r}. "
                "For a list of turns, use ScriptedModel."
            )
        self.name = name
        self.takes_images = takes_images
        self._function = function

    def complete(self, request: ModelRequest) -> Reply:
        seen = Seen.of(request)
        turn = self._function(seen)
        return turn if isinstance(turn, Reply) else play(steps_of(turn), seen)
