"""What a run has spent, what is left, and its final turn."""

from __future__ import annotations

from math import inf

from pytest_taskv3.loop.limits import Cap, Limits
from pytest_taskv3.loop.ports import Clock
from pytest_taskv3.loop.tools import ToolResult

_FREE_REFUSALS = 3
_CHECKED_EACH_TURN = (Cap.TIME, Cap.TOKENS, Cap.TURNS, Cap.TOOL_CALLS)

SPENT = {
    Cap.TIME: "time",
    Cap.TOKENS: "tokens",
    Cap.TURNS: "turns",
    Cap.TOOL_CALLS: "tool calls",
    Cap.STEPS: "action steps",
}
"""What has run out, in words."""


class Budget:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.limits = limits
        self.turns = 0
        self.calls = 0
        self.steps = 0
        """The batch under way is not among them."""
        self.tokens = 0
        self.last_turn_tokens = 0
        self.final_cap: Cap | None = None
        """The cap that granted a final turn, while one is granted."""
        self.in_final_turn = False
        self._clock = clock
        self._started = clock.now()
        self._free_refusals = _FREE_REFUSALS

    @property
    def elapsed(self) -> float:
        return self._clock.now() - self._started

    @property
    def seconds_left(self) -> float:
        deadline = self.limits.deadline_seconds
        return inf if deadline is None else deadline - self.elapsed

    @property
    def past_deadline(self) -> bool:
        return self.seconds_left <= 0

    @property
    def out_of_steps(self) -> bool:
        cap = self.limits.max_action_steps
        return cap is not None and self.steps >= cap

    def turns_of_tokens_left(self, limits: Limits) -> float:
        """How many more turns like the last the token cap allows, its reserve included."""
        if limits.max_tokens is None:
            return inf
        return (limits.max_tokens - self.tokens) // max(self.last_turn_tokens, 1)

    def holds(self, cap: Cap) -> bool:
        limits = self.limits
        match cap:
            case Cap.TIME:
                return self.seconds_left < 0
            case Cap.TOKENS:
                most = limits.max_tokens
                return most is not None and self.tokens >= most - limits.token_reserve
            case Cap.TURNS:
                return self.turns >= limits.max_turns
            case Cap.TOOL_CALLS:
                return self.calls >= limits.max_tool_calls
            case Cap.STEPS:
                return self.out_of_steps

    def cap_reached(self) -> Cap | None:
        """The step cap is not among them: only an action meets it."""
        return next((cap for cap in _CHECKED_EACH_TURN if self.holds(cap)), None)

    def has_room(self, turns: int, seconds: float) -> bool:
        """Whether the run can afford this many more turns, of one call each."""
        return (
            not self.in_final_turn
            and self.limits.max_turns - self.turns >= turns
            and self.limits.max_tool_calls - self.calls >= turns
            and self.turns_of_tokens_left(self.limits) >= turns
            and self.seconds_left >= seconds
        )

    def begin_turn(self) -> None:
        self.turns += 1
        self.in_final_turn = self.final_cap is not None

    def spend_tokens(self, tokens: int) -> None:
        self.tokens += tokens
        self.last_turn_tokens = tokens

    def charge(self, result: ToolResult) -> bool:
        """Whether this action is charged. A few refusals in a row that left no trace are free."""
        if result.status != "refused" or result.effects.touched_page:
            self._free_refusals = _FREE_REFUSALS
            return True
        self._free_refusals -= 1
        return self._free_refusals < 0

    def release_final_turn(self) -> bool:
        """Withdraws a final turn whose cap has been raised out of the way."""
        cap = self.final_cap
        if cap is None or cap in (Cap.TIME, Cap.STEPS) or self.holds(cap):
            return False
        self.final_cap, self.in_final_turn = None, False
        return True
