"""What a failed agent test shows."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import pytest

from pytest_taskv3.plugin.state import ItemState
from pytest_taskv3.support.jsondata import map_values
from pytest_taskv3.support.text import for_a_log


class BriefFailure(pytest.fail.Exception):  # type: ignore[name-defined,misc]
    """A message that needs no traceback."""


def polish(report: pytest.TestReport, call: pytest.CallInfo[None], state: ItemState | None) -> None:
    error = call.excinfo.value if call.excinfo else None
    crash = getattr(report.longrepr, "reprcrash", None)
    if isinstance(error, BriefFailure) and crash:
        # In CI the short summary repeats all of this message.
        crash.message = str(error).partition("\n")[0]
    if state is None:
        return
    last = state.records[-1] if state.records else None
    if error and not isinstance(error, BriefFailure):
        for drift in (record.drift for record in state.records if record.drift):
            _add_section(report, "the site has changed", str(drift))
    if isinstance(error, AssertionError) and state.snapshot_difference:
        state.failed_only_snapshot = True
        _add_section(report, "- snapshot, + now", "\n".join(state.snapshot_difference))
    elif isinstance(error, AssertionError) and last and last.run and last.run.outcomes:
        from pytest_taskv3.report.narration import brief

        _add_section(report, "the agent's last run", "\n".join(brief(last.run.outcomes[-1])))
    _mask(report, state)


def mention_aside(report: pytest.TestReport, state: ItemState, paths: Sequence[Path]) -> None:
    if paths and report.failed:
        where = ", ".join(map(state.shown, paths))
        fate = "is kept for that command" if state.failed_only_snapshot else f"is at {where}"
        _add_section(report, "taskv3", f"No file was changed. The new recording {fate}.")


def mention_unsaved(report: pytest.TestReport, error: Exception) -> None:
    _add_section(report, "taskv3", f"No file was changed, and the new recording is lost. {error}")


def _add_section(report: pytest.TestReport, title: str, text: str) -> None:
    add_section = getattr(report.longrepr, "addsection", None)
    if add_section:
        add_section(title, text)


def _mask(report: pytest.TestReport, state: ItemState) -> None:
    """A traceback shows arguments and source, and a failed `expect` shows the page."""

    def clean(text: str) -> str:
        return for_a_log(state.mask(text))

    report.sections = [(title, clean(text)) for title, text in report.sections]
    crash = getattr(report.longrepr, "reprcrash", None)
    text = f"{report.longreprtext}\n{crash.message if crash else ''}" if report.failed else ""
    if clean(text) != text:
        config = state.item.config
        data = config.hook.pytest_report_to_serializable(config=config, report=report)
        data["longrepr"] = map_values(data["longrepr"], clean)
        masked = config.hook.pytest_report_from_serializable(config=config, data=data)
        report.longrepr = masked.longrepr
