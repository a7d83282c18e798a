from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold


@dataclass
class Settle(Guard):
    """Holds `completed` while the page is still changing."""

    max_settle_holds: int

    def start(self, run: LoopContext) -> None:
        self._holds = 0

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | None:
        if verdict.status != "completed" or self._holds >= self.max_settle_holds:
            return None
        if run.budget.in_final_turn or run.budget.past_deadline or not run.page.exists:
            return None
        if await run.page.is_settled():
            return None
        self._holds += 1
        text = "The page may still be changing. Read it again, and finish if your verdict stands."
        return Hold(text, facts={})
