from __future__ import annotations

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, SkipRest
from pytest_taskv3.loop.tools import ToolResult


class BatchBreak(Guard):
    """Skips the rest of a batch once the page may no longer be the one it was planned for."""

    silent = True

    async def after_call(self, call: Call, result: ToolResult, run: LoopContext) -> SkipRest | None:
        effects = result.effects
        if result.ok:
            if effects.not_ready:
                return _skip("The page is still loading.", "not_ready")
            # Only a toggle gets to run after a failure, and this one turned out to lead on.
            if effects.url_moved and run.batch.failed and call.may_submit:
                return _skip("An earlier call moved on to another page.", "page_moved")
            return None
        if effects.stop_batch:
            return _skip("An earlier call's result needs your attention first.", "stopped")
        moved = call.traits.navigates or effects.url_moved or effects.navigated or effects.dead_end
        if moved or (call.is_known and not await run.sensor.same_document()):
            return _skip("An earlier call failed, and the page may have changed.", "page_moved")
        return None


def _skip(text: str, why: str) -> SkipRest:
    return SkipRest(f"{text} Read the page again.", facts={"skipped": why})
