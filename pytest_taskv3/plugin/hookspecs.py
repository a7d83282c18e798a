"""Hooks for a conftest.py or another plugin."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pytest_taskv3.loop.conversation import Model
    from pytest_taskv3.loop.guard import Guard
    from pytest_taskv3.loop.outcome import LoopOutcome


def pytest_taskv3_tools(item: pytest.Item) -> Sequence[Any] | None:
    """Returns tools to add to each run of this test."""


def pytest_taskv3_guards(item: pytest.Item) -> Sequence[Guard] | None:
    """Returns guards to add to each run of this test, after the built-in ones."""


@pytest.hookspec(firstresult=True)
def pytest_taskv3_model(item: pytest.Item, name: str | None) -> Model | None:
    """Returns the live model for a name (none if no name is set). Replay never calls it."""


def pytest_taskv3_outcome(item: pytest.Item, outcome: LoopOutcome) -> None:
    """Is told of each run of the loop, those inside a cruise or a workflow too."""
