from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.guards.judges import GoalJudge, Judgement, consult
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold, Move, Overrule


@dataclass
class GoalCheck(Guard):
    """Has a judge check `completed`. One contradiction is held; the next ends the run."""

    judge: GoalJudge

    def start(self, run: LoopContext) -> None:
        self._held = False

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | Overrule | None:
        if verdict.status != "completed":
            return None
        finding = await consult(self.judge(run))
        if finding is None or finding.verdict == "achieved":
            return None
        if self.shadow:
            await run.record(self.name, "shadow")
        elif self._held:
            return _overrule(finding)
        elif await run.can_hold():
            self._held = True
            text = (
                f"A check of the page contradicts your verdict. {finding.why} "
                "Read the page again, then reach the goal or finish with the true status."
            )
            return Hold(text, skip_rest=True, facts={"verdict": finding.verdict})
        return None

    async def objection(self, to: Move, run: LoopContext) -> str | None:
        if to is not Move.CONFIRM:
            return None
        finding = await consult(self.judge(run))
        return None if finding and finding.verdict == "achieved" else self.name


def _overrule(finding: Judgement) -> Overrule:
    if finding.verdict == "impossible":
        return Overrule(f"The page shows that the goal is impossible. {finding.why}".strip())
    return Overrule(
        f"The page shows that the goal was not reached. {finding.why}".strip(), "failed"
    )
