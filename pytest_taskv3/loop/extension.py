"""Raising the step cap for a run that is getting somewhere."""

from __future__ import annotations

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Move
from pytest_taskv3.loop.limits import Limits

_MOST_GROWTH = 3
_EVIDENCE_LASTS_STEPS = 8
_LEAST_SECONDS = 60

REFUSALS = {
    "extension_limit_reached": "The cap is already three times the original",
    "cap_too_small": "Half of the original cap is less than one step",
    "hard_step_ceiling": "The cap has reached `max_action_steps_ceiling`",
    "refresh_pending": "A refresh is pending",
    "no_recent_page_change_evidence": "No new page, content or download in the last 8 steps",
    "warned_action_retry_streak": "The model was warned of an action loop that still stands",
    "no_net_progress_window": "A form has stayed invalid for a whole progress window",
    "insufficient_turn_headroom": "Too few turns are left, at the run's pace",
    "insufficient_tool_call_headroom": "Too few tool calls are left",
    "insufficient_token_headroom": "Too few tokens are left, at the last turn's size",
    "perception_stall_imminent": "One more identical read would end the run",
    "insufficient_deadline_headroom": "Too little time is left, at the run's pace",
}
"""Of several reasons the first here is given. A user's guard's comes after them all."""


async def extension(run: LoopContext) -> Limits | str:
    """The limits with a raised step cap, or the reason for refusing them."""
    budget = run.budget
    original = run.task.limits.max_action_steps or 0
    cap = budget.limits.max_action_steps or 0
    ceiling = budget.limits.max_action_steps_ceiling
    highest = _MOST_GROWTH * original
    grant = min(original // 2, highest - cap, highest if ceiling is None else ceiling - cap)
    raised = budget.limits.at_step_cap(cap + grant)
    evidence = run.sensor.advanced_at_step
    steps = max(budget.steps, 1)
    turns_left = raised.max_turns - budget.turns
    tests = {
        "extension_limit_reached": cap >= highest,
        "cap_too_small": original // 2 == 0,
        "hard_step_ceiling": grant <= 0,
        "no_recent_page_change_evidence": (
            evidence is None or budget.steps - evidence > _EVIDENCE_LASTS_STEPS
        ),
        "insufficient_turn_headroom": (
            turns_left < grant or turns_left * steps < grant * budget.turns
        ),
        "insufficient_tool_call_headroom": raised.max_tool_calls - budget.calls < grant + 1,
        "insufficient_token_headroom": budget.turns_of_tokens_left(raised) < grant,
        "insufficient_deadline_headroom": (
            budget.seconds_left < max(_LEAST_SECONDS, grant * budget.elapsed / steps)
        ),
    }
    objections = await run.objections(Move.EXTEND)
    ranked = [reason for reason in REFUSALS if tests.get(reason) or reason in objections]
    return next(iter(ranked + objections), raised)
