"""Turns a finished agent test into plain data, which rides on its last report through xdist."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import asdict
from typing import Any

import pytest

from pytest_taskv3.plugin import streaks
from pytest_taskv3.plugin.causes import cause_of
from pytest_taskv3.plugin.desk import DESK, Desk, Take
from pytest_taskv3.plugin.fixtures import is_agent_test
from pytest_taskv3.plugin.spending import CAPPED
from pytest_taskv3.plugin.trials import TRIAL
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.review.diff import page_changes
from pytest_taskv3.review.prices import calls_in
from pytest_taskv3.review.results import How, Result, RunResult

RESULT = "taskv3_result"
PAGES = "taskv3_pages"
"""Attributes of a teardown report: the `Result`, and what the HTML report shows of each run."""

_RESULT = pytest.StashKey[Result]()
_MESSAGE = pytest.StashKey[str]()
_OUR_WORDS = {"verdict", "how", "status", "signature", "category", "kind", "state", "image"}
"""The keys whose values never come from a page, and which a secret must not garble."""


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    desk = item.stash.get(DESK, None)
    if desk is None and not is_agent_test(item):
        return report
    blank = Result(item.nodeid, "passed", trial=item.stash.get(TRIAL, None))
    result = item.stash.setdefault(_RESULT, blank)
    if result.verdict == "passed":
        if CAPPED in item.stash:
            result.verdict = "capped"
        elif report.failed:
            _note_failure(item, result, report, call, desk)
        elif report.skipped:
            result.verdict = "skipped"
    if report.when == "teardown":
        _finish(item, result, report, desk)
    return report


def _note_failure(
    item: pytest.Item,
    result: Result,
    report: pytest.TestReport,
    call: pytest.CallInfo[None],
    desk: Desk | None,
) -> None:
    result.verdict = "failed"
    result.cause = cause_of(call.excinfo.value if call.excinfo else None, report.longreprtext, desk)
    if desk and not result.trial:
        asked = any(len(take.tape.live.turns) - 1 > take.tape.replayed_turns for take in desk.takes)
        # A recording that failed only its snapshot is reused, not paid for again.
        counts = asked and not desk.failed_only_snapshot
        result.warning = streaks.failed(item, result.cause, while_recording=counts)
        if result.warning:
            streaks.withdraw_invitation(report)
    item.stash[_MESSAGE] = report.longreprtext


def _finish(
    item: pytest.Item, result: Result, report: pytest.TestReport, desk: Desk | None
) -> None:
    message = item.stash.setdefault(_MESSAGE, "")
    del item.stash[_RESULT], item.stash[_MESSAGE]
    takes = desk.takes if desk else []
    if result.verdict == "passed" and not result.trial:
        streaks.passed(item)
    if desk:
        result.runs = [_run_result(take, desk) for take in takes]
    setattr(report, RESULT, _sendable(asdict(result), desk))
    if item.config.option.taskv3_report:
        pages = [_page(take, desk) for take in takes if desk]
        setattr(report, PAGES, {"message": _sendable(message, desk), "runs": pages})


def _run_result(take: Take, desk: Desk) -> RunResult:
    tape = take.tape
    replayed = calls_in(tape.live.turns[: tape.replayed_turns])
    asked = calls_in(tape.live.turns[tape.replayed_turns :])
    outcomes = take.job.outcomes if take.job else []
    firings = getattr(take.result, "guard_firings", None)
    if firings is None:
        firings = [firing for outcome in outcomes for firing in outcome.guard_firings]
    how = _how(take, desk, bool(asked))
    is_healed = how == "healed" and take.recording
    return RunResult(
        title=take.title,
        how=how,
        status=getattr(take.result, "status", ""),
        turns=len(replayed) + len(asked),
        firings=[firing.guard for firing in firings],
        asked=asked,
        replayed=replayed,
        accepted=page_changes(tape.recorded, is_healed) if is_healed else [],
    )


def _how(take: Take, desk: Desk, asked: bool) -> How:
    if take.error:
        return "drifted" if isinstance(take.error, Drift) else "interrupted"
    if take.tape.mode == "live":
        return "live"
    if take.recording is None and not asked:
        return "replayed"
    if take.recording and not desk.passed:
        return "set aside"
    return "healed" if take.tape.mode == "heal" else "recorded"


def _page(take: Take, desk: Desk) -> dict[str, Any]:
    from pytest_taskv3.review.report.page import page_of

    job = take.job
    mismatch = take.error.mismatch if isinstance(take.error, Drift) else None
    page, images = page_of(
        take.tape.live,
        job.outcomes if job else [],
        job.screenshots if job else {},
        mismatch,
        desk.mask,
    )
    return {"page": _sendable(page, desk), "images": images}


def _sendable(data: Any, desk: Desk | None) -> Any:
    """Masked with the secrets of all the test's runs, and without lone surrogates, which a page
    can hold and xdist cannot send."""
    if isinstance(data, dict):
        return {
            key: value if key in _OUR_WORDS else _sendable(value, desk)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [_sendable(item, desk) for item in data]
    if isinstance(data, str):
        return (desk.mask(data) if desk else data).encode("utf-8", "backslashreplace").decode()
    return data
