"""Finds the cassettes and snapshots that no test owns, and deletes them when asked.

A file stays unless this run proves that it has no owner, which takes a run in which every test
that was collected has ended. What each test owns travels on its report, so it works under xdist.
"""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Generator, Iterator
from contextlib import suppress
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
    path: Path
    used: set[str] = field(default_factory=set)
    spared: set[str] = field(default_factory=set)
    """Stems whose files all stay: of tests that did not pass, and of other browsers."""
    passed: set[str] = field(default_factory=set)
    """The functions that passed with some parameters, so that their whole list is known."""
    unproven: set[str] = field(default_factory=set)
    """The functions that skipped or failed with some."""

    @property
    def all_passed(self) -> bool:
        return not self.unproven

    def disowns(self, file: Path) -> bool:
        owner = names.owner_of(file)
        if owner is None or file.name in self.used or owner in self.spared:
            return False
        function = _function_of(owner)
        if function in self.passed:
            return self.all_passed or "[" in owner
        if function in self.unproven or self._defines(function):
            return False
        # A test that stopped early may have been about to use a named cassette.
        is_a_tests = function.lower().startswith("test") and "chromium" in owner
        return self.all_passed or is_a_tests

    def _defines(self, function: str) -> bool:
        """It may be collected on another system, or under other settings."""
        try:
            source = self.path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return True
        defined = re.findall(r"^\s*(?:async +)?(?:def|class) +(test\w*)", source, re.M | re.I)
        choice = "|".join(map(_function_of, defined))
        return bool(defined and re.fullmatch(rf"(?:(?:{choice})_)*(?:{choice})", function))


def _function_of(stem: str) -> str:
    """A stem without its parameters, spelled alike whether or not it had to be made safe."""
    return re.sub(r"\W", "_", re.sub(r"\[.*|-[0-9a-f]{8}$", "", stem), flags=re.ASCII)


class Orphans:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._modules: dict[Path, _Module] = {}
        self._collected = 0
        self._expected = 0
        self._ended: set[str] = set()
        self._unfinished: set[str] = set()
        self._is_partial = any("::" in argument for argument in config.args) or any(
            config.getoption(name, None)
            for name in ("keyword", "markexpr", "deselect", "lf", "stepwise", "collectonly")
        )
        self._found: list[Path] = []
        self._problems: dict[Path, str] = {}

    def pytest_itemcollected(self) -> None:
        self._collected += 1

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._is_partial |= report.failed or (report.skipped and "::" in report.nodeid)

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
                "module": os.path.relpath(item.path, self._config.rootpath),
                "stem": own,
                "other_browsers": list(elsewhere - {own}),
                "used": [path.name for path in state.used] if state else [],
                "collected": max(len(item.session.items), self._collected),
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
        self._expected = max(self._expected, owns["collected"])
        self._ended.add(report.nodeid)
        path = self._config.rootpath / owns["module"]
        module = self._modules.setdefault(names.folder_of(path).resolve(), _Module(path))
        module.used.update(owns["used"])
        module.spared.update(owns["other_browsers"])
        if report.nodeid in self._unfinished:
            module.spared.add(owns["stem"])
            module.unproven.add(_function_of(owns["stem"]))
        else:
            module.passed.add(_function_of(owns["stem"]))

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        if hasattr(self._config, "workerinput"):
            return
        ran_through = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        stopped_early = len(self._ended) < self._expected or not self._ended
        dry = self._config.getoption("setuponly") or self._config.getoption("setupplan")
        self._is_partial |= bool(not ran_through or stopped_early or dry)
        if not self._is_partial:
            self._found = sorted(set(self._find()))
        if self._config.option.taskv3_prune:
            for file in self._found:
                self._delete(file)

    def _delete(self, file: Path) -> None:
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            self._problems[file] = error.strerror or str(error)
        with suppress(OSError):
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
                    if not has_module and not folder.name.startswith("_"):
                        yield from filter(names.owner_of, folder.glob("*"))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        write = terminalreporter.write_line
        prunes = self._config.option.taskv3_prune
        if prunes and self._is_partial:
            write("taskv3: nothing was pruned, since only a full run shows what no test owns.")
        for file, problem in self._problems.items():
            write(f"taskv3: cannot delete {self._shown(file)}: {problem}.")
        found = [file for file in self._found if file not in self._problems]
        if not found:
            return
        files = count(len(found), "orphan file")
        write(f"taskv3: deleted {files}:" if prunes else f"taskv3: {files}, for --taskv3-prune:")
        for file in found[:_MAX_LISTED]:
            write(f"  {self._shown(file)}")
        if len(found) > _MAX_LISTED:
            write(f"  … and {len(found) - _MAX_LISTED} more")

    def _shown(self, file: Path) -> str:
        return os.path.relpath(file, self._config.invocation_params.dir)
