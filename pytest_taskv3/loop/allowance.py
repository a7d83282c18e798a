"""What happens at a cap: more steps, a final turn, or the end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.loop.budget import SPENT
from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.ending import Ending
from pytest_taskv3.loop.extension import extension
from pytest_taskv3.loop.finish import try_finish
from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.transcript import Noted

_BUDGET = "budget"
_SINGLE_ACTION_DONE = {"status": "completed", "reason": "The task's one action was carried out."}


class Allowance:
    def __init__(self, run: LoopContext) -> None:
        self._run = run
        self._budget = run.budget
        self._staged: Any = None
        self._tried_single_action = False

    async def before_turn(self) -> Noted | None:
        """The note that this turn is the last, if it is. It states the fact, with no advice."""
        if self._budget.final_cap is None and (reached := self._budget.cap_reached()):
            await self.grant_final_turn(reached)
        if (cap := self._budget.final_cap) is None:
            return None
        text = f"The run is out of {SPENT[cap]}. This is your final turn."
        return Noted(self._run.turn, "final_turn", text, {"cap": cap.value})

    async def grant_final_turn(self, cap: Cap) -> None:
        self._budget.final_cap = cap
        await self._run.record(_BUDGET, "final_turn", cap.value)

    async def extend(self, notes: list[Noted]) -> bool:
        """Raises the step cap if the run has earned it. A note for the model goes in `notes`."""
        run = self._run
        raised = await extension(run)
        if isinstance(raised, str):
            await run.record(_BUDGET, "refuse", raised)
            return False
        self._budget.limits = raised
        await run.record(_BUDGET, "extend")
        if self._budget.release_final_turn():
            self._staged = None
            await run.record(_BUDGET, "release")
            text = "The budget was raised, so that was not your final turn. Carry on."
            notes.append(Noted(run.turn, "final_turn_released", text))
        return True

    async def out_of_steps(
        self, skipped: Sequence[Call], succeeded: Sequence[str]
    ) -> Ending | None:
        if self._run.task.single_action and succeeded and not self._tried_single_action:
            self._tried_single_action = True
            ending = await try_finish(_SINGLE_ACTION_DONE, self._run, by_model=False)
            if isinstance(ending, Ending) and (ending.status == "completed" or ending.guard):
                return ending
        if (cap := self._budget.final_cap) is not None:
            return Ending.exhausted(cap, next(iter(_outputs(skipped)), None))
        await self.grant_final_turn(Cap.STEPS)
        return None

    def stage(self, calls: Sequence[Call]) -> None:
        """Keeps the output of a `finish` that a cap may never let through."""
        if self._budget.final_cap is not None:
            given = (output for output in _outputs(calls) if output is not None)
            self._staged = next(given, self._staged)

    def with_staged_output(self, ending: Ending) -> Ending:
        if ending.output is not None or ending.output_discredited or ending.status == "canceled":
            return ending
        return replace(ending, output=self._staged)


def _outputs(calls: Sequence[Call]) -> list[Any]:
    return [call.args.get("extracted_output") for call in calls if call.is_finish]
