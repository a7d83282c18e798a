from __future__ import annotations

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, Skip


class StaleCall(Guard):
    """Skips a call on a renumbered mark or a failed target, and `finish` after a failure."""

    silent = True

    def before_call(self, call: Call, run: LoopContext) -> Skip | None:
        batch = run.batch
        if call.aims_at_mark and any(c.traits.issues_marks and r.ok for c, r in batch.ran):
            text = "The marks were renumbered earlier in this batch. Use the new numbers."
            return Skip(text, facts={"skipped": "stale_mark"})
        if call.target in batch.failed_targets:
            text = "An earlier call on this target failed. Deal with that first."
            return Skip(text, facts={"skipped": "target_failed"})
        if call.is_finish and batch.failed:
            text = "An earlier call in this batch failed. Read its result before you finish."
            return Skip(text, facts={"skipped": "batch_failed"})
        return None
