from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold, Move, Nudge

_FAILED = (
    "The verification code or link could not be had, so the task cannot count as completed. "
    "Try for it again, or finish as failed and say so."
)
_AWAITED = "A verification code or link is still due. Ask for it again before you give up."


@dataclass
class Verification(Guard):
    """Holds `completed` if the source of codes failed, and giving up while a code is still due."""

    verification_seconds: float

    def start(self, run: LoopContext) -> None:
        self._blocked_completion = False
        self._nudged = False

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | None:
        state = run.signals.verification
        if verdict.status == "completed":
            return Hold(_FAILED, facts={"verification": state}) if state == "failed" else None
        if state == "awaiting" and await run.can_hold(self.verification_seconds):
            return Hold(_AWAITED, facts={"verification": state})
        return None

    def objection(self, to: Move, run: LoopContext) -> str | None:
        if run.signals.verification != "failed" or to not in (Move.COMPLETE, Move.CONVERT):
            return None
        self._blocked_completion |= to is Move.COMPLETE
        return "verification_blocker"

    def after_batch(self, run: LoopContext) -> Nudge | None:
        if self._nudged or not self._blocked_completion:
            return None
        self._nudged = True
        return Nudge(_FAILED, facts={})
