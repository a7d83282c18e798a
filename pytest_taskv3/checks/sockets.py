"""What actions send over WebSockets."""

from __future__ import annotations

from typing import Any

from pytest_taskv3.checks.check import Check

COUNTER = "<counter>"
"""Stands for a number that rises with each message. It equals any value."""


class Sockets(Check):
    kind = "socket"
    name = "sockets"
    change_kind = "request"
    section = "Socket messages"

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        return COUNTER in (recorded, live)
