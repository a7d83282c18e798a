"""Plays the calls of one turn, and carries out what the guards decide about them."""

from __future__ import annotations

from collections import deque
from contextlib import suppress

from pytest_taskv3.loop.allowance import Allowance
from pytest_taskv3.loop.calls import FINISH, Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.decisions import Decision, Refuse, Reload, Skip, SkipRest, Stop
from pytest_taskv3.loop.dispatch import resolved
from pytest_taskv3.loop.ending import CANCELED, Ending
from pytest_taskv3.loop.facts import BatchEnded, Called, Change, Returned
from pytest_taskv3.loop.finish import HELD, finished, try_finish
from pytest_taskv3.loop.journal import Journal
from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.tools import Facts, ToolResult
from pytest_taskv3.loop.transcript import Answered, Disposition, Noted

_RELOADED = "The page was reloaded, so what you entered may be gone and old refs are void."
_NOT_RELOADED = "The page needed a reload, and the reload failed."
_LOOK_FIRST = "Read the page before you submit anything again: it may already have gone through."


class BatchPlayer:
    """Plays `run.batch`. Each call leaves `_waiting` as it is answered, and so is answered once."""

    def __init__(
        self, run: LoopContext, world: World, journal: Journal, allowance: Allowance
    ) -> None:
        self._run = run
        self._batch = run.batch
        self._world = world
        self._journal = journal
        self._allowance = allowance
        self._waiting = deque(run.batch.calls)
        self._actions: list[Answered] = []
        self._notes: list[Noted] = []

    async def play(self) -> Ending | None:
        run, batch = self._run, self._batch
        await run.sensor.before_batch()
        while self._waiting:
            call = self._waiting[0]
            if await self._admit(call):
                await self._play(call)
        self._allowance.stage(batch.calls)
        if not batch.ending and isinstance(stop := await run.guards.ask("after_batch"), Stop):
            batch.ending = Ending.stopped(stop)
        if not batch.ending:
            await run.sensor.compare()
            for note in self._notes:
                self._journal.noted(note)
        await run.guards.tell(BatchEnded())
        run.budget.steps += batch.charged
        if self._actions and run.task.after_actions:
            await resolved(run.task.after_actions(self._actions))
        return batch.ending

    async def _admit(self, call: Call) -> bool:
        """Whether the call is to run. If not, it has been answered."""
        run = self._run
        if run.budget.final_cap is None and run.budget.holds(Cap.TOOL_CALLS):
            await self._allowance.grant_final_turn(Cap.TOOL_CALLS)
            self._skip_rest("The run is out of tool calls.", {"skipped": "tool_call_cap"})
        elif run.signals.canceled:
            self._end(CANCELED)
        elif decision := await run.guards.ask("before_call", call):
            await self._carry_out(decision)
        elif call.traits.action and run.budget.out_of_steps:
            return await self._meet_step_cap()
        else:
            return True
        return False

    async def _meet_step_cap(self) -> bool:
        if await self._allowance.extend(self._notes):
            return True
        skipped = list(self._waiting)
        self._skip_rest("The run is out of action steps.", {"skipped": "step_cap"})
        self._batch.ending = await self._allowance.out_of_steps(skipped, self._journal.billable)
        return False

    async def _play(self, call: Call) -> None:
        run, batch = self._run, self._batch
        if run.task.before_submit and call.may_submit and call.made.malformed is None:
            await resolved(run.task.before_submit(call.made))
        await run.sensor.before_call()
        run.budget.calls += 1
        started = self._world.clock.now()
        answer = await self._execute(call)
        result = finished(answer) if isinstance(answer, Ending) else answer
        held = call.is_finish and result.error_class == HELD
        disposition: Disposition = "ok" if result.ok else "held" if held else "error"
        entry = self._answer(disposition, result, self._world.clock.now() - started)
        batch.ran.append((call, result))
        if call.is_listed:
            self._actions.append(entry)
        if call.traits.action:
            batch.charged |= run.budget.charge(result)
        await run.guards.tell(Returned(call, result))
        await run.sensor.after_call(call, result)
        await run.guards.tell(Called(call, result))
        if isinstance(answer, Ending):
            self._end(answer)
        elif decision := await run.guards.ask("after_call", call, result):
            await self._carry_out(decision)
        elif call.is_listed and not result.ok:
            batch.failed = True
            if call.target:
                batch.failed_targets.add(call.target)

    async def _execute(self, call: Call) -> ToolResult | Ending:
        if not call.is_known:
            names = ", ".join([*self._run.tools, FINISH])
            return _turned_down(f"There is no such tool. Use one of: {names}.", "unknown_tool")
        if call.made.malformed is not None:
            text = "The arguments were not a JSON object. Make the call again."
            return _turned_down(text, "malformed_arguments")
        if call.tool is None:
            return await try_finish(call.args, self._run)
        try:
            return await self._world.run_tool(call.tool, call.args)
        except Exception as error:
            kind = type(error).__name__
            text = f"The tool broke down ({kind}: {error}). Read the page before you go on."
            return ToolResult(text, "error", "tool_raised", {"raised": kind})

    async def _carry_out(self, decision: Decision) -> None:
        text, guard = f"Not run. {decision.text}", decision.guard
        match decision:
            case Refuse():
                self._batch.failed = self._batch.refused = True
                facts = {**decision.identity, "refused": guard}
                self._answer("refused", ToolResult(text, "refused", "refused_by_guard", facts))
            case Skip():
                facts = {"skipped": guard, **decision.identity}
                self._answer("skipped", ToolResult(text, "refused", "skipped", facts))
            case SkipRest():
                self._skip_rest(decision.text, {"skipped": guard, **decision.identity})
            case Reload():
                await self._reload(decision)
            case Stop():
                self._end(Ending.stopped(decision))

    async def _reload(self, decision: Reload) -> None:
        run = self._run
        self._skip_rest("The page had to be reloaded.", {"skipped": "reload"})
        worked = False
        if self._world.page is not None:
            with suppress(Exception):
                await self._world.page.reload()
                worked = True
        await run.record(decision.guard, decision.action, decision.detail if worked else "failed")
        if worked:
            self._journal.image = None
            await run.sensor.announce(Change.RELOADED)
        else:
            run.signals.request_refresh()
        text = f"{_RELOADED if worked else _NOT_RELOADED} {_LOOK_FIRST} {decision.text}".strip()
        facts = {**(decision.identity if decision.text else {}), "reloaded": worked}
        self._notes.append(Noted(run.turn, decision.guard, text, facts))

    def _end(self, ending: Ending) -> None:
        self._batch.ending = ending
        self._skip_rest("The run has ended.", {"skipped": "run_ended"})

    def _skip_rest(self, why: str, facts: Facts) -> None:
        while self._waiting:
            self._answer("skipped", ToolResult(f"Not run. {why}", "refused", "skipped", facts))

    def _answer(self, disposition: Disposition, result: ToolResult, seconds: float = 0) -> Answered:
        call = self._waiting.popleft()
        entry = Answered(self._run.turn, call.made, disposition, result)
        self._journal.answered(call, entry, seconds, self._run.sensor.identity_before_call)
        return entry


def _turned_down(text: str, error_class: str) -> ToolResult:
    return ToolResult(text, "refused", error_class, {"error": error_class})
