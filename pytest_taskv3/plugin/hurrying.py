"""Records a plain test that means to act while the page is still at work.

Only the test's own assertions can tell such a test from one that is merely quick.
"""

from __future__ import annotations

from pytest_taskv3.plugin.attempts import ItemRun, Repeater
from pytest_taskv3.plugin.state import Unwritten

HURRIED = "It fails if it is kept waiting, so the page is not compared where it was still at work."


def record_hurried(first: ItemRun, repeater: Repeater, unwritten: Unwritten) -> ItemRun | None:
    """The run that stands in for `first`, if it was our waiting that made that one fail."""
    if not _failed_when_held_up(first):
        return None
    unwritten.is_hurried = True
    hurried = repeater.attempt()
    recordings, unwritten.recordings, unwritten.is_hurried = unwritten.recordings, {}, False
    # A test that fails by chance must not lose its checkpoints for that.
    is_proven = hurried.passed and _failed_when_held_up(repeater.attempt())
    unwritten.recordings = recordings if is_proven else {}
    return hurried if is_proven else None


def _failed_when_held_up(run: ItemRun) -> bool:
    """Never for a test with an agent, whose model would be asked again."""
    records = run.records.values()
    were_held_up = (one.pace and one.pace.has_held_up and not one.drift for one in records)
    return bool(records) and all(were_held_up) and any(report.failed for report in run.reports)
