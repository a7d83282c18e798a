from __future__ import annotations

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, Skip


class UnsafeSubmit(Guard):
    """Skips whatever may submit after a failure in the same batch, except a click on a toggle."""

    silent = True

    async def before_call(self, call: Call, run: LoopContext) -> Skip | None:
        if not (run.batch.failed and call.may_submit):
            return None
        if call.traits.clicks and not run.batch.refused and await run.page.is_toggle(call.args):
            return None
        text = "An earlier call in this batch failed, and this one could submit the form as it is."
        return Skip(text, facts={"skipped": "batch_failed"})
