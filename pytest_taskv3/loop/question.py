"""Asking a model one structured question, outside the conversation."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_taskv3.loop.conversation import Ask, Message, ModelRequest, Reply, ToolSpec, Usage
from pytest_taskv3.loop.tools import Facts

ANSWER = "answer"
_MOST_OBJECTS_TRIED = 50


@dataclass(frozen=True)
class Question:
    purpose: str
    instructions: str
    text: str
    schema: Mapping[str, Any]
    """The JSON Schema of the answer, of type object."""
    facts: Facts = field(default_factory=dict)
    """What replay matches: small, and free of built-in prose."""
    image: bytes | None = field(default=None, repr=False)
    timeout: float | None = None
    optional: frozenset[str] = frozenset()
    follow_ups: tuple[Message, ...] = ()

    def request(self) -> ModelRequest:
        system = f"{self.instructions}\n\nReply by calling `{ANSWER}` once."
        return ModelRequest(
            [
                Message("system", system),
                Message("user", self.text, image=self.image),
                *self.follow_ups,
            ],
            [ToolSpec(ANSWER, "Give your answer.", self.schema)],
            self.optional,
            self.purpose,
            self.facts,
            self.timeout,
        )

    def again(self, answer: QuestionAnswer, problem: str) -> Question:
        """The same question, with a bad answer sent back."""
        reply = answer.reply
        complaint = f"That answer cannot be used: {problem}\nCall `{ANSWER}` again."
        said = Message("assistant", reply.text, reply.calls, reply.echo)
        back = [Message("tool", complaint) for _ in reply.calls] or [Message("user", complaint)]
        attempt = self.facts.get("attempt", 1) + 1
        return replace(
            self,
            facts={**self.facts, "attempt": attempt},
            follow_ups=(*self.follow_ups, said, *back),
        )


@dataclass(frozen=True)
class QuestionAnswer:
    data: Mapping[str, Any] | None
    """Not yet checked against the schema. None if the reply held no JSON object."""
    reply: Reply

    @property
    def usage(self) -> Usage:
        return self.reply.usage


async def ask_question(ask: Ask, question: Question) -> QuestionAnswer:
    """Asks once. A `ModelError` is the caller's to handle."""
    reply = await ask(question.request())
    for call in reply.calls:
        if call.name == ANSWER and call.malformed is None:
            return QuestionAnswer(call.args, reply)
    return QuestionAnswer(_object_in(reply.text), reply)


def _object_in(text: str) -> Mapping[str, Any] | None:
    """Models without tool calls answer in prose or a code fence, perhaps after thinking aloud."""
    text = text.rpartition("</think>")[2]
    start = -1
    for _ in range(_MOST_OBJECTS_TRIED):
        start = text.find("{", start + 1)
        if start < 0:
            break
        try:
            found: Mapping[str, Any] = json.JSONDecoder().raw_decode(text, start)[0]
        except (ValueError, RecursionError):
            continue
        return found
    return None
