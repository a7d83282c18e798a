"""One test's turn when it is to prove a recording or to learn: its runs, files and findings."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

import pytest

from pytest_taskv3.noise import saving
from pytest_taskv3.noise.learner import Doubt
from pytest_taskv3.noise.rules import rules_file
from pytest_taskv3.noise.rulesfile import for_cassette
from pytest_taskv3.noise.scope import cassette_name
from pytest_taskv3.plugin import proof, review
from pytest_taskv3.plugin.attempts import ItemRun, Repeater
from pytest_taskv3.plugin.hurrying import HURRIED, record_hurried
from pytest_taskv3.plugin.options import SETTINGS
from pytest_taskv3.plugin.sampling import Sampler
from pytest_taskv3.plugin.state import UNWRITTEN, ItemState, Unwritten
from pytest_taskv3.review import offers
from pytest_taskv3.review.results import results_flag
from pytest_taskv3.support.errors import Taskv3Error

_MOST_DOUBTS_TOLD = 8


class Learned(TypedDict):
    file: str
    rules: list[str]
    warnings: list[str]


def play(
    item: pytest.Item, nextitem: pytest.Item | None, *, is_asked: bool
) -> tuple[list[pytest.TestReport], Learned | None]:
    """Returns the reports of the one run that is to be shown, and what was learned."""
    only_replays = item.config.stash[SETTINGS].mode == "replay"
    unwritten = item.stash[UNWRITTEN] = Unwritten(is_replaying=only_replays)
    repeater = Repeater(item)
    sampler = Sampler(repeater, unwritten, may_restart=is_asked)
    try:
        first = repeater.first()
        if hurried := record_hurried(first, repeater, unwritten):
            first, sampler.warnings[HURRIED] = hurried, None
        if only_replays or (first.passed and (unwritten.recordings or is_asked)):
            unwritten.is_replaying = True
            sampler.sample(first if only_replays else None)
            if unwritten.recordings and not sampler.failure:
                proof.hold_fixed_ids(first, sampler.replays[-1], unwritten, repeater)
        problem = repeater.tear_down(nextitem)
    finally:
        del item.stash[UNWRITTEN]
    shown, learned = first, None
    if sampler.replays and first.state:
        if not unwritten.recordings:
            shown = sampler.failure or (sampler.replays[-1] if only_replays else first)
        try:
            learned = _conclude(first.state, shown, sampler, unwritten, may_write=not problem)
        except Taskv3Error as error:
            problem = problem or str(error)
    if problem:
        shown.reports[-1].outcome, shown.reports[-1].longrepr = "failed", problem
    return shown.reports, learned


def _conclude(
    state: ItemState, shown: ItemRun, sampler: Sampler, unwritten: Unwritten, *, may_write: bool
) -> Learned | None:
    file, failure = rules_file(state.folder.parent), sampler.failure
    warnings = [state.mask(line) for line in (*sampler.warnings, *_doubts(state, sampler.doubts))]
    if failure and unwritten.recordings:
        state.keep_unproven({p: sampler.without_offered_regions(p) for p in unwritten.paid_for})
        proof.refuse(shown, failure, warnings, unwritten)
        return None
    # Each run has replaced what the one before it left for `taskv3 review`.
    review.keep(state.item, shown.state, shown.result.get("broken"))
    rules = [
        for_cassette(r, cassette_name(path)) for path, own in unwritten.rules.items() for r in own
    ]
    added = saving.add(file, rules) if may_write and rules else []
    if may_write and unwritten.recordings:
        state.write(unwritten.recordings, unwritten.snapshots)
    return Learned(file=state.shown(file), rules=[*map(saving.describe, added)], warnings=warnings)


def _doubts(state: ItemState, doubts: list[tuple[Path, Doubt]]) -> Iterator[str]:
    """Each with the command that makes a rule of it after all."""
    config = state.item.config
    folder = review.folder_of(config)
    for path, doubt in doubts[:_MOST_DOUBTS_TOLD]:
        remedy = ""
        if doubt.rule and path.is_relative_to(config.rootpath):
            rule = for_cassette(doubt.rule, cassette_name(path))
            offer = offers.keep(folder, path.relative_to(config.rootpath).as_posix(), rule)
            flag = results_flag(folder, config.invocation_params.dir)
            remedy = f" That may be a bug. If it is as it should be: taskv3 ignore {offer}{flag}"
        yield f"Not learned: {doubt.text}{remedy}"
    if len(doubts) > _MOST_DOUBTS_TOLD:
        yield f"… and {len(doubts) - _MOST_DOUBTS_TOLD} more, which the next attempt lists."
