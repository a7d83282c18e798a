"""The loop: ask the model, play its calls, and go on until something ends the run."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_taskv3.loop.allowance import Allowance
from pytest_taskv3.loop.batch import Batch
from pytest_taskv3.loop.batch_player import BatchPlayer
from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.conversation import ModelError, ToolSpec
from pytest_taskv3.loop.decisions import Stop
from pytest_taskv3.loop.ending import CANCELED, Ending
from pytest_taskv3.loop.finish import finish_spec
from pytest_taskv3.loop.guard import Guard
from pytest_taskv3.loop.journal import Journal
from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.task import Task
from pytest_taskv3.loop.tools import Tool
from pytest_taskv3.loop.transcript import Noted, Replied

__all__ = ["Task", "run_loop"]

_CALL_A_TOOL = "Only tool calls have any effect. Call a tool to go on, or finish to end the run."


async def run_loop(
    task: Task, tools: Sequence[Tool], guards: Sequence[Guard], world: World
) -> LoopOutcome:
    """Runs one conversation to its end. `finish` is added to the tools."""
    loop = _Loop(task, tools, guards, world)
    await loop.run.guards.start()
    ending = None
    while ending is None:
        ending = await loop.before_turn() or await loop.turn()
    return loop.outcome(ending)


class _Loop:
    def __init__(
        self, task: Task, tools: Sequence[Tool], guards: Sequence[Guard], world: World
    ) -> None:
        self.world = world
        self.journal = Journal(task, world.on_entry)
        self.run = LoopContext(task, tools, guards, world, self.journal.entries)
        self.allowance = Allowance(self.run)
        self.specs = [ToolSpec(tool.name, tool.description, tool.parameters) for tool in tools]
        self.specs.append(finish_spec(task.output_schema))
        self.no_tool_call_turns = 0

    async def before_turn(self) -> Ending | None:
        run = self.run
        if run.signals.canceled:
            return CANCELED
        if run.budget.in_final_turn and run.budget.final_cap:
            return Ending.exhausted(run.budget.final_cap)
        if isinstance(stop := await run.guards.ask("before_turn"), Stop):
            return Ending.stopped(stop)
        await self.send_nudges()
        if final_turn := await self.allowance.before_turn():
            self.journal.noted(final_turn)
        return None

    async def turn(self) -> Ending | None:
        run = self.run
        run.budget.begin_turn()
        try:
            reply = await run.model.turn(self.journal.next_request(), self.specs)
        except ModelError as error:
            if error.kind == "transient" and run.model.out_of_time:
                run.budget.final_cap = Cap.TIME
                reason = f"The run was out of time while the model was being asked: {error}"
                return Ending("budget_exhausted", reason)
            return Ending("loop_error", f"The model could not be asked: {error}")
        run.budget.spend_tokens(reply.usage.total)
        run.batch = Batch([Call(made, run.tools.get(made.name)) for made in reply.calls])
        self.journal.replied(replied := Replied(run.turn, reply))
        await run.guards.tell(replied)
        if not reply.calls:
            self.no_tool_call_turns += 1
            await run.record("no_tool_call", "nudge")
            self.journal.noted(Noted(run.turn, "no_tool_call", _CALL_A_TOOL))
            return None
        ending = await BatchPlayer(run, self.world, self.journal, self.allowance).play()
        if ending is None:
            await self.send_nudges()
        return ending

    async def send_nudges(self) -> None:
        for nudge in await self.run.guards.take_nudges():
            self.journal.noted(Noted(self.run.turn, nudge.guard, nudge.text, nudge.identity))

    def outcome(self, ending: Ending) -> LoopOutcome:
        run, journal = self.run, self.journal
        return LoopOutcome(
            status=ending.status,
            reason=ending.reason,
            by_model=ending.by_model,
            guard=ending.guard,
            cap_trip=None if ending.status == "canceled" else run.budget.final_cap,
            extracted_output=self.allowance.with_staged_output(ending).output,
            converted_from=ending.converted_from,
            turns=run.budget.turns,
            tool_calls=run.budget.calls,
            action_steps=run.budget.steps,
            no_tool_call_turns=self.no_tool_call_turns,
            tool_seconds=journal.tool_seconds,
            tool_choice_in_effect="tool_choice" in run.model.optional,
            billable_actions=journal.billable,
            actions=journal.actions,
            usage=run.model.usage,
            guard_firings=run.firings,
            messages=journal.messages,
            transcript=journal.entries,
            telemetry={**run.telemetry, **journal.compactor.counts},
        )
