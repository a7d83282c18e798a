from __future__ import annotations

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold


class DownloadRequired(Guard):
    """Holds `completed` until a file has landed, in a run with `require_download`."""

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | None:
        if verdict.status != "completed" or await run.page.has_download():
            return None
        return Hold(
            "The task needs a download, and no file has arrived. Start it or wait for it. "
            "If the site has none to give, finish as terminated.",
            facts={},
        )
