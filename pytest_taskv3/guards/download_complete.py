from __future__ import annotations

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, Move, Stop
from pytest_taskv3.loop.tools import ToolResult


class DownloadComplete(Guard):
    """Completes a run with `complete_on_download` as soon as a file has landed."""

    async def after_call(self, call: Call, result: ToolResult, run: LoopContext) -> Stop | None:
        if not (call.traits.action or result.effects.download):
            return None
        if await run.page.has_download() and not await run.objections(Move.COMPLETE):
            return Stop("The file was downloaded.", "completed")
        return None
