"""A guard's firing as a sentence: what it noticed, and what came of that."""

from __future__ import annotations

from pytest_taskv3.loop.extension import REFUSALS

NOTICED = {
    "no_tool_call": "The model replied without calling a tool",
    "read_only": "The model tried to enter something in a read-only run",
    "credential_resubmit": "One more try with this secret might have locked the account",
    "navigation_dead_end": "The page does not exist (404 or 410)",
    "page_refresh": "The test asked for a fresh page",
    "page_refresh_exhausted": "The page kept needing to be reloaded",
    "perception_stall": "The model read the same unchanged page again and again",
    "perception_oscillation": "The page went round and round a few states",
    "page_state_stall": "Action after action left the page as it was",
    "pending_submit": "The model reported success while the form was still being sent",
    "download_required": "The model reported success before any file had been downloaded",
    "download_complete": "A file was downloaded",
    "verification": "A verification code was still due, or its source had failed",
    "settle": "The model reported success while the page was still changing",
    "goal_check": "A judge did not confirm that the goal was reached",
    "failure_evidence": "The model gave up right after a submit, before the site could answer",
    "reask": "The model gave up, but a judge found that the site had only skipped a screen",
    "action_loop": "The model repeated one action, and nothing new came of it",
    "progress_ledger": "A form's invalid fields outlasted many actions",
    "target_churn": "The model tried one control again and again, mostly in vain",
    "state_revisit": "The run kept coming back to the same page",
    "repeated_failure": "The same blocks kept failing in the same way",
    "repeated_actions": "The failed blocks kept taking the same actions",
}
_DONE = {
    "nudge": "the model was sent a note",
    "terminate": "the run was ended",
    "stop": "the repair was stopped",
    "complete": "the run counts as completed",
    "convert": "the run counts as completed",
    "refuse": "the call was refused",
    "skip": "the call was skipped",
    "skip_rest": "the rest of the turn's calls were skipped",
    "reload": "the page was reloaded",
    "hold": "the model's verdict was turned down for now",
}
_BUDGET = {
    "final_turn": "The run reached its cap on {detail}, so the model was given one last turn.",
    "extend": "The run reached its cap on steps while getting somewhere, so it was given more.",
    "release": "The caps rose with the added steps, so this is no longer the last turn.",
    "refuse": "The run reached its cap on steps, and was given no more. {detail}.",
}


def sentence(firing: str) -> str:
    """`firing` is the guard, its action and any detail, as in `action_loop nudge`."""
    guard, action, detail = [*firing.split(" ", 2), "", ""][:3]
    if guard == "budget" and action in _BUDGET:
        return _BUDGET[action].format(detail=REFUSALS.get(detail, detail.replace("_", " ")))
    noticed = NOTICED.get(guard, f"The guard {guard} stepped in")
    if action == "shadow":
        return f"{noticed}. This was only noted, and the run went on as it would have."
    if (guard, action) == ("reask", "refuse"):
        return f"{noticed}. The model's verdict stands all the same ({detail.replace('_', ' ')})."
    if (action, detail) == ("reload", "failed"):
        return f"{noticed}, but the reload failed."
    return f"{noticed}, so {_DONE[action]}." if action in _DONE else f"{noticed}."
