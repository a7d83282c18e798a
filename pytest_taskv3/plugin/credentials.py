"""Tells which cassettes hold a credential that could not be masked.

It is a line of the summary and not a Python warning, which `-W error` would make a failure.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest

from pytest_taskv3.plugin.state import STATE, RunRecord
from pytest_taskv3.support.jsondata import strings_in
from pytest_taskv3.support.secrets import PREFIX
from pytest_taskv3.support.text import count, one_line

_ATTRIBUTE = "taskv3_credentials"
_MAX_LISTED = 5
_ADVICE = {
    "typed": "a password that the agent typed. Pass it in `secrets`, and record again",
    "format1": "a password or token that format 1 did not mask. Run --taskv3-upgrade to mask it",
}


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    state = item.stash.get(STATE, None)
    if report.when == "teardown" and state and state.passed and state.settings.mode != "live":
        exposed = [[_exposure(record), state.shown(record.cassette)] for record in state.records]
        setattr(report, _ATTRIBUTE, [pair for pair in exposed if pair[0]])
    return report


def _exposure(record: RunRecord) -> str:
    cassette, secrets = record.recording or record.player.recorded, record.secrets
    if cassette.format == 1 and secrets.would_mask([event.facts for event in cassette.events]):
        return "format1"
    arguments = [*strings_in([call.args for turn in cassette.turns for call in turn.calls])]
    if any(text in secrets.typed_passwords and PREFIX not in text for text in arguments if text):
        return "typed"
    return ""


def pytest_terminal_summary(terminalreporter: Any) -> None:
    reports = (report for group in terminalreporter.stats.values() for report in group)
    exposed = [pair for report in reports for pair in getattr(report, _ATTRIBUTE, ())]
    for kind, advice in _ADVICE.items():
        if paths := sorted({path for its_kind, path in exposed if its_kind == kind}):
            heading = f"taskv3: warning: in {count(len(paths), 'cassette')} there is {advice}:"
            terminalreporter.write_line(heading, yellow=True)
            for path in paths[:_MAX_LISTED]:
                terminalreporter.write_line(f"  {one_line(path)}")
            if len(paths) > _MAX_LISTED:
                terminalreporter.write_line(f"  … and {len(paths) - _MAX_LISTED} more")
