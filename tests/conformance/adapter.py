"""Turns a scenario into the loop's arguments, and its outcome into a result."""

from pytest_taskv3.guards import GuardSettings, Thresholds, default_guards
from pytest_taskv3.loop.compaction import ELIDED, UNCHANGED
from pytest_taskv3.loop.limits import Limits, PerStep
from pytest_taskv3.loop.run import Task, run_loop
from pytest_taskv3.loop.transcript import Answered, Replied
from pytest_taskv3.support.runtime import drive
from tests.conformance.fakes import Stage

_COPIED = "status guard cap_trip extracted_output converted_from turns tool_calls action_steps"


def play(scenario):
    stage = Stage(scenario)
    outcome = drive(run_loop(task_of(scenario), stage.tools, guards_of(stage), stage.world))
    return {
        **{name: getattr(outcome, name) for name in _COPIED.split()},
        "model_attempts": len(stage.requests),
        "firings": [str(firing) for firing in outcome.guard_firings],
        "calls": words_of(outcome),
    }


def task_of(scenario):
    options = scenario.get("options", {})
    limits = {"max_tokens": None, "deadline_seconds": None, "token_reserve": 0}
    limits |= scenario.get("limits", {})
    limits["per_step"] = PerStep(**(limits.get("per_step") or {}))
    return Task(
        "system",
        "goal",
        Limits(**limits),
        start_status=options.get("start_status"),
        optional_parameters=frozenset(options.get("call_params", [])),
        single_action=options.get("single_action", False),
    )


def guards_of(stage):
    options = stage.options
    settings = GuardSettings(
        read_only=options.get("read_only", False),
        require_download=options.get("require_download", False),
        complete_on_download=options.get("complete_on_download", False),
        identifiers=frozenset(options.get("identifiers", [])),
        goal_check=options.get("goal_check") or "off",
        reask=bool(options.get("reask")),
        thresholds=Thresholds.of(options.get("thresholds", {})),
        goal_judge=stage.judge_goal,
        reask_judge=stage.judge_reask,
    )
    return default_guards(settings)


def words_of(outcome):
    """For each reply, a word for each of its calls."""
    shown = (message.text for message in outcome.messages if message.role == "tool")
    replies = []
    for entry in outcome.transcript:
        if isinstance(entry, Replied):
            replies.append([])
        elif isinstance(entry, Answered):
            replies[-1].append(_word(entry, next(shown)))
    return [" ".join(words) for words in replies]


def _word(entry, shown):
    if shown.startswith(ELIDED):
        return "elided"
    return "same" if shown.startswith(UNCHANGED) else entry.disposition
