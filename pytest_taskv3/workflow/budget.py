"""The one budget that a call's blocks and questions draw on."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pytest_taskv3.loop.budget import SPENT
from pytest_taskv3.loop.conversation import Usage
from pytest_taskv3.loop.limits import Cap, Limits
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import Clock
from pytest_taskv3.run.options import Options
from pytest_taskv3.workflow.blocks import STEP_CAP

MOST_TOKENS = 6_000_000
"""For the whole call, unless `max_tokens` is given. The other caps are shared only if given."""

OPTION_OF = {
    Cap.TIME: "deadline_seconds",
    Cap.TOKENS: "max_tokens",
    Cap.TURNS: "max_turns",
    Cap.TOOL_CALLS: "max_tool_calls",
}


class SharedBudget:
    def __init__(self, options: Options, clock: Clock) -> None:
        self.turns = 0
        self.usage = Usage()
        self._calls = 0
        self._options: dict[str, Any] = dict(options)
        self._clock = clock
        self._started = clock.now()
        self._tripped: Cap | None = None

    def _left(self) -> dict[Cap, Any]:
        spent = {
            Cap.TIME: self._clock.now() - self._started,
            Cap.TOKENS: self.usage.total,
            Cap.TURNS: self.turns,
            Cap.TOOL_CALLS: self._calls,
        }
        caps = {"max_tokens": MOST_TOKENS, **self._options}
        return {cap: caps[name] - spent[cap] for cap, name in OPTION_OF.items() if name in caps}

    @property
    def exhausted(self) -> Cap | None:
        return self._tripped or next((cap for cap, n in self._left().items() if n <= 0), None)

    def limits(self, steps: int | None) -> Limits:
        """For one block: its own step cap, and what is left of the rest."""
        left = {OPTION_OF[cap]: max(0, amount) for cap, amount in self._left().items()}
        tokens = left["max_tokens"]
        limits = Limits.of(
            max_turns=left.get("max_turns"),
            max_tool_calls=left.get("max_tool_calls"),
            max_tokens=tokens if "max_tokens" in self._options else None,
            deadline_seconds=left.get("deadline_seconds"),
            max_action_steps=steps or self._options.get("max_action_steps", STEP_CAP),
            max_action_steps_ceiling=self._options.get("max_action_steps_ceiling"),
            token_reserve=self._options.get("token_reserve"),
        )
        if tokens > (limits.max_tokens or 0):
            return replace(limits, per_step=replace(limits.per_step, most_tokens=tokens))
        return replace(limits, max_tokens=tokens, per_step=replace(limits.per_step, tokens=0))

    def charge_question(self, usage: Usage) -> None:
        self.turns += 1
        self.usage += usage

    def charge_run(self, run: LoopOutcome) -> None:
        self.turns += run.turns
        self._calls += run.tool_calls
        self.usage += run.usage
        # Tokens trip while their reserve is still left, which no later block can work with.
        shared = run.cap_trip and OPTION_OF.get(run.cap_trip) in self._options
        if run.status == "budget_exhausted" and shared:
            self._tripped = run.cap_trip


def ran_out(cap: Cap) -> str:
    return f"The budget that the blocks share ran out of {SPENT[cap]}. Raise `{OPTION_OF[cap]}`."
