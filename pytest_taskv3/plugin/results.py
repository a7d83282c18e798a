"""Turns a finished agent test into plain data, which rides on its last report through xdist."""

from __future__ import annotations

import re
from collections.abc import Generator
from dataclasses import asdict
from typing import Any

import pytest

from pytest_taskv3.plugin import review, streaks
from pytest_taskv3.plugin.options import is_agent_test
from pytest_taskv3.plugin.spending import CAPPED
from pytest_taskv3.plugin.state import STATE, ItemState, RunRecord
from pytest_taskv3.plugin.trials import TRIAL
from pytest_taskv3.replay.listing import signed
from pytest_taskv3.report.prices import calls_in
from pytest_taskv3.report.results import How, Result, RunResult
from pytest_taskv3.support.errors import Taskv3Error

RESULT = "taskv3_result"
PAGES = "taskv3_pages"
"""Attributes of a teardown report: the `Result`, and what the HTML report shows of each run."""

_WIDTH = 160
_LONG_WORD = re.compile(r"[\w-]{16,}")
_RESULT = pytest.StashKey[Result]()
_MESSAGE = pytest.StashKey[str]()
_OUR_WORDS = {
    "verdict",
    "how",
    "status",
    "signature",
    "category",
    "kind",
    "standing",
    "state",
    "image",
    "lines",
    "outlines",
}
"""The keys whose values never come from a page, and which a secret must not garble."""


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    state = item.stash.get(STATE, None)
    if state is None and not is_agent_test(item):
        return report
    blank = Result(item.nodeid, "passed", trial=item.stash.get(TRIAL, None))
    result = item.stash.setdefault(_RESULT, blank)
    if result.verdict == "passed":
        if CAPPED in item.stash:
            result.verdict = "capped"
        elif report.failed:
            _note_failure(item, result, report, call, state)
        elif report.skipped:
            result.verdict = "skipped"
    if report.failed and not result.broken:
        error = call.excinfo.value if call.excinfo else None
        result.broken = review.why_broken(error, report.longreprtext, state)
    if report.when == "teardown":
        _finish(item, result, report, state)
    return report


def _note_failure(
    item: pytest.Item,
    result: Result,
    report: pytest.TestReport,
    call: pytest.CallInfo[None],
    state: ItemState | None,
) -> None:
    # Imported late, here and below: what this module loads, every replay waits for.
    from pytest_taskv3.plugin.causes import cause_of

    result.verdict = "failed"
    result.cause = cause_of(
        call.excinfo.value if call.excinfo else None, report.longreprtext, state
    )
    if state and not result.trial:
        asked = any(
            len(record.player.run.live.turns) > record.player.replayed_turns
            for record in state.records
        )
        # A recording that failed only its snapshot is reused, not paid for again.
        counts = asked and not state.failed_only_snapshot
        result.warning = streaks.failed(item, result.cause, while_recording=counts)
        if result.warning:
            streaks.withdraw_invitation(report)
    item.stash[_MESSAGE] = report.longreprtext


def _finish(
    item: pytest.Item, result: Result, report: pytest.TestReport, state: ItemState | None
) -> None:
    message = item.stash.setdefault(_MESSAGE, "")
    del item.stash[_RESULT], item.stash[_MESSAGE]
    records = state.records if state else []
    if result.verdict == "passed" and not result.trial:
        streaks.passed(item)
    if state:
        result.runs = [_run_result(record, state) for record in records]
    try:
        review.keep(item, state if result.verdict != "skipped" else None, result.broken)
    except Taskv3Error as error:
        result.warning = result.warning or f"its results were not kept for review. {error}"
    setattr(report, RESULT, _sendable(asdict(result), state))
    if item.config.option.taskv3_report:
        pages = [_page(record, state) for record in records if state]
        setattr(report, PAGES, {"message": _sendable(message, state), "runs": pages})


def _run_result(record: RunRecord, state: ItemState) -> RunResult:
    player = record.player
    replayed = calls_in(player.run.live.turns[: player.replayed_turns])
    asked = calls_in(player.run.live.turns[player.replayed_turns :])
    outcomes = record.run.outcomes if record.run else []
    firings = getattr(record.result, "guard_firings", None)
    if firings is None:
        firings = [firing for outcome in outcomes for firing in outcome.guard_firings]
    how = _how(record, state, bool(asked))
    waiting = record.changes if review.is_open(record, state) else []
    healed = record.changes if how == "healed" else []
    foreign = record.run.session.network.foreign_writes if record.run else ()
    return RunResult(
        title=record.title,
        how=how,
        status=getattr(record.result, "status", ""),
        turns=len(replayed) + len(asked),
        firings=[firing.guard for firing in firings],
        asked=asked,
        replayed=replayed,
        accepted=[line for change in healed for line in signed(change, _WIDTH)],
        changes=[change.shown for change in waiting],
        refusal=record.drift.refusal if record.drift else "",
        foreign_writes=sorted(foreign) if how == "recorded" else [],
    )


def _how(record: RunRecord, state: ItemState, asked: bool) -> How:
    if record.drift or record.error:
        return "drifted" if record.drift else "interrupted"
    if record.mode == "live":
        return "live"
    if record.is_plain and not (state.passed or record.recording or record.player.recorded.steps):
        return "interrupted"
    if record.recording is None and not asked:
        return "replayed"
    if record.recording and not state.passed:
        return "set aside"
    return "healed" if record.mode == "heal" else "recorded"


def _page(record: RunRecord, state: ItemState) -> dict[str, Any]:
    from pytest_taskv3.report.html.page import RunPage, changes_in

    def mask(text: str) -> str:
        """A token that the cassette hides as noise, such as a reset link's, may let a reader in."""
        text = state.mask(text)
        stored = record.player.scrub(text) if _LONG_WORD.search(text) else text
        return _LONG_WORD.sub(lambda word: word[0] if word[0] in stored else "<<token>>", text)

    changes = changes_in(record.player.recorded, record.recording, record.changes)
    page = RunPage(record.player, record.run, changes, mask)
    shown = {"changes": [*map(asdict, changes)], "steps": page.cards(record.result, record.drift)}
    return {"page": _sendable(shown, state), "images": page.images}


def _sendable(data: Any, state: ItemState | None) -> Any:
    """Masked with the secrets of all the test's runs, and without lone surrogates, which a page
    can hold and xdist cannot send."""
    if isinstance(data, dict):
        return {
            key: value if key in _OUR_WORDS else _sendable(value, state)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [_sendable(item, state) for item in data]
    if isinstance(data, str):
        return (state.mask(data) if state else data).encode("utf-8", "backslashreplace").decode()
    return data
