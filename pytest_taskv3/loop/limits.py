"""The caps on a run."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from pytest_taskv3.support.errors import Taskv3Error


class Cap(StrEnum):
    TIME = "time"
    TOKENS = "tokens"
    TURNS = "turns"
    TOOL_CALLS = "tool_calls"
    STEPS = "steps"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class PerStep:
    """How much of each cap one action step is worth. A cap with 0 does not follow the steps."""

    turns: int = 0
    tool_calls: int = 0
    tokens: int = 0
    most_tokens: int | None = None


@dataclass(frozen=True)
class Limits:
    """`None` is no cap. `Limits.of` fills in the defaults around what a user gave."""

    max_turns: int = 80
    max_tool_calls: int = 300
    max_action_steps: int | None = None
    max_action_steps_ceiling: int | None = None
    max_tokens: int | None = 1_500_000
    token_reserve: int = 62_500
    deadline_seconds: float | None = 1800.0
    per_step: PerStep = PerStep()

    @classmethod
    def of(
        cls,
        *,
        max_turns: int | None = None,
        max_tool_calls: int | None = None,
        max_action_steps: int | None = None,
        max_action_steps_ceiling: int | None = None,
        max_tokens: int | None = None,
        token_reserve: int | None = None,
        deadline_seconds: float | None = None,
    ) -> Limits:
        """`None` is "not given". Such a cap has its default, and is sized by the step cap."""
        for name, count in (
            ("max_turns", max_turns),
            ("max_tool_calls", max_tool_calls),
            ("max_action_steps", max_action_steps),
            ("max_action_steps_ceiling", max_action_steps_ceiling),
            ("max_tokens", max_tokens),
            ("token_reserve", token_reserve),
        ):
            _check(name, count, (int,), "a whole number")
        _check("deadline_seconds", deadline_seconds, (int, float), "a number of seconds")
        limits = cls(
            cls.max_turns if max_turns is None else max_turns,
            cls.max_tool_calls if max_tool_calls is None else max_tool_calls,
            max_action_steps,
            max_action_steps_ceiling,
            cls.max_tokens if max_tokens is None else max_tokens,
            cls.token_reserve if token_reserve is None else token_reserve,
            cls.deadline_seconds if deadline_seconds is None else deadline_seconds,
            PerStep(
                turns=6 if max_turns is None else 0,
                tool_calls=25 if max_tool_calls is None else 0,
                tokens=62_500 if max_tokens is None else 0,
                most_tokens=6_000_000,
            ),
        )
        return limits if max_action_steps is None else limits.at_step_cap(max_action_steps)

    def at_step_cap(self, steps: int) -> Limits:
        """These limits with another step cap. The caps sized per step rise with it, never fall."""
        size = self.per_step
        tokens = size.tokens * steps
        if size.most_tokens is not None:
            tokens = min(tokens, size.most_tokens)
        return replace(
            self,
            max_action_steps=steps,
            max_turns=max(self.max_turns, size.turns * steps),
            max_tool_calls=max(self.max_tool_calls, size.tool_calls * steps),
            max_tokens=None if self.max_tokens is None else max(self.max_tokens, tokens),
        )


def _check(name: str, value: float | None, kinds: tuple[type, ...], wanted: str) -> None:
    if value is not None and (
        type(value) is bool or not isinstance(value, kinds) or not value >= 0
    ):
        raise Taskv3Error(f"{name} must be {wanted}, 0 or more, not {value!r}.")
