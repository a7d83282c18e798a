"""What is known of the calls of one turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.ending import Ending
from pytest_taskv3.loop.tools import ToolResult


@dataclass
class Batch:
    calls: Sequence[Call] = ()
    ran: list[tuple[Call, ToolResult]] = field(default_factory=list)
    failed_targets: set[str] = field(default_factory=set)
    failed: bool = False
    """An action in it failed or was refused."""
    refused: bool = False
    """A guard refused one of its calls."""
    charged: bool = False
    fingerprint_before: str | None = None
    ending: Ending | None = None
