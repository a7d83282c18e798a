"""How two recordings differ in behaviour. Refs, tokens and wording are not behaviour."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.format1.explain import HANDLE, lines_of
from pytest_taskv3.replay.format1.templates import without_numbers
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


def page_changes(old: Cassette, new: Cassette) -> list[str]:
    """Every change in what was seen, once, between two recordings that take the same course."""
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


def behaviour_diff(old: Cassette, new: Cassette) -> list[str]:
    """Steps that came or went, and under each step that stayed, what it now sees. Empty if none."""
    then, now = ([s for s in steps_of(side) if s.kind != "retry"] for side in (old, new))
    lines = []
    if old.answered_by != new.answered_by:
        for sign, side in (("-", old), ("+", new)):
            lines.append(f"{sign} answered by {', '.join(side.answered_by)}")
    was, is_ = ([without_numbers(heading(step)) for step in side] for side in (then, now))
    told: set[str] = set()
    for operation, a, b, c, d in difflib.SequenceMatcher(None, was, is_, False).get_opcodes():
        if operation == "equal":
            for before, after in zip(then[a:b], now[c:d], strict=True):
                changes = [*line_changes(_content(before), _content(after))]
                if fresh := [change for change in changes if change not in told]:
                    lines += [f"  {_numbered(after)}", *(f"{x[0]}     {x[2:]}" for x in fresh)]
                # A changed header is on every page, and is one change.
                told.update(changes)
        else:
            for sign, steps in (("-", then[a:b]), ("+", now[c:d])):
                for step in steps:
                    lines.append(f"{sign} {_numbered(step)}")
                    lines += [f"{sign}     {detail}" for detail in step.details]
    return [one_line(line) for line in lines]


def _numbered(step: TimelineEntry) -> str:
    return f"turn {step.turn}: {heading(step)}" if step.kind == "call" else heading(step)


def _content(step: TimelineEntry) -> list[str]:
    is_answer = step.kind == "thought" or (step.call and step.call.name == "finish")
    return [*map(without_numbers, step.details if is_answer else ()), *seen_lines(step.seen)]
