"""Checks the Playwright tests that have no agent. It is loaded only where that is asked for."""

from __future__ import annotations

from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, cast
from unittest import TestCase

import pytest

from pytest_taskv3.browser import script
from pytest_taskv3.browser.interception import OPENING, Interceptor, OwnCall, contexts
from pytest_taskv3.plugin.options import is_plain_test, with_plain_flag
from pytest_taskv3.plugin.state import AROUND_AGENT, shell_words
from pytest_taskv3.support.internals import internals_of
from pytest_taskv3.support.text import count

if TYPE_CHECKING:
    from pytest_taskv3.plugin.plain_run import PlainTest

_UNRECORDED = "taskv3_unrecorded"


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_PlainTests(config))


class _PlainTests:
    def __init__(self, config: pytest.Config) -> None:
        patches = pytest.MonkeyPatch()
        config.add_cleanup(patches.undo)
        config.stash[AROUND_AGENT] = self._standing_back
        self._config, self._interceptor = config, Interceptor(patches.setattr)
        self._test: PlainTest | None = None
        self._shared_fixtures = 0
        self._is_setting_up = False
        self._unrecorded: dict[str, str] = {}

    async def before(self, call: OwnCall) -> None:
        # Imported late, so that the engine loads while the browser starts.
        from pytest_taskv3.plugin.plain_run import PlainTest

        self._test = self._test or PlainTest(self._item)
        if call.name not in OPENING and not self._shared_fixtures:
            await self._test.before(call, is_setting_up=self._is_setting_up)

    async def after(self, call: OwnCall, result: Any) -> None:
        if call.name in OPENING:
            contexts.add(getattr(result, "context", result))
            await script.instrument(result)
        elif self._test:
            await self._test.after(call)

    @asynccontextmanager
    async def _standing_back(self) -> AsyncIterator[None]:
        with self._interceptor.paused():
            if self._test:
                await self._test.hand_over()
            yield

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> Generator[None, Any, Any]:
        """A shared fixture acts only in the first of its tests, so its actions are no steps."""
        __tracebackhide__ = True
        self._shared_fixtures += (is_shared := fixturedef.scope != "function")
        try:
            return (yield)
        finally:
            self._shared_fixtures -= is_shared

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        self._item, self._test, self._is_setting_up = item, None, True
        self._interceptor.watcher = self if is_plain_test(item) else None
        return (yield)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        self._is_setting_up = False
        try:
            yield
        except (Exception, pytest.fail.Exception, pytest.skip.Exception):
            self._finish(has_passed=False)
            raise
        self._finish(has_passed=not (self._test and _has_kept_failure(item)))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self) -> Generator[None]:
        __tracebackhide__ = True
        self._finish(has_passed=False)
        return (yield)

    def _finish(self, *, has_passed: bool) -> None:
        __tracebackhide__ = True
        self._interceptor.watcher = None
        if self._test:
            self._test.finish(has_passed=has_passed)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed and self._test and self._test.unrecorded:
            setattr(report, _UNRECORDED, self._test.unrecorded)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if module := getattr(report, _UNRECORDED, None):
            self._unrecorded[report.nodeid] = module

    @pytest.hookimpl(trylast=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._unrecorded:
            tests = count(len(self._unrecorded), "plain test")
            modules = shell_words(sorted({*self._unrecorded.values()}))
            flags = with_plain_flag(self._config, "--taskv3-record")
            terminalreporter.write_line(
                f"taskv3: {tests} with no cassette. To record: pytest {modules} {flags}"
            )


def _has_kept_failure(item: pytest.Item) -> bool:
    """pytest keeps a unittest's failure for its report, and does not raise it."""
    if not isinstance(getattr(item, "instance", None), TestCase):
        return False
    with internals_of("pytest"):
        return bool(cast(Any, item)._excinfo)
