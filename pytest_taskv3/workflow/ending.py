"""How a sequence of blocks ended."""

from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.outcome import Status
from pytest_taskv3.workflow.outcomes import BlockOutcome
from pytest_taskv3.workflow.tracking import Category


@dataclass(frozen=True)
class BlockEnding:
    status: Status
    reason: str
    category: Category | None = None
    guard: str | None = None
    cap: Cap | None = None

    @classmethod
    def of(cls, block: BlockOutcome) -> BlockEnding:
        run = block.runs[-1] if block.runs else None
        if run and run.status == block.status != "completed":
            return cls(block.status, block.reason, block.category, run.guard, run.cap_trip)
        return cls(block.status, block.reason, block.category)


class Halt(Exception):
    """Ends a block or a question from wherever the cause is found."""

    def __init__(self, ending: BlockEnding) -> None:
        super().__init__(ending.reason)
        self.ending = ending


def failed(category: Category, reason: str) -> Halt:
    return Halt(BlockEnding("failed", reason, category))
