"""Which guards a run has, and their numbers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Literal

from pytest_taskv3.guards.judges import GoalJudge, ReaskJudge, judge_goal, judge_skipped_screen
from pytest_taskv3.support.errors import Taskv3Error, nearest

_GOAL_CHECK_MODES = ("off", "shadow", "enforce")


@dataclass(frozen=True)
class Thresholds:
    """`None`, where it is allowed, turns that rule off."""

    stall_nudge_after: int | None = 6
    stall_terminate_after: int | None = 15
    action_nudge_after: int | None = 3
    action_terminate_after: int | None = 8
    page_nudge_after: int | None = 8
    page_shadow_after: int | None = 12
    progress_window: int | None = 8
    secret_submissions: int = 2
    identifier_submissions: int = 5
    max_refreshes: int = 3
    max_settle_holds: int = 2
    failure_evidence_turns: int = 5
    verification_seconds: int = 180

    def __post_init__(self) -> None:
        for each in fields(self):
            value, can_be_off = getattr(self, each.name), "None" in str(each.type)
            if not ((type(value) is int and value >= 0) or (value is None and can_be_off)):
                wanted = "a whole number, 0 or more" + ", or None for off" * can_be_off
                raise Taskv3Error(f"The threshold {each.name} must be {wanted}, not {value!r}.")

    @classmethod
    def of(cls, given: Mapping[str, int | None]) -> Thresholds:
        known = [each.name for each in fields(cls)]
        for name in given:
            if name not in known:
                raise Taskv3Error(f"There is no threshold {name!r}. {nearest(str(name), known)}")
        return cls(**given)  # type: ignore[arg-type]


@dataclass(frozen=True)
class GuardSettings:
    read_only: bool = False
    require_download: bool = False
    complete_on_download: bool = False
    identifiers: frozenset[str] = frozenset()
    """The placeholders that are login names, which may be submitted more often."""
    goal_check: Literal["off", "shadow", "enforce"] = "off"
    reask: bool = False
    thresholds: Thresholds = Thresholds()
    goal_judge: GoalJudge = judge_goal
    reask_judge: ReaskJudge = judge_skipped_screen

    def __post_init__(self) -> None:
        if self.goal_check not in _GOAL_CHECK_MODES:
            advice = nearest(str(self.goal_check), _GOAL_CHECK_MODES)
            raise Taskv3Error(f"goal_check cannot be {self.goal_check!r}. {advice}")
