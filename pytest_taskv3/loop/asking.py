"""Asking the model: retries, and dropping the parameters that a server may be refusing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pytest_taskv3.loop.budget import Budget
from pytest_taskv3.loop.conversation import (
    Message,
    ModelError,
    ModelRequest,
    Reply,
    ToolSpec,
    Usage,
)
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.question import Question, QuestionAnswer, ask_question

_RETRY_WAITS = (1.0, 2.0)
_LONGEST_WAIT = 60.0
_DROP_ORDER = ("reasoning_effort", "tool_choice")
_FINAL_KINDS = ("overflow", "filtered")
_LEAST_GRACE, _MOST_GRACE = 5.0, 60.0


class Asker:
    def __init__(
        self, world: World, optional: frozenset[str], budget: Budget | None = None
    ) -> None:
        self.optional = optional
        self.usage = Usage()
        self._world = world
        # A virtual clock's deadline says nothing about how long a server may take.
        self._budget = budget if budget and world.clock.is_real else None

    @property
    def out_of_time(self) -> bool:
        return self._seconds_left <= 0

    @property
    def _seconds_left(self) -> float:
        return self._budget.seconds_left if self._budget else inf

    async def turn(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        """Raises the last `ModelError` once nothing is left to try."""
        waits = list(_RETRY_WAITS)
        while True:
            request = ModelRequest(messages, tools, self.optional, timeout=self._timeout())
            try:
                reply = await self._world.ask(request)
            except ModelError as error:
                if error.kind == "transient" and self.out_of_time:
                    raise
                if error.kind == "transient" and waits:
                    asked_for = min(error.retry_after or 0.0, _LONGEST_WAIT)
                    wait = max(waits.pop(0), asked_for)
                    await self._world.clock.sleep(min(wait, self._seconds_left))
                elif error.kind in _FINAL_KINDS or not self._drop_parameter():
                    raise
            else:
                self.usage += reply.usage
                return reply

    async def question(self, question: Question) -> QuestionAnswer:
        timeout = min(filter(None, [question.timeout, self._timeout()]), default=None)
        question = replace(question, optional=self.optional, timeout=timeout)
        answer = await ask_question(self._world.ask, question)
        self.usage += answer.usage
        return answer

    def _timeout(self) -> float | None:
        """Until the deadline, and a tenth more, so that the final turn can still be answered."""
        deadline = self._budget.limits.deadline_seconds if self._budget else None
        if deadline is None:
            return None
        return max(self._seconds_left, 0) + min(max(deadline / 10, _LEAST_GRACE), _MOST_GRACE)

    def _drop_parameter(self) -> bool:
        for name in _DROP_ORDER:
            if name in self.optional:
                self.optional -= {name}
                return True
        return False
