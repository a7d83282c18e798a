"""Once a session has written or pruned cassettes, stores what they share in one place."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import pytest

from pytest_taskv3.plugin import names
from pytest_taskv3.plugin.options import SETTINGS
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import one_line


def pytest_configure(config: pytest.Config) -> None:
    writes = config.stash[SETTINGS].mode not in ("replay", "live") or any(
        config.getoption(name, False) for name in ("taskv3_prune", "taskv3_upgrade")
    )
    # Only the controller packs, so no worker meets a part that is changing.
    if writes and not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Packing(config.rootpath))


class _Packing:
    def __init__(self, rootpath: Path) -> None:
        self._rootpath = rootpath
        self._roots: set[Path] = set()
        self._problems: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if owns := getattr(report, "taskv3_owns", None):
            self._roots.add(names.folder_of(self._rootpath / owns["module"]).parent)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        from pytest_taskv3.cassette.packing import pack_in_place

        for root in sorted(self._roots):
            try:
                pack_in_place(root.resolve())
            except Taskv3Error as error:
                self._problems.append(one_line(str(error)))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for problem in self._problems:
            terminalreporter.write_line(
                f"taskv3: the shared parts are left as they were. {problem}"
            )
