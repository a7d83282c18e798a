"""A mismatch in words, on one screen."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pytest_taskv3.cassette.model import END, RESULT_KINDS, TASK, Event
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.drift import Mismatch
from pytest_taskv3.replay.explain import from_first_difference
from pytest_taskv3.replay.format1.templates import without_numbers
from pytest_taskv3.support.text import one_line

_MAX_DIFF_LINES = 12
_MAX_LISTED = 3
_WIDTH = 150
HANDLE = re.compile(r"^(?:ref|mark)=\d+ ")
_WORDS = re.compile(r"(\w[\w-]*(?:[.,]\d\d?\b)?)")
"""A price stays one word, with its decimals, so that it never looks like an id."""
_FLAGS = {
    "heal": "--taskv3-heal",
    "record": "--taskv3-record",
    "accept": "--taskv3-heal --snapshot-update",
}


def explain(mismatch: Mismatch, command: Callable[[str], str]) -> str:
    lines = [headline(mismatch)]
    if mismatch.url:
        lines.append(f"  page:        {mismatch.url}")
    if mismatch.last_action:
        lines.append(f"  last action: {mismatch.last_action}")
    difference = list(mismatch.changed_text) or diff(mismatch.recorded, mismatch.live)
    lines.append("  - recorded, + now")
    lines += [f"  {line}" for line in difference[:_MAX_DIFF_LINES]]
    if len(difference) > _MAX_DIFF_LINES:
        lines.append(f"    … and {len(difference) - _MAX_DIFF_LINES} more lines")
    shown = "\n".join(lines)
    unsaid = [trouble for trouble in mismatch.troubles if trouble.partition(": ")[2] not in shown]
    lines += [f"  {trouble}" for trouble in unsaid[:_MAX_LISTED]]
    if pattern := suggest_pattern(difference):
        lines.append(f'Only an id-like value differs. Pass volatile=[r"{pattern}"], then record.')
    elif _only_a_counter_differs(difference):
        lines.append("Only an id differs. Start each test from the same ids, or pass `volatile`.")
    lines = [one_line(line, _WIDTH + 30) for line in lines]
    first, _, second = mismatch.remedy.partition(" or ")
    lines.append(f"If the change is meant: {command(_FLAGS[first])}")
    if second:
        lines.append(f"With no model, if no decision rests on that text: {_FLAGS[second]}")
    return "\n".join(lines)


def headline(mismatch: Mismatch) -> str:
    if mismatch.refusal:
        return f"Cannot heal turn {mismatch.turn}: {mismatch.refusal}"
    recorded, live = mismatch.recorded, mismatch.live
    if recorded and live and recorded.kind == live.kind == TASK:
        return "Drift before the first turn: the task is not the one that was recorded."
    if recorded and live and recorded.kind == live.kind == END:
        return f"Drift after the last turn ({mismatch.turn}): the run ends in another state."
    if recorded is None:
        return f"Drift at turn {mismatch.turn}: the run goes on past what was recorded."
    if live is None or live.kind == END:
        return f"Drift at turn {mismatch.turn}: the run left part of the recording unplayed."
    if live.kind in RESULT_KINDS and live.name == recorded.name:
        return f"Drift at turn {mismatch.turn}: `{live.name}` does not give what was recorded."
    return f"Drift at turn {mismatch.turn}: the model would be told something else ({live.label})."


def lines_of(seen: Event | None) -> list[str]:
    if seen is None:
        return []
    return [f"[{seen.label}]", *_fact_lines(seen.facts)]


def _fact_lines(facts: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in facts.items():
        if isinstance(value, Mapping) and value:
            yield from _fact_lines(value, f"{prefix}{key}.")
            continue
        label = "" if key == "page" else f"{prefix}{key}: "
        for item in value if isinstance(value, list) and value else [value]:
            text = item if isinstance(item, str) else quote(item)
            yield from (label + line for line in text.split("\n"))


def diff(recorded: Event | None, live: Event | None) -> list[str]:
    """The lines that differ, each run of them under the line before it."""
    old, new = lines_of(recorded), lines_of(live)
    # One added control renumbers all those after it, which would bury the cause.
    for simplify in (_without_handle, str):
        if changes := list(_changes([*map(simplify, old)], [*map(simplify, new)])):
            return changes
    return [*(f"- {line}" for line in old), *(f"+ {line}" for line in new)]


def _without_handle(line: str) -> str:
    return without_numbers(HANDLE.sub("", line))


def _changes(old: list[str], new: list[str]) -> Iterator[str]:
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if operation == "equal":
            continue
        if old_start:
            yield f"  {old[old_start - 1]}"
        removed, added = old[old_start:old_end], new[new_start:new_end]
        if len(removed) == len(added) == 1:
            removed[0], added[0] = from_first_difference(removed[0], added[0])
        room = _MAX_DIFF_LINES // 2 if added else len(removed)
        yield from (f"- {line}" for line in removed[:room])
        if len(removed) > room:
            yield f"- … {len(removed) - room} more"
        yield from (f"+ {line}" for line in added)


def suggest_pattern(difference: list[str]) -> str | None:
    """A `volatile` pattern, when all that differs is one shape of identifier."""
    old, new = (
        [word for line in difference if line[0] == sign for word in _WORDS.split(line[1:])]
        for sign in "-+"
    )
    if len(old) != len(new):
        return None
    pairs = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    shapes = {_shape(a, b) for a, b in pairs}
    return shapes.pop() if len(shapes) == 1 else None


def _only_a_counter_differs(difference: list[str]) -> bool:
    old, new = (
        [re.sub(r"(?<=[#/])\d+\b", "", line[1:]) for line in difference if line[0] == sign]
        for sign in "-+"
    )
    return old == new and any(re.search(r"[#/]\d", line) for line in difference if line[0] == "+")


def _shape(old: str, new: str) -> str | None:
    """A pattern for both words that is narrow enough not to blind the test."""
    prefix = re.match(r"[A-Za-z]+[-_]|[A-Za-z]+(?=\d+$)|", old)
    start = prefix[0] if prefix and new.startswith(prefix[0]) else ""
    tails = old[len(start) :], new[len(start) :]
    if start and all(re.fullmatch(r"\d{4,}", tail) for tail in tails):
        return rf"{start}\d+"
    if len(old) != len(new) or len(tails[0]) < 5 or not all(re.search(r"\d", t) for t in tails):
        return None
    for characters in (r"\d", "[0-9a-f]", "[0-9A-Z]", "[0-9A-Za-z]"):
        pattern = rf"{characters}{{{len(tails[0])}}}"
        if all(re.fullmatch(pattern, tail) for tail in tails):
            has_digit = "" if start or characters in (r"\d", "[0-9a-f]") else r"(?=\w*\d)"
            return rf"\b{start}{has_digit}{pattern}\b"
    return None
