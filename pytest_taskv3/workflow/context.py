"""What the blocks and questions of one call share: the run, the budget and the site."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

from pytest_taskv3.browser.session import Unreachable
from pytest_taskv3.loop.outcome import GuardFiring
from pytest_taskv3.run.run import Run
from pytest_taskv3.workflow.budget import SharedBudget, ran_out
from pytest_taskv3.workflow.ending import BlockEnding, Halt, failed
from pytest_taskv3.workflow.outcomes import BlockOutcome
from pytest_taskv3.workflow.tracking import Category, Failure


class WorkflowContext:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.budget = SharedBudget(run.options, run.clock)
        self.firings: list[GuardFiring] = []
        self.site = ""
        """The start URL, which relative URLs are resolved against."""

    @property
    def page_url(self) -> str:
        return self.run.environment.secrets.mask(self.run.session.page.url)

    @property
    def must_stop(self) -> BlockEnding | None:
        """What ends the whole call, whatever a block's `continue_on_failure` says."""
        if self.run.environment.signals.canceled:
            return BlockEnding("canceled", "The run was canceled.", Category.UNKNOWN)
        if cap := self.budget.exhausted:
            return BlockEnding(
                "budget_exhausted", ran_out(cap), Category.MAX_STEPS_EXCEEDED, cap=cap
            )
        return None

    def check(self) -> None:
        if ending := self.must_stop:
            raise Halt(ending)

    def address(self, url: str, base: str | None = None) -> str:
        """The URL to open. Pages and models supply these, so it must be on an allowed origin."""
        secrets = self.run.environment.secrets
        try:
            absolute = secrets.reveal(urljoin(base or self.site, url.strip()))
            if self.run.allows(absolute):
                return absolute
        except ValueError:
            pass
        raise failed(
            Category.NAVIGATION_FAILURE,
            f"{secrets.mask(url)!r:.200} is not on the allowed origins. See `allowed_origins`.",
        )

    @contextmanager
    def opening(self, url: str | None) -> Iterator[None]:
        """A dead link fails only its block. A site that is down is an error, as for any run."""
        try:
            yield
        except Unreachable as error:
            if self.run.environment.secrets.mask(url or "") == self.site:
                raise
            is_slow = error.reason == "timeout"
            category = Category.PAGE_LOAD_TIMEOUT if is_slow else Category.NAVIGATION_FAILURE
            raise failed(category, str(error)) from None

    def fire(self, firing: GuardFiring) -> None:
        self.firings.append(firing)
        self.run.player.run.firings.append(str(firing))

    async def close(
        self,
        ending: BlockEnding,
        blocks: Sequence[BlockOutcome],
        failure: Failure | None = None,
    ) -> dict[str, Any]:
        """Puts the end on the tape, and gives the fields that all outcomes have."""
        run = self.run
        lacks_download = not any(run.downloads for run in run.outcomes)
        if ending.status == "completed" and run.options.get("require_download") and lacks_download:
            reason = "A download is required, and no block downloaded a file."
            ending, failure = BlockEnding("failed", reason, Category.UNKNOWN), None
        await run.end(ending.status)
        reason = run.environment.secrets.mask(ending.reason)
        if ending.status != "completed" and failure is None:
            frontier = blocks[0].label if blocks else ""
            failure = Failure(ending.category or Category.UNKNOWN, reason, frontier)
        return {
            "status": ending.status,
            "reason": reason,
            "guard": ending.guard,
            "cap_trip": ending.cap,
            "blocks": list(blocks),
            "failure": failure,
            "runs": list(run.outcomes),
            "guard_firings": list(self.firings),
            "turns": self.budget.turns,
            "usage": self.budget.usage,
        }
