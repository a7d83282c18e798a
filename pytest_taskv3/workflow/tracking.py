"""Telling whether repeated attempts are going round in circles. Pure: it only counts."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

NUDGE_AT = 2
STOP_AT = 3
_REASON_LENGTH = 200


class Category(StrEnum):
    ANTI_BOT_DETECTION = "ANTI_BOT_DETECTION"
    BROWSER_ERROR = "BROWSER_ERROR"
    NAVIGATION_FAILURE = "NAVIGATION_FAILURE"
    PAGE_LOAD_TIMEOUT = "PAGE_LOAD_TIMEOUT"
    AUTH_FAILURE = "AUTH_FAILURE"
    LLM_ERROR = "LLM_ERROR"
    DATA_EXTRACTION_FAILURE = "DATA_EXTRACTION_FAILURE"
    ELEMENT_NOT_FOUND = "ELEMENT_NOT_FOUND"
    WRONG_PAGE_STATE = "WRONG_PAGE_STATE"
    MAX_STEPS_EXCEEDED = "MAX_STEPS_EXCEEDED"
    PARAMETER_BINDING_ERROR = "PARAMETER_BINDING_ERROR"
    DRIFT = "DRIFT"
    UNKNOWN = "UNKNOWN"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Failure:
    category: Category
    reason: str
    frontier: str = ""
    """The label of the first block that ran. A plain run has none."""
    suspicious: bool = False
    """The run completed, but its extracting blocks gave no data."""

    @property
    def signature(self) -> str:
        # This reason names the unbound key, and another wrong key is still the same mistake.
        names_key = self.category is Category.PARAMETER_BINDING_ERROR
        reason = "" if names_key else " ".join(self.reason.split())[:_REASON_LENGTH].lower()
        return _digest([self.frontier, reason, self.category, self.suspicious])


def frontier_fingerprint(labels: Iterable[str], settings: Mapping[str, Any] | None) -> str:
    """Of the blocks that ran, in order. `settings` is JSON data by label; none is no workflow."""
    ran = list(labels)
    if settings is None or not ran:
        return ""
    return _digest([[settings[label]] if label in settings else label for label in ran])


def action_fingerprint(trace: Iterable[tuple[str, str | None]]) -> str | None:
    """Of ordered (action, element) pairs, such as `("click", 'button "Save"')`."""
    pairs = [[action, element or ""] for action, element in trace]
    return _digest(pairs) if pairs else None


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


@dataclass
class Tracker:
    """`dataclasses.asdict` gives its state as JSON data, and `restore` reads that back."""

    signature: str = ""
    frontier: str = ""
    failure_streak: int = 0
    actions: str | None = None
    action_streak: int = 0
    nudged: bool = False
    """The escalation: whether this failure streak has had its nudge. `enforce` sets it."""

    @classmethod
    def restore(cls, state: object) -> Tracker:
        """A state that is damaged, or from another release, counts as none."""
        fresh = cls()
        if not isinstance(state, dict) or state.keys() != {field.name for field in fields(cls)}:
            return fresh
        expected = {**vars(fresh), "actions": None if state["actions"] is None else ""}
        is_sound = all(type(state[name]) is type(value) for name, value in expected.items())
        return cls(**state) if is_sound else fresh

    def failed(self, signature: str, frontier: str, actions: str | None = None) -> None:
        if signature and frontier:
            if (signature, frontier) == (self.signature, self.frontier):
                self.failure_streak += 1
            else:
                self.failure_streak, self.nudged = 1, False
        if actions is not None:
            self.action_streak = self.action_streak + 1 if actions == self.actions else 1
        self.signature, self.frontier, self.actions = signature, frontier, actions

    def succeeded(self) -> None:
        """For a success with data. A suspicious one is a failure."""
        vars(self).update(vars(Tracker()))


def enforce(tracker: Tracker) -> tuple[str, str] | None:
    """The guard that acts on the counts, and how: `nudge` or `stop`."""
    if tracker.failure_streak >= STOP_AT:
        return "repeated_failure", "stop"
    if tracker.action_streak >= STOP_AT:
        return "repeated_actions", "stop"
    if tracker.failure_streak >= NUDGE_AT and not tracker.nudged:
        tracker.nudged = True
        return "repeated_failure", "nudge"
    return None
