"""What came and went on the page since the last checkpoint, and which of it were toasts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pytest_taskv3.page.element import Element
from pytest_taskv3.page.live import shows_work
from pytest_taskv3.support.secrets import Secrets
from pytest_taskv3.support.timeouts import Timeouts

_MOST_LINES_OF_A_TOAST = 12


class Vanished:
    def __init__(self, secrets: Secrets, timeouts: Timeouts) -> None:
        self._secrets, self._timeouts = secrets, timeouts
        self.all: list[Element] = []
        self.messages: list[Element] = []
        """The toasts: what outlasted the work that caused it, and then went by itself."""
        self.timed_messages: list[Element] = []
        """The toasts that a timer of their own took away."""

    def note(self, groups: Sequence[Any], traffic: Sequence[float]) -> None:
        """Takes the lines that went away together, and the times of requests and socket frames."""
        lag, outlasts = self._timeouts.lag, self._timeouts.outlasts_work
        for group in groups:
            lines = [Element(role, self._secrets.mask(name)) for role, name in group["lines"]]
            self.all += lines
            is_toast_like = len(lines) <= _MOST_LINES_OF_A_TOAST and not any(map(shows_work, lines))
            if not (group["by_itself"] and is_toast_like):
                continue
            follows_work = any(-lag < group["end"] - time < outlasts for time in traffic)
            if group["timed"]:
                self.timed_messages += lines
            if group["timed"] or (group["lasted"] >= outlasts and not follows_work):
                self.messages += lines
