"""What a failed agent test shows."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import pytest

from pytest_taskv3.jsondata import map_values
from pytest_taskv3.plugin.desk import Desk
from pytest_taskv3.review.calls import brief


class BriefFailure(pytest.fail.Exception):  # type: ignore[name-defined,misc]
    """A message that needs no traceback."""


def polish(report: pytest.TestReport, call: pytest.CallInfo[None], desk: Desk | None) -> None:
    error = call.excinfo.value if call.excinfo else None
    crash = getattr(report.longrepr, "reprcrash", None)
    if isinstance(error, BriefFailure) and crash:
        # In CI the short summary repeats all of this message.
        crash.message = str(error).partition("\n")[0]
    if desk is None:
        return
    last = desk.takes[-1] if desk.takes else None
    if isinstance(error, AssertionError) and desk.snapshot_difference:
        desk.failed_only_snapshot = True
        _add_section(report, "- snapshot, + now", "\n".join(desk.snapshot_difference))
    elif isinstance(error, AssertionError) and last and last.job and last.job.outcomes:
        _add_section(report, "the agent's last run", "\n".join(brief(last.job.outcomes[-1])))
    _mask(report, desk)


def mention_aside(report: pytest.TestReport, desk: Desk, paths: Sequence[Path]) -> None:
    if paths and report.failed:
        where = ", ".join(map(desk.shown, paths))
        fate = "is kept for that command" if desk.failed_only_snapshot else f"is at {where}"
        _add_section(report, "taskv3", f"No file was changed. The new recording {fate}.")


def _add_section(report: pytest.TestReport, title: str, text: str) -> None:
    add_section = getattr(report.longrepr, "addsection", None)
    if add_section:
        add_section(title, text)


def _mask(report: pytest.TestReport, desk: Desk) -> None:
    """A traceback shows arguments and source, and a failed `expect` shows the page."""
    report.sections = [(title, desk.mask(text)) for title, text in report.sections]
    if report.failed and desk.mask(text := report.longreprtext) != text:
        config = desk.item.config
        data = config.hook.pytest_report_to_serializable(config=config, report=report)
        data["longrepr"] = map_values(data["longrepr"], desk.mask)
        masked = config.hook.pytest_report_from_serializable(config=config, data=data)
        report.longrepr = masked.longrepr
