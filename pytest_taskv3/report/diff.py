"""How two recordings differ in behaviour. Refs, tokens and wording are not behaviour."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.page.changes import Exact, PageChange
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.compare import changes_between, diff_checkpoints, same_course
from pytest_taskv3.replay.explain import signed
from pytest_taskv3.replay.format1.explain import HANDLE, lines_of
from pytest_taskv3.replay.format1.templates import without_numbers
from pytest_taskv3.replay.policy import distinct
from pytest_taskv3.replay.results import AROUND
from pytest_taskv3.report.timeline import TimelineEntry, steps_of
from pytest_taskv3.support.text import one_line

_PREFIXES = {
    "task": "goal: ",
    "view": "planner: ",
    "say": "says: ",
    "thought": "asked: ",
    "note": "note to the model: ",
    "firing": "guard: ",
    "retry": "the request failed, ",
    "end": "end: ",
}
_IN_CHECKPOINTS = AROUND | {"requests", "downloads"}
_WIDTH = 160
_FACT_NAME = re.compile(r"^\w+: (?=(?:ref|mark)=\d+ )")


def heading(step: TimelineEntry) -> str:
    return _PREFIXES.get(step.kind, "") + step.title


def seen_lines(seen: Event | None) -> list[str]:
    """What was seen, without the numbers that shift when one control is added."""
    lines = (_FACT_NAME.sub("", line) for line in lines_of(seen)[1:])
    return [without_numbers(HANDLE.sub("", line)) for line in lines]


def line_changes(old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    """Lines that are gone (-), new (+) or elsewhere (~)."""
    gone: list[str] = []
    added: list[str] = []
    for operation, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if operation != "equal":
            gone += old[a:b]
            added += new[c:d]
    moved = Counter(gone) & Counter(added)
    for sign, lines in (("-", Counter(gone) - moved), ("+", Counter(added) - moved), ("~", moved)):
        yield from (f"{sign} {line}" for line in lines)


def _have_checkpoints(old: Cassette, new: Cassette) -> bool:
    return old.format > 1 and new.format > 1


def changes_of(old: Cassette, new: Cassette) -> list[PageChange]:
    """How the site differs wherever the two take the same step. Format 1 tells of none."""
    if not _have_checkpoints(old, new):
        return []
    if same_course(old, new):
        return changes_between(old, new)
    changes, earlier = [], None
    for is_equal, then, now in _aligned(old, new):
        for before, after in zip(then, now, strict=False) if is_equal else ():
            was, is_ = (step.seen and step.seen.checkpoint for step in (before, after))
            if was and is_:
                changes += diff_checkpoints(was, is_, Exact(), earlier).changes
                earlier = is_.page or earlier
    return distinct(changes)


def page_changes(old: Cassette, new: Cassette) -> list[str]:
    """Every change in what was seen, once, between two recordings that take the same course."""
    if _have_checkpoints(old, new):
        return [line for change in changes_between(old, new) for line in signed(change, _WIDTH)]
    then, now = ([seen for turn in side.turns for seen in turn.saw] for side in (old, new))
    changes = dict.fromkeys(
        change
        for before, after in zip(then, now, strict=False)
        for change in line_changes(seen_lines(before), seen_lines(after))
    )
    return [change for change in changes if not _is_told_by_a_page(change, changes)]


def _is_told_by_a_page(change: str, changes: Iterable[str]) -> bool:
    """What a call reports as having appeared is most often in the next observation too."""
    text = change[2:].removeprefix("appeared: ")
    return text != change[2:] and any(x[0] == change[0] and quote(text) in x for x in changes)


def _aligned(
    old: Cassette, new: Cassette
) -> Iterator[tuple[bool, list[TimelineEntry], list[TimelineEntry]]]:
    """Stretches of steps, and whether they are the same steps."""
    then, now = ([s for s in steps_of(side) if s.kind != "retry"] for side in (old, new))
    was, is_ = ([without_numbers(heading(step)) for step in side] for side in (then, now))
    for operation, a, b, c, d in difflib.SequenceMatcher(None, was, is_, False).get_opcodes():
        yield operation == "equal", then[a:b], now[c:d]


def behaviour_diff(old: Cassette, new: Cassette) -> list[str]:
    """Steps that came or went, and under each step that stayed, what it now sees. Empty if none.

    Between two format 2 cassettes, what the checkpoints hold is left to `changes_of`.
    """
    lines = []
    if old.answered_by != new.answered_by:
        for sign, side in (("-", old), ("+", new)):
            lines.append(f"{sign} answered by {', '.join(side.answered_by)}")
    content = _own_content if _have_checkpoints(old, new) else _content
    told: set[str] = set()
    for is_equal, then, now in _aligned(old, new):
        if is_equal:
            for before, after in zip(then, now, strict=True):
                changes = [*line_changes(content(before), content(after))]
                if fresh := [change for change in changes if change not in told]:
                    lines += [f"  {_numbered(after)}", *(f"{x[0]}     {x[2:]}" for x in fresh)]
                # A changed header is on every page, and is one change.
                told.update(changes)
        else:
            for sign, steps in (("-", then), ("+", now)):
                for step in steps:
                    lines.append(f"{sign} {_numbered(step)}")
                    lines += [f"{sign}     {detail}" for detail in step.details]
    return [one_line(line) for line in lines]


def _numbered(step: TimelineEntry) -> str:
    return f"turn {step.turn}: {heading(step)}" if step.kind == "call" else heading(step)


def _own_content(step: TimelineEntry) -> list[str]:
    if not step.seen:
        return _content(step)
    is_a_change = "own_tool" in step.seen.bookkeeping
    facts = {key: value for key, value in step.seen.facts.items() if key not in _IN_CHECKPOINTS}
    return _content(replace(step, seen=None if is_a_change else replace(step.seen, facts=facts)))


def _content(step: TimelineEntry) -> list[str]:
    is_answer = step.kind == "thought" or (step.call and step.call.name == "finish")
    return [*map(without_numbers, step.details if is_answer else ()), *seen_lines(step.seen)]
