from __future__ import annotations

from urllib.parse import urlsplit

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Change, Changed, Fact
from pytest_taskv3.loop.guard import Guard, Stop

_GONE = {404: "was not found (HTTP 404)", 410: "is gone (HTTP 410)"}


class NavigationDeadEnd(Guard):
    """Ends a run that starts on a 404 or 410 page, or ends a batch on one."""

    def start(self, run: LoopContext) -> None:
        self._reason: str | None = None

    def before_turn(self, run: LoopContext) -> Stop | None:
        task = run.task
        if run.turn == 0 and task.start_status in _GONE:
            page = f"The start page {task.start_url or ''}".strip()
            return Stop(f"{page} {_GONE[task.start_status]}.")
        return None

    def observe(self, fact: Fact, run: LoopContext) -> None:
        match fact:
            case Changed(Change.RELOADED):
                self._reason = None
            # With a refresh pending, where the call landed is about to be replaced.
            case Called(call, result) if not run.signals.refresh_requested:
                if result.effects.dead_end in _GONE:
                    page = _page(call.args.get("url"), run)
                    self._reason = f"{page} {_GONE[result.effects.dead_end]}."
                elif result.effects.navigated:
                    self._reason = None

    def after_batch(self, run: LoopContext) -> Stop | None:
        reason, self._reason = self._reason, None
        return Stop(reason) if reason else None


def _page(url: object, run: LoopContext) -> str:
    """A URL can hold a token, so only one that the caller supplied is given whole."""
    try:
        host = urlsplit(url).hostname if isinstance(url, str) else None
    except ValueError:
        host = None
    if host is None:
        return "The page that the run went to"
    supplied = url == run.task.start_url or str(url) in run.task.opening
    return f"The page {url}" if supplied else f"A page on {host}"
