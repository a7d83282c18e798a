"""What a run is asked to do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.loop.limits import Limits
from pytest_taskv3.loop.transcript import Answered


@dataclass(frozen=True)
class Task:
    system_prompt: str
    opening: str
    """The first user message."""
    limits: Limits = Limits()
    goal: str = ""
    """The goal in the user's words, for the judges. They fall back on `opening`."""
    start_url: str | None = None
    """Named in the reason if the start page is a dead end, so it must hold no secret."""
    start_status: int | None = None
    optional_parameters: frozenset[str] = frozenset()
    """Of `reasoning_effort` and `tool_choice`."""
    single_action: bool = False
    """One successful action is the whole task, so meeting the step cap after it completes it."""
    output_schema: Mapping[str, Any] | None = None
    """The JSON Schema of `finish`'s `extracted_output`."""
    check_output: Callable[[Any], str | None] | None = None
    """Says why the output of a `completed` finish does not fit, if it does not."""
    before_submit: Callable[[ToolCall], object] | None = None
    """Called just before a call that may submit runs. It may be async."""
    after_actions: Callable[[Sequence[Answered]], object] | None = None
    """Called after each batch with its actions and recorded tools, if any ran. It may be async."""
