"""Runs one test several times within its turn, and reports none of those runs."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from pytest_taskv3.plugin import results
from pytest_taskv3.plugin.state import STATE, TIMER, ItemState, RunRecord
from pytest_taskv3.support.internals import internals_of


@dataclass
class ItemRun:
    """One run of a test, from set-up to teardown."""

    reports: list[pytest.TestReport]
    state: ItemState | None

    @property
    def passed(self) -> bool:
        return all(report.passed for report in self.reports)

    @property
    def records(self) -> dict[Path, RunRecord]:
        return {record.cassette: record for record in self.state.records} if self.state else {}

    @property
    def result(self) -> dict[str, Any]:
        """What the summary and the report are told of it."""
        return getattr(self.reports[-1], results.RESULT, {})


class Repeater:
    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._properties = [*item.user_properties]
        with internals_of("pytest"):
            from _pytest.runner import runtestprotocol

            inspect.signature(runtestprotocol).bind(item, log=False, nextitem=None)
            self._run = runtestprotocol
            self._clear_output = item._report_sections.clear
            self._tear_down = item.session._setupstate.teardown_exact

    def first(self) -> ItemRun:
        """pytest-rerunfailures cannot take this test's turn, so its reruns are made here."""
        item: Any = self._item
        plugin: Any = item.config.pluginmanager.get_plugin("rerunfailures")
        reruns = (
            plugin.get_reruns_count(item) if plugin and plugin.get_reruns_condition(item) else 0
        )
        for count in range(reruns or 0):
            item.execution_count = count + 1
            attempt = self.attempt()
            # That plugin keeps the wider fixtures up for as long as it counts on another run.
            item.execution_count = reruns + 1
            if not any(report.failed for report in attempt.reports):
                return attempt
            for report in attempt.reports:
                vars(report).update({"outcome": "rerun"} if report.failed else {}, rerun=count)
                item.ihook.pytest_runtest_logreport(report=report)
        return self.attempt()

    def attempt(self) -> ItemRun:
        """Runs the test with fresh fixtures. Those of its class, module and session stay up."""
        item = self._item
        item.user_properties[:] = self._properties
        self._clear_output()
        if STATE in item.stash:
            del item.stash[STATE]
        if timer := item.stash.get(TIMER, None):
            # The limit that pytest-timeout sets is meant for one run.
            item.config.hook.pytest_timeout_cancel_timer(item=item)
            item.config.hook.pytest_timeout_set_timer(item=item, settings=timer)
        parent: Any = item.parent
        reports = self._run(item, log=False, nextitem=parent)
        return ItemRun(reports, item.stash.get(STATE, None))

    def restart(self) -> ItemRun:
        """With every fixture new, also the session's: the site, its database and the browser."""
        self.tear_down(None)
        return self.attempt()

    def tear_down(self, nextitem: pytest.Item | None) -> Any:
        """Ends the fixtures that `nextitem` does not share, and returns any failure."""
        session = self._item.session
        following = None if session.shouldfail or session.shouldstop else nextitem
        # pytest wants to know the next test before it runs this one, and has no public way back.
        call = pytest.CallInfo.from_call(
            lambda: self._tear_down(following),
            "teardown",
            reraise=KeyboardInterrupt,
        )
        return call.excinfo and self._item.repr_failure(call.excinfo)
