"""Live evaluation: each agent test once for every model and repeat."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Generator
from dataclasses import asdict
from typing import NamedTuple

import pytest

from pytest_taskv3.plugin import names
from pytest_taskv3.plugin.options import SETTINGS, is_agent_test
from pytest_taskv3.plugin.spending import CAPPED
from pytest_taskv3.report.rates import meets
from pytest_taskv3.report.results import Trial
from pytest_taskv3.support.errors import Taskv3Error

TRIAL = pytest.StashKey[Trial]()
_FIXTURE = "_taskv3_attempt"


class _Attempt(NamedTuple):
    model: str | None
    label: str


def pytest_configure(config: pytest.Config) -> None:
    if config.stash[SETTINGS].mode == "live":
        config.pluginmanager.register(_Trials(config))


@pytest.fixture
def _taskv3_attempt() -> None:
    """Only there to be parametrized."""


class _Trials:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._models: list[str | None] = [*config.stash[SETTINGS].models] or [None]
        self._repeats: int = config.option.taskv3_repeat or 1
        self._failures: Counter[Trial] = Counter()

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session

    @pytest.hookimpl(trylast=True)
    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if not is_agent_test(metafunc.definition) or len(self._models) * self._repeats == 1:
            return
        # The models take turns, so that a cap on spend leaves each with as many trials.
        attempts = [
            _Attempt(model, self._label(model, number))
            for number in range(1, self._repeats + 1)
            for model in self._models
        ]
        metafunc.fixturenames.append(_FIXTURE)
        metafunc.parametrize(_FIXTURE, attempts, indirect=True, ids=[a.label for a in attempts])

    def _label(self, model: str | None, number: int) -> str:
        parts = [re.sub(r"[^\w./-]", "_", str(model), flags=re.ASCII)] * (len(self._models) > 1)
        return "-".join(parts + [f"trial{number}"] * (self._repeats > 1))

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if not is_agent_test(item):
            return
        attempt = item.callspec.params.get(_FIXTURE) if hasattr(item, "callspec") else None
        name = item.name
        if attempt:
            # pytest appends to an id to tell it from its twin.
            ours = rf"(.*)([-\[]){re.escape(attempt.label)}(?:_?\d+)?([-\]].*)"
            name = re.sub(ours, _without_label, name)
            item.stash[names.PLAIN_NAME] = name
        test = item.nodeid.removesuffix(item.name) + name
        model = attempt.model if attempt else self._models[0]
        item.stash[TRIAL] = Trial(test, model, self._repeats, _least_of(item))

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        is_marked = item.get_closest_marker("taskv3_pass_rate")
        if TRIAL in item.stash and is_marked and item.stash[TRIAL].least is None:
            raise Taskv3Error("Give a share from 0 to 1: @pytest.mark.taskv3_pass_rate(0.8).")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        trial = item.stash.get(TRIAL, None)
        is_lost_trial = report.failed and report.when == "call" and CAPPED not in item.stash
        if trial and trial.least is not None and is_lost_trial:
            report.__dict__["taskv3_trial"] = asdict(trial)
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None]:
        """The failures that a pass rate allows are expected ones. Only the controller can count."""
        data = getattr(report, "taskv3_trial", None)
        if data and hasattr(self._config, "workerinput"):
            session = self._session
            before = session.testsfailed, session.shouldfail
            yield
            # Or --maxfail would stop this worker at a failure that turns out to be allowed.
            session.testsfailed = before[0]
            vars(session)["_shouldfail"] = before[1]
            return
        if data:
            trial = Trial(**data)
            self._failures[trial] += 1
            if meets(trial.repeats - self._failures[trial], trial.repeats, data["least"]):
                report.outcome = "skipped"
                report.wasxfail = f"within the pass rate of {data['least'] * 100:g}%"
        yield


def _without_label(found: re.Match[str]) -> str:
    before, opening, after = found.groups()
    if opening == "-":
        return before + after
    return before if after == "]" else f"{before}[{after[1:]}"


def _least_of(item: pytest.Item) -> float | None:
    """None for a test without the marker, or with a wrong one."""
    marker = item.get_closest_marker("taskv3_pass_rate")
    if marker is None or marker.kwargs.keys() - {"least"}:
        return None
    match [*marker.args, *marker.kwargs.values()]:
        case [int() | float() as least] if 0 <= least <= 1 and not isinstance(least, bool):
            return float(least)
    return None
