"""Steps, and how a turn of them becomes a reply."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_taskv3.loop.conversation import Message, ModelRequest, Reply, ToolCall, Usage
from pytest_taskv3.models.seen import Seen
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.jsondata import plain

_IMAGE_TOKENS = 1000


@dataclass(frozen=True)
class ScriptStep:
    """One thing that a scripted model does: a call, some prose, or a failed request."""

    summary: str
    play: Callable[[Seen], ToolCall | str] = field(repr=False)
    fails: bool = False
    text: object = field(default=None, repr=False)
    """What it types, if anything."""


ScriptTurn = ScriptStep | Sequence[ScriptStep]


def steps_of(turn: Any) -> list[ScriptStep]:
    steps = list(turn) if isinstance(turn, list | tuple) else [turn]
    for item in steps:
        if not isinstance(item, ScriptStep):
            raise Taskv3Error(
                "A turn is a step or a list of steps, such as step.observe() or "
                f"step.say('text'), not {item!r}."
            )
    if len(steps) > 1 and any(item.fails for item in steps):
        raise Taskv3Error("A failed request has no calls or prose: give it a turn of its own.")
    return steps


def play(steps: Sequence[ScriptStep], seen: Seen) -> Reply:
    played = [item.play(seen) for item in steps]
    text = "\n".join(item for item in played if isinstance(item, str))
    calls = tuple(item for item in played if isinstance(item, ToolCall))
    return Reply(text, calls, estimate_usage(seen, text, calls))


def fill_in(value: Any, seen: Seen) -> Any:
    """The value as JSON data, with each function in it replaced by its answer."""
    if isinstance(value, Mapping):
        return {key: fill_in(item, seen) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [fill_in(item, seen) for item in value]
    return plain(value(seen) if callable(value) else value)


def estimate_usage(request: ModelRequest, text: str, calls: Sequence[ToolCall]) -> Usage:
    """Two tokens a word, so that the length of a port or an id never changes the count."""
    tools = " ".join(f"{t.description} {json.dumps(dict(t.parameters))}" for t in request.tools)
    sent = 2 * len(tools.split()) + sum(_tokens(message) for message in request.messages)
    return Usage(sent, _tokens(Message("assistant", text, calls)))


def _tokens(message: Message) -> int:
    calls = " ".join(f"{call.name} {call.malformed or dict(call.args)}" for call in message.calls)
    words = len(message.text.split()) + len(calls.split())
    return 4 + 2 * words + (_IMAGE_TOKENS if message.image else 0)
