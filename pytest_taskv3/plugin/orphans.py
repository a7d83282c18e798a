"""Finds the cassettes and snapshots that no test owns, and deletes them when asked.

Only a full run can tell. What each test owns travels on its report, so it works under xdist.
"""

from __future__ import annotations

import glob
import os
from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pytest

from pytest_taskv3.plugin import names
from pytest_taskv3.plugin.options import SETTINGS
from pytest_taskv3.plugin.state import STATE
from pytest_taskv3.support.text import count

_MAX_LISTED = 10


def pytest_configure(config: pytest.Config) -> None:
    if config.stash[SETTINGS].mode != "live":
        config.pluginmanager.register(Orphans(config))


@dataclass
class _Module:
    used: set[str] = field(default_factory=set)
    spared: set[str] = field(default_factory=set)
    """Stems whose files all stay: of tests that did not pass, and of other browsers."""
    all_passed: bool = True

    def disowns(self, file: Path) -> bool:
        owner = names.owner_of(file)
        if owner is None or file.name in self.used or owner in self.spared:
            return False
        # A test that stopped early may have been about to use a named cassette.
        may_be_named = "[" not in owner or owner.endswith(("[firefox]", "[webkit]"))
        return self.all_passed or not may_be_named


class Orphans:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._modules: dict[Path, _Module] = defaultdict(_Module)
        self._collected = 0
        self._unfinished: set[str] = set()
        self._is_partial = any("::" in argument for argument in config.args) or any(
            config.getoption(name, None)
            for name in ("keyword", "markexpr", "deselect", "lf", "stepwise", "collectonly")
        )
        self._found: list[Path] = []

    def pytest_itemcollected(self) -> None:
        self._collected += 1

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._is_partial |= report.failed

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "teardown":
            state = item.stash.get(STATE, None)
            own = names.stem_of(item)
            elsewhere = {names.stem_of(item, browser) for browser in names.BROWSERS} | {
                names.shared_stem(name, browser)
                for name in (state.shared_names if state else ())
                for browser in names.BROWSERS
            }
            report.__dict__["taskv3_owns"] = {
                "folder": os.path.relpath(names.folder_of(item.path), self._config.rootpath),
                "stem": own,
                "other_browsers": list(elsewhere - {own}),
                "used": [path.name for path in state.used] if state else [],
                "is_partial": len(item.session.items) < self._collected,
            }
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed or hasattr(report, "wasxfail"):
            self._unfinished.add(report.nodeid)
        owns = getattr(report, "taskv3_owns", None)
        if owns is None:
            # xdist reports a crashed worker's test with no phase and no teardown.
            self._is_partial |= report.when not in ("setup", "call")
            return
        self._is_partial |= owns["is_partial"]
        module = self._modules[(self._config.rootpath / owns["folder"]).resolve()]
        module.used.update(owns["used"])
        module.spared.update(owns["other_browsers"])
        if report.nodeid in self._unfinished:
            module.spared.add(owns["stem"])
            module.all_passed = False

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if hasattr(self._config, "workerinput"):
            return
        ran_through = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        stopped_early = session.testsfailed and self._config.getoption("maxfail")
        dry = self._config.getoption("setuponly") or self._config.getoption("setupplan")
        self._is_partial |= bool(not ran_through or stopped_early or dry)
        if not self._is_partial:
            self._found = sorted(set(self._find()))
        if self._config.option.taskv3_prune:
            for file in self._found:
                file.unlink()
                if not any(file.parent.iterdir()):
                    file.parent.rmdir()

    def _find(self) -> Iterator[Path]:
        for folder, module in self._modules.items():
            yield from filter(module.disowns, folder.glob("*"))
        start = self._config.invocation_params.dir
        roots = [(start / argument).resolve() for argument in self._config.args]
        for parent in {folder.parent for folder in self._modules}:
            if any(parent.is_relative_to(root) for root in roots):
                for folder in parent.glob("*/"):
                    has_module = any(parent.parent.glob(f"{glob.escape(folder.name)}.*"))
                    if not has_module:
                        yield from filter(names.owner_of, folder.glob("*"))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        write = terminalreporter.write_line
        prunes = self._config.option.taskv3_prune
        if prunes and self._is_partial:
            write("taskv3: nothing was pruned, since only a full run shows what no test owns.")
        if not self._found:
            return
        files = count(len(self._found), "orphan file")
        write(f"taskv3: deleted {files}:" if prunes else f"taskv3: {files}, for --taskv3-prune:")
        for file in self._found[:_MAX_LISTED]:
            write(f"  {os.path.relpath(file, self._config.invocation_params.dir)}")
        if len(self._found) > _MAX_LISTED:
            write(f"  … and {len(self._found) - _MAX_LISTED} more")
