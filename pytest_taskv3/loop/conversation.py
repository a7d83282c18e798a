"""What goes to a model and what comes back, in no provider's shape."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from pytest_taskv3.loop.tools import Args, Facts

AGENT = "agent"
"""The purpose of a request for a turn of the loop."""


@dataclass(frozen=True)
class ToolCall:
    """A call as the model made it. Servers' ids are empty or repeat, so none is kept."""

    name: str
    args: Args = field(default_factory=dict)
    malformed: str | None = None
    """The arguments as given, when they were not a JSON object. The call gets an error result."""
    echo: Mapping[str, Any] = field(default_factory=dict)
    """What the server needs back with this call."""


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    """The part of `input_tokens` that came from the provider's cache."""
    cache_write_tokens: int = 0
    """The part of `input_tokens` that was written to that cache, which can cost more."""

    @property
    def total(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.cached_tokens + other.cached_tokens,
            self.cache_write_tokens + other.cache_write_tokens,
        )


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: Sequence[ToolCall] = ()
    usage: Usage = Usage()
    echo: Mapping[str, Any] = field(default_factory=dict)
    """What the server needs back with this message, as plain JSON."""


def map_reply(reply: Reply, change: Callable[[Any], Any]) -> Reply:
    calls = [
        replace(call, args=change(call.args), malformed=change(call.malformed))
        for call in reply.calls
    ]
    return replace(reply, text=change(reply.text), calls=calls)


@dataclass(frozen=True)
class Message:
    """The `tool` messages after an `assistant` one answer its calls, one each, in order."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: Sequence[ToolCall] = ()
    echo: Mapping[str, Any] = field(default_factory=dict)
    image: bytes | None = field(default=None, repr=False)
    """A JPEG, on a `user` message only."""
    provisional: bool = field(default=False, compare=False, repr=False)
    """A later request will replace or drop it, so a cache should keep only what comes before."""


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: Mapping[str, Any]


@dataclass(frozen=True)
class ModelRequest:
    messages: Sequence[Message]
    tools: Sequence[ToolSpec] = ()
    optional: frozenset[str] = frozenset()
    """The optional parameters still in use, of `reasoning_effort` and `tool_choice`."""
    purpose: str = AGENT
    """Any other purpose (`goal_check`, `plan`) is a question, with one tool to answer through."""
    facts: Facts = field(default_factory=dict)
    """For a question: what it asks, without the built-in prose."""
    timeout: float | None = None
    """Seconds after which the model should give up, with a transient `ModelError`."""


class ModelError(Exception):
    """A request failed in a way that the loop handles. A wrong set-up is a `Taskv3Error`."""

    def __init__(
        self,
        message: str,
        kind: Literal["transient", "overflow", "filtered", "fatal"] = "fatal",
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after


class Model(Protocol):
    name: str
    """Who answers, as a cassette will say it."""
    takes_images: bool
    optional_parameters: frozenset[str]

    def complete(self, request: ModelRequest) -> Reply:
        """Blocks until there is a reply. It is called from a worker thread."""


Ask = Callable[[ModelRequest], Awaitable[Reply]]
