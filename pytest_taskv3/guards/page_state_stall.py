from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.guards.advice import ways_out
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Change, Changed, Fact
from pytest_taskv3.loop.guard import Guard, Nudge


@dataclass
class PageStateStall(Guard):
    """Nudges when batch after batch of actions leaves the page as it was. It never ends a run."""

    page_nudge_after: int | None
    page_shadow_after: int | None

    def start(self, run: LoopContext) -> None:
        self._unchanged = 0
        self._nudged = False

    def observe(self, fact: Fact, run: LoopContext) -> None:
        if isinstance(fact, Changed) and fact.kind is Change.RELOADED:
            self._restart()

    async def after_batch(self, run: LoopContext) -> Nudge | None:
        comparison = await run.sensor.compare()
        if comparison is None:
            return None
        if comparison.moved_before or comparison.changed:
            self._restart()
        if comparison.changed is not False:
            return None
        self._unchanged += 1
        run.peak("peak_unchanged_batches", self._unchanged)
        if self._nudged:
            if self._unchanged == self.page_shadow_after:
                await run.record(self.name, "shadow")
        elif self.page_nudge_after is not None and self._unchanged >= self.page_nudge_after:
            self._nudged = True
            text = "Your recent actions have left the page exactly as it was."
            return Nudge(f"{text} {ways_out(run)}", facts={})
        return None

    def _restart(self) -> None:
        self._unchanged, self._nudged = 0, False
