from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.guards.judges import ReaskJudge, consult
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Fact, Fired
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Move, Overrule

_SETTLE_TRIES = 3


@dataclass
class Reask(Guard):
    """Turns giving up into `completed` if a judge finds that the site merely skipped a screen."""

    judge: ReaskJudge

    def start(self, run: LoopContext) -> None:
        self._closed = False

    def observe(self, fact: Fact, run: LoopContext) -> None:
        # A judge has already found the goal unmet, so no second one may find it met.
        if isinstance(fact, Fired) and fact.firing.guard == "goal_check":
            self._closed |= fact.firing.action == "hold"

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Overrule | None:
        if verdict.status == "completed" or self._closed:
            return None
        self._closed = True
        document = await run.page.identity()
        screen = await consult(self.judge(verdict, run))
        if not screen:
            return None
        if veto := await _veto(document, verdict, run):
            await run.record(self.name, "refuse", veto)
            return None
        return Overrule(f"The goal was reached; the site skipped a screen: {screen}.", "completed")


async def _veto(document: str | None, verdict: Verdict, run: LoopContext) -> str | None:
    if run.signals.canceled:
        return "canceled"
    if objections := await run.objections(Move.CONVERT):
        return objections[0]
    if document is None:
        return "identity_unreadable"
    await run.page.wait_until_settled(_SETTLE_TRIES)
    if run.budget.past_deadline:
        return "deadline"
    now = await run.page.identity()
    if now != document:
        return "identity_unreadable" if now is None else "navigating"
    if objections := await run.objections(Move.CONFIRM):
        return objections[0]
    # `completed` promises an output that fits, and the model gave this one for another status.
    check = run.task.check_output
    return "invalid_output" if check and check(verdict.output) else None
