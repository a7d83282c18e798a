"""Run a workflow, let the model mend it, run again from the frontier; stop when in circles."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pytest_taskv3.loop.outcome import GuardFiring
from pytest_taskv3.loop.question import Question
from pytest_taskv3.run.run import Run
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import count, one_line
from pytest_taskv3.workflow import prompts, tracking
from pytest_taskv3.workflow.asking import ask
from pytest_taskv3.workflow.definition import Workflow
from pytest_taskv3.workflow.diagnosis import trace_of
from pytest_taskv3.workflow.edits import Mend, edited, first_change, settings_of
from pytest_taskv3.workflow.ending import BlockEnding, Halt
from pytest_taskv3.workflow.execution import Bound, Execution
from pytest_taskv3.workflow.outcomes import Attempt, BlockOutcome, RepairOutcome
from pytest_taskv3.workflow.tracking import Failure

_ACTIONS_SHOWN = 30
_FAILED_BLOCKS_SHOWN = 3
_LONGEST_OUTPUT = 1000
_CIRCLES = {
    "repeated_failure": "the same blocks failed in the same way",
    "repeated_actions": "the failed blocks took the same actions",
}


class Repair:
    def __init__(self, run: Run, bound: Bound, goal: str, max_attempts: int) -> None:
        self._run = run
        self._goal = goal
        self._max_attempts = max_attempts
        self._parameters = bound.parameters
        self._workflow = bound.workflow
        self._execution = Execution(run, bound)
        self._context = self._execution.context
        self._tracker = tracking.Tracker()
        self._attempts: list[Attempt] = []

    async def run(self) -> RepairOutcome:
        self._run.see("task", {"goal": self._goal, "max_attempts": self._max_attempts})
        try:
            ending = await self._until_mended()
        except Halt as halt:
            ending = halt.ending
        fields = await self._execution.close(self._workflow, ending, self._attempts[-1].failure)
        return RepairOutcome(**fields, attempts=self._attempts, workflow=self._workflow)

    async def _until_mended(self) -> BlockEnding:
        frontier, mend = 0, Mend(edits=[])
        while True:
            ending = await self._execution.run(self._workflow, frontier)
            failure = self._count(ending, frontier, mend)
            if failure is None:
                return ending
            is_nudged = self._enforce(failure)
            mend, mended = await self._ask(failure, is_nudged)
            if mend.impossible:
                return BlockEnding("terminated", mend.diagnosis or failure.reason, failure.category)
            frontier, self._workflow = self._frontier(mended), mended

    def _count(self, ending: BlockEnding, frontier: int, mend: Mend) -> Failure | None:
        tracker, workflow = self._tracker, self._workflow
        ran = self._execution.done[frontier:]
        failure = self._execution.failure(workflow, ending, frontier)
        if failure is None:
            tracker.succeeded()
        else:
            runs = [run for block in _failed(ran) for run in block.runs]
            tracker.failed(
                failure.signature,
                tracking.frontier_fingerprint([it.label for it in ran], settings_of(workflow)),
                tracking.action_fingerprint(trace_of(runs)),
            )
        streaks = tracker.failure_streak, tracker.action_streak
        edits = tuple(f"{edit.action} {edit.label}" for edit in mend.edits)
        self._attempts.append(
            Attempt(ran[0].label, ending.status, ran, failure, *streaks, mend.diagnosis, edits)
        )
        return failure

    def _enforce(self, failure: Failure) -> bool:
        """Raises if there is to be no further attempt. True if the model is to be nudged."""
        self._context.check()
        number = len(self._attempts)
        guard, action = tracking.enforce(self._tracker) or ("", "")
        if action == "stop":
            self._context.fire(GuardFiring(number, guard, action))
            circles = f"{_CIRCLES[guard]} {tracking.STOP_AT} times"
            reason = f"The repair was stopped, as {circles}. {failure.reason}"
            raise Halt(BlockEnding("terminated", reason, failure.category, guard))
        if number == self._max_attempts:
            reason = f"The workflow still fails after {count(number, 'attempt')}. {failure.reason}"
            raise Halt(BlockEnding("budget_exhausted", reason, failure.category))
        if action:
            self._context.fire(GuardFiring(number, guard, action))
        return bool(action)

    def _frontier(self, mended: Workflow) -> int:
        """The first block that changed, ended the attempt, or should have given data."""
        done = self._execution.done
        is_finished = done[-1].status == "completed"
        empty = self._execution.empty_handed(self._workflow) if is_finished else []
        return min(first_change(self._workflow, mended), len(done) - 1, *empty)

    async def _ask(self, failure: Failure, is_nudged: bool) -> tuple[Mend, Workflow]:
        def read(data: Mapping[str, Any]) -> tuple[Mend, Workflow]:
            mend = Mend.model_validate({"edits": [], **data} if data.get("impossible") else data)
            edits = [] if mend.impossible else mend.edits
            mended = edited(self._workflow, edits, self._context.site)
            if self._frontier(mended) >= len(mended.blocks):
                raise Taskv3Error("the edits only drop what failed, and leave nothing to run.")
            return mend, mended

        run, number = self._run, len(self._attempts)
        parts = {
            "Goal": self._goal,
            "Instructions": run.options.get("instructions"),
            "Workflow": self._workflow.to_yaml().rstrip(),
            "Parameters of this run": self._parameters,
            "Secrets, to be named as they are": run.environment.secrets.placeholders,
            "Attempts so far": "\n".join(map(_attempt_line, range(1, number + 1), self._attempts)),
            "The blocks in the last attempt": "\n".join(map(_block_line, self._execution.done)),
            "What the failed blocks did": "\n".join(_trace(self._attempts[-1].blocks)),
            "The page now": (await run.view()).text,
            "Note": is_nudged and prompts.REPEATED_FAILURE,
        }
        facts = {"after_attempt": number, **({"nudge": True} if is_nudged else {})}
        text, image = prompts.sections(parts), await run.image()
        question = Question("repair", prompts.REPAIR, text, Mend.for_model(), facts, image)
        return await ask(self._context, question, read, f"`repair` (after attempt {number})")


def _failed(blocks: Sequence[BlockOutcome]) -> list[BlockOutcome]:
    """The innermost blocks that did not complete."""
    failed = [block for block in blocks if block.status != "completed"]
    return [inner for block in failed for inner in _failed(block.blocks) or [block]]


def _attempt_line(number: int, attempt: Attempt) -> str:
    ran = ", ".join(block.label for block in attempt.blocks)
    edits = ", ".join(attempt.edits) or "no edits"
    after = f"After {edits} ({prompts.as_json(attempt.diagnosis)}). " if number > 1 else ""
    failure = attempt.failure
    how = f"{failure.category}: {prompts.as_json(failure.reason)}" if failure else ""
    return f"{number}. {after}Ran {ran}. Ended with {how}"


def _block_line(block: BlockOutcome) -> str:
    output = prompts.as_json(block.output, _LONGEST_OUTPUT)
    return f"{block.label}: {block.status}, {prompts.as_json(block.reason)}, output {output}"


def _trace(blocks: Sequence[BlockOutcome]) -> Iterator[str]:
    for block in _failed(blocks)[:_FAILED_BLOCKS_SHOWN]:
        value = "" if block.value is None else f" for {prompts.as_json(block.value, 200)}"
        actions = [action for run in block.runs for action in run.actions]
        yield f"{block.label}{value}:" + ("" if actions else " no actions")
        for action in actions[-_ACTIONS_SHOWN:]:
            args = {key: item for key, item in action.args.items() if key != "selector"}
            call = [action.tool, action.target, args and prompts.as_json(args, 200)]
            result = "ok" if action.ok else f"error ({action.error_class})"
            told = one_line(action.result, 300)
            yield f"  {' '.join(str(word) for word in call if word)} → {result}: {told}"
