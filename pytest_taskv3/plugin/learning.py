"""`--taskv3-learn`: replays each test several times, and makes rules of what differs between them.

Only one of a test's runs is reported. What was learned rides on that report through xdist.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest
from _pytest.runner import runtestprotocol

from pytest_taskv3.plugin import names, results
from pytest_taskv3.plugin.options import SETTINGS, is_agent_test
from pytest_taskv3.plugin.state import STATE, ItemState
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import count

if TYPE_CHECKING:
    from pytest_taskv3.noise.learner import Lesson
    from pytest_taskv3.noise.rulesfile import Rule
    from pytest_taskv3.page.state import Checkpoint

_LEARNED = "taskv3_learned"
_MOST_ROUNDS = 6
"""Noise in a control's name stops a replay, so what lies behind it takes another round."""
_MOST_SAMPLES = 6


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Learning(config))


@dataclass
class _Attempt:
    """One run of a test, from set-up to teardown."""

    reports: list[pytest.TestReport]
    runs: list[Sequence[Checkpoint]]
    recorded: bool

    @property
    def passed(self) -> bool:
        return all(report.passed for report in self.reports)


class _Learning:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._is_asked = config.option.taskv3_learn
        self._after_recording = config.stash[SETTINGS].learns_after_recording
        self._restarted_for: set[object] = set()
        self._rules: dict[str, list[str]] = {}
        self._warnings: list[str] = []
        self._tests = 0
        self._unlearned = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        mode = self._config.stash[SETTINGS].mode
        may_record = mode in ("record", "rerecord")
        if not is_agent_test(item) or not (
            self._is_asked or (self._after_recording and may_record)
        ):
            return None
        item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        test = _Test(item)
        shown = first = test.attempt()
        if mode == "replay":
            shown = test.learn(first, restarts=False)
        elif first.passed and (first.recorded or self._is_asked):
            # A value that a server draws once shows only in a new one. One test a file will do.
            restarts = first.recorded and item.path not in self._restarted_for
            self._restarted_for.update([item.path] * restarts)
            with _replaying(self._config):
                last = test.learn(test.attempt(), restarts)
            shown = first if last.passed else _with_the_cost_of(first, last)
        reports = shown.reports
        if failure := test.tear_down(nextitem):
            reports[-1].outcome, reports[-1].longrepr = "failed", failure
        setattr(reports[-1], _LEARNED, test.findings())
        for report in reports:
            item.ihook.pytest_runtest_logreport(report=report)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if learned := getattr(report, _LEARNED, None):
            self._tests += 1
            self._rules.setdefault(learned["file"], []).extend(learned["rules"])
            self._warnings += [f"{report.nodeid}: {warning}" for warning in learned["warnings"]]
        elif result := getattr(report, results.RESULT, None):
            self._unlearned |= any(run["how"] == "recorded" for run in result["runs"])

    @pytest.hookimpl(trylast=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        write = terminalreporter.write_line
        for file, rules in sorted(self._rules.items()):
            if rules:
                write(f"taskv3: learned {count(len(rules), 'noise rule')}. Read and commit {file}:")
                for rule in sorted(rules):
                    write(f"  {rule}")
        if self._tests and not any(self._rules.values()):
            write(f"taskv3: learned no new noise rule from {count(self._tests, 'test')}.")
        for warning in sorted(self._warnings):
            write(f"taskv3: {warning}", yellow=True)
        if self._unlearned:
            write("taskv3: next, find what differs from run to run: pytest --taskv3-learn")


class _Test:
    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._properties = [*item.user_properties]
        self._state: ItemState | None = None
        self._rules: list[str] = []
        self._warnings: dict[str, None] = {}
        self._has_learned = False
        self._tried: list[Rule] = []

    def attempt(self) -> _Attempt:
        """Runs the test with fresh fixtures. Those of its class, module and session stay up."""
        item = self._item
        item.user_properties[:] = self._properties
        item._report_sections.clear()
        if STATE in item.stash:
            del item.stash[STATE]
        parent: Any = item.parent
        reports = runtestprotocol(item, log=False, nextitem=parent)
        state = item.stash.get(STATE, None)
        self._state = state or self._state
        records = state.records if state else []
        return _Attempt(
            reports,
            [record.player.checkpoints for record in records],
            recorded=any(record.recording for record in records),
        )

    def tear_down(self, nextitem: pytest.Item | None) -> Any:
        """Ends the fixtures that `nextitem` does not share, and returns any failure."""
        session = self._item.session
        following = None if session.shouldfail or session.shouldstop else nextitem
        # pytest wants to know the next test before it runs this one, and has no public way back.
        call = pytest.CallInfo.from_call(
            lambda: session._setupstate.teardown_exact(following),
            "teardown",
            reraise=KeyboardInterrupt,
        )
        return call.excinfo and self._item.repr_failure(call.excinfo)

    def learn(self, first: _Attempt, restarts: bool) -> _Attempt:
        """Returns the replay that proved the rules, or one that shows why none can."""
        if not first.runs:
            return first
        self._has_learned = True
        for _ in range(_MOST_ROUNDS):
            samples = [first, self.attempt()]
            lesson = _lesson(samples)
            if lesson.varies or not all(sample.passed for sample in samples):
                lesson = self._one_more(samples)
            if not lesson.varies and (restarts or not samples[-1].passed):
                restarts = False
                lesson = self._after_restart(samples)
            while lesson.wants_more and len(samples) < _MOST_SAMPLES:
                lesson = self._one_more(samples)
            if not self._keep(lesson):
                return next((s for s in reversed(samples) if not s.passed), samples[-1])
            first = self.attempt()
            if first.passed and not restarts:
                break
        return first

    def _one_more(self, samples: list[_Attempt]) -> Lesson:
        samples.append(self.attempt())
        return _lesson(samples)

    def _after_restart(self, samples: list[_Attempt]) -> Lesson:
        """With every fixture new, also the session's: the site, its database and the browser."""
        self.tear_down(None)
        fresh = self.attempt()
        if not fresh.runs:
            self._warnings["Its fixtures could not be set up a second time."] = None
            return _lesson(samples)
        samples.append(fresh)
        return _lesson(samples, restarted=True)

    def _keep(self, lesson: Lesson) -> bool:
        """Whether it held a new rule, or one that another worker has just saved."""
        from pytest_taskv3.noise import saving

        self._warnings |= dict.fromkeys(lesson.warnings)
        unseen = [rule for rule in lesson.rules if rule not in self._tried]
        self._tried += unseen
        try:
            self._rules += map(saving.describe, saving.add(self._file, unseen) if unseen else ())
        except Taskv3Error as error:
            self._warnings[str(error)] = None
            return False
        return bool(unseen)

    @property
    def _file(self) -> Path:
        from pytest_taskv3.noise.rules import rules_file

        return rules_file(names.folder_of(self._item.path).parent)

    def findings(self) -> dict[str, Any] | None:
        state = self._state
        if state is None or not (self._has_learned or self._warnings):
            return None
        warnings = [state.mask(warning) for warning in self._warnings]
        return {"file": state.shown(self._file), "rules": self._rules, "warnings": warnings}


def _lesson(samples: Sequence[_Attempt], restarted: bool = False) -> Lesson:
    from pytest_taskv3.noise.learner import learn

    replays: list[list[Checkpoint]] = [[] for _ in samples]
    for runs in zip(*(sample.runs for sample in samples), strict=False):
        for replay, checkpoints in zip(replays, runs, strict=True):
            replay += checkpoints[: min(map(len, runs))]
    return learn(replays, restarted)


@contextmanager
def _replaying(config: pytest.Config) -> Iterator[None]:
    settings = config.stash[SETTINGS]
    config.stash[SETTINGS] = settings.in_mode("replay")
    try:
        yield
    finally:
        config.stash[SETTINGS] = settings


def _with_the_cost_of(recording: _Attempt, replay: _Attempt) -> _Attempt:
    """The replay's failure is the test's, but the recording's calls were paid for all the same."""
    then, now = (getattr(each.reports[-1], results.RESULT, None) for each in (recording, replay))
    if then and now:
        now["runs"] = then["runs"]
    return replay
