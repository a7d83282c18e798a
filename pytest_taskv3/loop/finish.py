"""The one tool that the loop knows by name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, get_args

from pytest_taskv3.loop.calls import FINISH
from pytest_taskv3.loop.conversation import ToolSpec
from pytest_taskv3.loop.decisions import FinishStatus, Hold, Overrule, Stop
from pytest_taskv3.loop.ending import Ending
from pytest_taskv3.loop.tools import Args, Effects, ToolResult

if TYPE_CHECKING:
    from pytest_taskv3.loop.context import LoopContext

HELD = "held"
"""The error class of a `finish` that a gate turned down."""
_STATUSES = get_args(FinishStatus)
_DESCRIPTION = (
    "End the run with your verdict, once the page has shown you the result. "
    'completed: the goal was reached; a definite "no" to a question counts. '
    "terminated: the site or the task makes the goal impossible. "
    "failed: you broke down and cannot tell. "
    "If the goal says when to report which, follow the goal."
)


@dataclass(frozen=True)
class Verdict:
    """What the model wants to end the run with."""

    status: FinishStatus
    reason: str
    output: Any = None


def finish_spec(output_schema: Mapping[str, Any] | None) -> ToolSpec:
    output = {"description": "The data that the goal asks for, if any.", **(output_schema or {})}
    # References are resolved from the root of the tool's schema, so definitions move there.
    definitions: dict[str, Any] = {
        key: output.pop(key) for key in ("$defs", "definitions") if key in output
    }
    output.pop("$schema", None)
    properties = {
        "status": {"type": "string", "enum": list(_STATUSES)},
        "reason": {"type": "string", "description": "One sentence: what on the page shows it."},
        "extracted_output": output,
    }
    schema = {"type": "object", "properties": properties, "required": ["status", "reason"]}
    return ToolSpec(FINISH, _DESCRIPTION, {**schema, **definitions})


async def try_finish(args: Args, run: LoopContext, by_model: bool = True) -> Ending | ToolResult:
    """The ending, or the error result that sends the model back to work."""
    if args.get("status") not in _STATUSES:
        return _error(f"status must be one of: {', '.join(_STATUSES)}.", "invalid_status")
    verdict = Verdict(args["status"], str(args.get("reason") or ""), args.get("extracted_output"))
    check = run.task.check_output
    if verdict.status == "completed" and check and (problem := check(verdict.output)):
        text = f"extracted_output does not fit: {problem}\nCorrect it and call finish again."
        return _error(text, "invalid_output")
    match await run.guards.ask("before_finish", verdict):
        case Hold() as hold:
            facts = {**hold.identity, "held": hold.guard}
            effects = Effects(stop_batch=hold.skip_rest)
            return ToolResult(f"Not finished. {hold.text}", "error", HELD, facts, effects=effects)
        case Stop() as stop:
            return Ending.stopped(stop)
        case Overrule(status="completed") as ruling:
            return Ending("completed", ruling.text, verdict.output, converted_from=verdict.status)
        case Overrule() as ruling:
            return Ending(ruling.status, ruling.text, output_discredited=True)
    return Ending(verdict.status, verdict.reason, verdict.output, by_model=by_model)


def finished(ending: Ending) -> ToolResult:
    return ToolResult(f"The run has ended as {ending.status}.", facts={"finished": ending.status})


def _error(text: str, error_class: str) -> ToolResult:
    return ToolResult(text, "error", error_class, {"error": error_class})
