from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, Move, Reload, Stop
from pytest_taskv3.loop.tools import ToolResult


@dataclass
class PageRefresh(Guard):
    """Reloads the page on request. One request too many ends the run (`page_refresh_exhausted`)."""

    max_refreshes: int

    def start(self, run: LoopContext) -> None:
        self._taken = 0

    def before_call(self, call: Call, run: LoopContext) -> Reload | Stop | None:
        # The step cap has the first word on this call, and will refuse it.
        if call.traits.action and run.budget.out_of_steps:
            return None
        return self._take_request(run)

    def after_call(self, call: Call, result: ToolResult, run: LoopContext) -> Reload | Stop | None:
        return self._take_request(run)

    def objection(self, to: Move, run: LoopContext) -> str | None:
        return "refresh_pending" if to is Move.EXTEND and run.signals.refresh_requested else None

    def _take_request(self, run: LoopContext) -> Reload | Stop | None:
        if not run.signals.refresh_requested:
            return None
        run.signals.refresh_requested = False
        self._taken += 1
        run.peak("refreshes", self._taken)
        if self._taken > self.max_refreshes:
            return Stop("The page kept needing to be reloaded.", guard="page_refresh_exhausted")
        return Reload()
