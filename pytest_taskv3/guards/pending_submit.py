from __future__ import annotations

import json

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Change, Changed, Fact
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold, Move


class PendingSubmit(Guard):
    """Holds `completed`, once per click, while the clicked control shows work in flight."""

    def start(self, run: LoopContext) -> None:
        self._watched: str | None = None
        self._held = False

    def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Changed(Change.RELOADED):
                self._watched = None
            case Called(call, result) if result.ok:
                if call.traits.navigates:
                    self._watched = None
                elif call.traits.clicks and call.selector:
                    self._watched, self._held = call.selector, False

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | None:
        if verdict.status != "completed" or self._watched is None or self._held:
            return None
        if not (await run.can_hold() and (shown := await run.page.in_flight(self._watched))):
            return None
        self._held = True
        return Hold(
            f"The control that you clicked still shows {json.dumps(shown, ensure_ascii=False)}. "
            "Do not submit again. Wait, then read the page to see how it turned out.",
            facts={},
        )

    async def objection(self, to: Move, run: LoopContext) -> str | None:
        if to is not Move.CONVERT or self._watched is None:
            return None
        if run.budget.past_deadline:
            return "deadline"
        return None if await run.page.in_flight(self._watched) == "" else "pending_marker"
