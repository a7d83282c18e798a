"""The cap on what live calls may cost, which xdist's workers share."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path
from typing import Any

import pytest

from pytest_taskv3.loop.conversation import Model, Reply, Usage
from pytest_taskv3.models.console import ConsoleModel
from pytest_taskv3.plugin import progress
from pytest_taskv3.plugin.options import SETTINGS, is_agent_test
from pytest_taskv3.plugin.state import ItemState, RunRecord
from pytest_taskv3.report.prices import UNPAID, dollars, price
from pytest_taskv3.support.errors import Taskv3Error

CAPPED = pytest.StashKey[bool]()
"""On a test that the cap kept from finishing."""
_CAP = pytest.StashKey["_Cap"]()


def pytest_configure(config: pytest.Config) -> None:
    if config.option.taskv3_max_cost is not None:
        config.stash[_CAP] = cap = _Cap(config)
        config.pluginmanager.register(cap)


def before_ask(state: ItemState, record: RunRecord, model: Model) -> None:
    if _is_paid(model):
        if cap := state.item.config.stash.get(_CAP, None):
            cap.allow(state.item, model.name)
        progress.show(
            state.item, record.player.run.live.turns, record.player.replayed_turns, model.name
        )


def after_ask(state: ItemState, record: RunRecord, model: Model, reply: Reply) -> None:
    if _is_paid(model) and (cap := state.item.config.stash.get(_CAP, None)):
        cap.charge(model.name, reply.usage)


def _is_paid(model: Model) -> bool:
    return model.name not in UNPAID and not isinstance(model, ConsoleModel)


class _Cap:
    """Each process appends its charges to a file of its own, so none needs a lock."""

    def __init__(self, config: pytest.Config) -> None:
        self._limit: float = config.option.taskv3_max_cost
        self._is_live = config.stash[SETTINGS].mode == "live"
        if hasattr(config, "workerinput"):
            self._ledgers = Path(config.workerinput["taskv3_ledgers"])
        else:
            folder = tempfile.TemporaryDirectory(prefix="taskv3-")
            config.add_cleanup(folder.cleanup)
            self._ledgers = Path(folder.name)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["taskv3_ledgers"] = str(self._ledgers)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        # In other modes a test may yet replay for nothing.
        if self._is_live and is_agent_test(item) and self._spent() >= self._limit:
            item.stash[CAPPED] = True
            pytest.skip("--taskv3-max-cost is reached")

    def allow(self, item: pytest.Item, model: str) -> None:
        problem = None
        if price(model, Usage(1)) is None:
            problem = f"there is no price for {model!r}. If it is hosted, upgrade genai-prices, or"
        elif not self._ledgers.is_dir():
            problem = "this worker is on another machine. Use -n, or"
        if problem:
            raise Taskv3Error(f"--taskv3-max-cost cannot be kept: {problem} drop the flag.")
        if (spent := self._spent()) >= self._limit:
            item.stash[CAPPED] = True
            raise Taskv3Error(
                f"Live calls have cost {dollars(spent)}, which reaches --taskv3-max-cost "
                f"{self._limit:g}. Raise it to go on."
            )

    def charge(self, model: str, usage: Usage) -> None:
        with (self._ledgers / str(os.getpid())).open("a", encoding="utf-8") as ledger:
            ledger.write(f"{price(model, usage)}\n")

    def _spent(self) -> float:
        texts = (path.read_text(encoding="utf-8") for path in self._ledgers.glob("*"))
        # What follows the last line break is still being written.
        return sum(float(line) for text in texts for line in text.split("\n")[:-1])
