"""Remembers, in pytest's cache, a recording that keeps failing the same way."""

from __future__ import annotations

import hashlib
import inspect
import re
from dataclasses import asdict

import pytest

from pytest_taskv3.plugin.options import SETTINGS
from pytest_taskv3.report.results import Cause
from pytest_taskv3.workflow.tracking import STOP_AT, Tracker, frontier_fingerprint

_INVITATION = re.compile(r"\bpytest .* --taskv3-(?:re)?record\b")


def failed(item: pytest.Item, cause: Cause, *, while_recording: bool) -> str | None:
    """Counts a failed recording. Returns a warning if one more is unlikely to help."""
    cache = getattr(item.config, "cache", None)
    if cache is None:
        return None
    tracker = Tracker.restore(cache.get(_key(item), None))
    source = _fingerprint(item)
    if while_recording:
        # Another model is another attempt, though the test is the same.
        models = " ".join(item.config.stash[SETTINGS].models)
        tracker.failed(f"{cause.signature} {models}", source)
        cache.set(_key(item), asdict(tracker))
    if tracker.failure_streak < STOP_AT or tracker.frontier != source:
        return None
    return (
        f"recording has failed the same way {tracker.failure_streak} times in a row, with the "
        "test unchanged. Change the test, the site or the model before you pay for another."
    )


def passed(item: pytest.Item) -> None:
    cache = getattr(item.config, "cache", None)
    if cache is not None and cache.get(_key(item), None):
        cache.set(_key(item), None)


def withdraw_invitation(report: pytest.TestReport) -> None:
    """Takes the command that would record again out of a failure's message."""
    traceback = getattr(report.longrepr, "reprtraceback", None)
    for entry in traceback.reprentries if traceback else ():
        entry.lines = [line for line in entry.lines if not _INVITATION.search(line)]


def _key(item: pytest.Item) -> str:
    """One for each test, so that xdist's workers never write the same file."""
    digest = hashlib.sha256(item.nodeid.encode("utf-8", "surrogatepass")).hexdigest()
    return f"taskv3/streaks/{digest[:16]}"


def _fingerprint(item: pytest.Item) -> str:
    try:
        source = inspect.getsource(getattr(item, "function", None))  # type: ignore[arg-type]
    except (OSError, TypeError):
        return ""
    return frontier_fingerprint(["test"], {"test": source})
