"""What the model took from the page: a value that it typed or reported must still be there."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from pytest_taskv3.cassette.model import TASK, Cassette
from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.support.jsondata import leaves_in

_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_WORD = re.compile(r"[\w-]{4,}")
_HANDLE_ARGUMENTS = ("selector", "target", "mark", "status")
_SETTINGS = {
    "click": ("button", "count", "modifiers", "dialog"),
    "get_html": ("format", "offset"),
    "press_key": ("key", "dialog"),
    "scroll": ("direction", "amount"),
    "switch_tab": ("index",),
    "wait": ("state",),
}
"""These say how a tool is to work, and so hold nothing from the page."""
_GIVEN = ("goal", "data", "instructions")


def lost_value(
    recorded: Cassette,
    turn: int,
    gone: Sequence[str],
    added: Sequence[str],
    swapped: Sequence[str],
    played: int | None = None,
) -> str | None:
    """Says which value the lines that changed at this turn have taken away, if any.

    `played` is how many calls of the turn before it have run, if not all.
    """
    for value in dict.fromkeys(_values_used(recorded, turn, played)):
        if _mentions(gone, value) > _mentions(added, value) or _mentions(swapped, value):
            return f"the model used {str(value)!r}, which is no longer there."
    return None


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text))


def words_used(calls: Iterable[ToolCall]) -> set[str]:
    """The words that calls type or report. A reason is prose, so only its figures count."""
    return {
        word
        for call in calls
        for key, argument in _arguments(call)
        for leaf in leaves_in(argument)
        for word in words_in(str(leaf) if isinstance(leaf, str) or type(leaf) is int else "")
        if key in ("text", "value", "extracted_output") or re.search(r"\d", word)
    }


def _arguments(call: ToolCall) -> Iterator[tuple[str, Any]]:
    left_out = (*_HANDLE_ARGUMENTS, *_SETTINGS.get(call.name, ()))
    for key, argument in call.args.items():
        if key not in left_out and not key.endswith("_ms"):
            yield key, argument


def _values_used(recorded: Cassette, turn: int, played: int | None) -> Iterator[str | Decimal]:
    """What the model typed or reported from here on, or reported just now."""
    task = next((event.facts for event in recorded.events if event.kind == TASK), {})
    given = [str(leaf) for key in _GIVEN if key in task for leaf in leaves_in(task[key])]
    calls = [call for later in recorded.turns[max(0, turn - 1) :] for call in later.calls]
    if played is None:
        played = len(recorded.turns[turn - 1].calls)
    for position, call in enumerate(calls):
        values = (value for _, argument in _arguments(call) for value in _values_in(argument))
        if call.name == "finish":
            yield from values
        elif position >= played:
            # What the task gave to be typed was not taken from the page.
            yield from (value for value in values if not _mentions(given, value))


def _values_in(argument: Any) -> Iterator[str | Decimal]:
    for leaf in leaves_in(argument):
        if isinstance(leaf, str) and leaf.strip():
            yield leaf.strip()
        if isinstance(leaf, str | int | float) and not isinstance(leaf, bool):
            yield from _numbers(str(leaf))


def _numbers(text: str) -> list[Decimal]:
    text = re.sub(r"<<#?[a-z]+\d*>>", "", text)
    return [Decimal(number.replace(",", "")) for number in _NUMBER.findall(text)]


def _mentions(lines: Iterable[str], value: str | Decimal) -> int:
    texts = list(map(_shown_text, lines))
    if isinstance(value, Decimal):
        return Counter(number for text in texts for number in _numbers(text))[value]
    word = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)", re.IGNORECASE)
    return sum(len(word.findall(text)) for text in texts)


@lru_cache(maxsize=20_000)
def _shown_text(text: str) -> str:
    line = parse_line(text)
    return " ".join(map(str, [line.name, *leaves_in(line.attributes)])) if line else text
