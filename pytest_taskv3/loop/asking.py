"""Asking the model: retries, and dropping the parameters that a server may be refusing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pytest_taskv3.loop.conversation import (
    Message,
    ModelError,
    ModelRequest,
    Reply,
    ToolSpec,
    Usage,
)
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.question import Answer, Question, ask_question

_RETRY_WAITS = (1.0, 2.0)
_LONGEST_WAIT = 60.0
_DROP_ORDER = ("reasoning_effort", "tool_choice")


class Asker:
    def __init__(self, world: World, optional: frozenset[str]) -> None:
        self.optional = optional
        self.usage = Usage()
        self._world = world

    async def turn(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        """Raises the last `ModelError` once nothing is left to try."""
        waits = list(_RETRY_WAITS)
        while True:
            try:
                reply = await self._world.ask(ModelRequest(messages, tools, self.optional))
            except ModelError as error:
                if error.kind == "transient" and waits:
                    asked_for = min(error.retry_after or 0.0, _LONGEST_WAIT)
                    await self._world.clock.sleep(max(waits.pop(0), asked_for))
                elif error.kind == "overflow" or not self._drop_parameter():
                    raise
            else:
                self.usage += reply.usage
                return reply

    async def question(self, question: Question) -> Answer:
        answer = await ask_question(self._world.ask, replace(question, optional=self.optional))
        self.usage += answer.usage
        return answer

    def _drop_parameter(self) -> bool:
        for name in _DROP_ORDER:
            if name in self.optional:
                self.optional -= {name}
                return True
        return False
