"""What a workflow, a cruise and a repair come to."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_taskv3.loop.conversation import Usage
from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.outcome import GuardFiring, LoopOutcome, PageRequest, Status
from pytest_taskv3.support.text import count, one_line
from pytest_taskv3.workflow.tracking import Category, Failure

if TYPE_CHECKING:
    from pytest_taskv3.workflow.definition import Workflow


@dataclass(frozen=True, eq=False, repr=False)
class BlockOutcome:
    label: str
    type: str
    status: Status
    reason: str = ""
    output: Any = None
    category: Category | None = None
    """None if it completed."""
    runs: list[LoopOutcome] = field(default_factory=list)
    """Its run of the loop, if it got that far. A `for_loop` has those of all its values."""
    blocks: list[BlockOutcome] = field(default_factory=list)
    """What a `for_loop` ran, value by value."""
    value: Any = None
    """The loop value that it ran for."""

    def __repr__(self) -> str:
        return f"<BlockOutcome {self.label} {self.status}: {one_line(self.reason, 80)!r}>"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class WorkflowOutcome:
    """It has no `==` of its own, so that a comparison with a snapshot is the snapshot's."""

    status: Status
    reason: str
    guard: str | None = None
    cap_trip: Cap | None = None
    extracted_output: Any = None
    blocks: list[BlockOutcome] = field(default_factory=list)
    failure: Failure | None = None
    """Its category and signature. A suspicious success has one too."""
    runs: list[LoopOutcome] = field(default_factory=list)
    """Every run of the loop, in order."""
    guard_firings: list[GuardFiring] = field(default_factory=list)
    turns: int = 0
    """The planner's questions too, as in `usage`."""
    usage: Usage = Usage()

    @property
    def outputs(self) -> dict[str, Any]:
        """Each block's output, by label."""
        return {block.label: block.output for block in self.blocks}

    @property
    def requests(self) -> list[PageRequest]:
        return [request for run in self.runs for request in run.requests]

    @property
    def page_errors(self) -> list[str]:
        return [error for run in self.runs for error in run.page_errors]

    @property
    def downloads(self) -> list[Path]:
        return [path for run in self.runs for path in run.downloads]

    def fired(self, guard: str, action: str | None = None) -> list[GuardFiring]:
        """The firings of one guard, or those of them with one action."""
        firings = self.guard_firings
        return [each for each in firings if each.guard == guard and action in (None, each.action)]

    def __repr__(self) -> str:
        cause = self.guard or self.cap_trip
        how = f"{self.status} ({cause})" if cause else self.status
        blocks = count(len(self.blocks), "block")
        return f"<{type(self).__name__} {how} after {blocks}: {one_line(self.reason, 120)!r}>"


@dataclass(frozen=True)
class Thought:
    """One answer of the planner."""

    observation: str
    thoughts: str
    achieved: bool
    plan: str = ""
    task_type: str | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CruiseOutcome(WorkflowOutcome):
    thoughts: list[Thought]
    workflow: Workflow | None
    """The blocks that ran, the failed one too. None if there were none."""


@dataclass(frozen=True, eq=False)
class Attempt:
    """One run of a workflow under repair, from its frontier on."""

    frontier: str
    status: Status
    blocks: list[BlockOutcome]
    failure: Failure | None
    failure_streak: int
    action_streak: int
    diagnosis: str = ""
    """What the model made of the attempt before this one."""
    edits: tuple[str, ...] = ()
    """What it then did, such as `change login`."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RepairOutcome(WorkflowOutcome):
    """`blocks` holds those that were kept, then the last attempt's."""

    attempts: list[Attempt]
    workflow: Workflow
    """As it last ran. No file is changed: `save` it."""
