"""How a run ends, before the counters are added."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pytest_taskv3.loop.budget import SPENT
from pytest_taskv3.loop.decisions import Stop
from pytest_taskv3.loop.limits import Cap
from pytest_taskv3.loop.outcome import Status


@dataclass(frozen=True)
class Ending:
    status: Status
    reason: str
    output: Any = None
    guard: str | None = None
    converted_from: str | None = None
    by_model: bool = False
    output_discredited: bool = False
    """A gate overruled the model's claim, so no output staged earlier may stand in."""

    @classmethod
    def stopped(cls, stop: Stop) -> Ending:
        return cls(stop.status, stop.text, guard=None if stop.status == "completed" else stop.guard)

    @classmethod
    def exhausted(cls, cap: Cap, output: Any = None) -> Ending:
        return cls(
            "budget_exhausted", f"The run was out of {SPENT[cap]} before it finished.", output
        )


CANCELED = Ending("canceled", "The run was canceled.")
