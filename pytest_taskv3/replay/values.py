"""What the model took from the page: a value that it typed or reported must still be there."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from pytest_taskv3.cassette.model import Cassette, Step
from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import ChangedValue, PageChange
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.live import shows_work
from pytest_taskv3.replay.playthrough import Playthrough
from pytest_taskv3.replay.policy import BEHAVIOUR
from pytest_taskv3.replay.results import page_text
from pytest_taskv3.support.jsondata import leaves_in, strings_in

_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_WORD = re.compile(r"[\w-]{4,}")
_GIVEN = ("goal", "data", "instructions")


def lost_value(
    recorded: Cassette, position: int, changes: Sequence[PageChange], run: Playthrough
) -> str | None:
    """Says which value the changes at the step with this position have taken away, if any."""
    shown = [change for change in changes if change.kind not in ("moved", *BEHAVIOUR)]
    gone = [_text_of(change.old) for change in shown if change.old]
    added = [_text_of(change.new) for change in shown if change.new]
    lines = {change.after for change in shown}
    swapped = {c.before: _text_of(c.old) for c in shown if c.old and c.before in lines}.values()
    for value in dict.fromkeys(_values_used(recorded, position, run)) if gone else ():
        if _mentions(gone, value) > _mentions(added, value) or _mentions(swapped, value):
            return f"the model used {str(value)!r}, which is no longer there."
    return None


def _text_of(value: ChangedValue) -> str:
    if isinstance(value, Element):
        return " ".join(map(str, [value.name, *leaves_in(value.attributes)]))
    return value.line


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text))


def markup_pieces(markup: str) -> Iterator[str]:
    return (piece for part in re.split(r"[<>\n]", markup) if (piece := part.strip("| ")))


def with_taken_values(cassette: Cassette, markups: Mapping[int, str], run: Playthrough) -> Cassette:
    """A value that the model took from a read must show on replay, though no checkpoint has it.

    `markups` has the text of each `get_html`, by its step's position.
    """
    if not markups and not any(step.notes.read for step in cassette.steps):
        return cassette
    wanted = _words_used((call for turn in cassette.turns for call in turn.calls), run)
    for step in cassette.steps:
        for text in strings_in(step.result.facts) if step.result.kind == "task" else ():
            wanted -= words_in(text)
        if step.checkpoint and step.page:
            wanted -= words_in(page_text(step.page))
            wanted -= words_in(" ".join(message.name for message in step.checkpoint.messages))
    steps: list[Step] = []
    passing: list[Element] = []
    for at, step in enumerate(cassette.steps):
        if passing and step.checkpoint and step.page:
            messages, passing = (*step.checkpoint.messages, *passing), []
            step = replace(step, checkpoint=replace(step.checkpoint, messages=messages))
        for element in step.notes.read.elements if step.notes.read else ():
            if (words := wanted & words_in(element.name)) and not shows_work(element):
                passing.append(Element(element.role, element.name))
                wanted -= words
        took = _taken_from(markups.get(at, ""), wanted, run.noise)
        steps.append(step.with_facts({**step.result.facts, "took": took}) if took else step)
    return cassette.with_steps(steps)


def _taken_from(markup: str, wanted: set[str], noise: Noise) -> list[str]:
    """What a replay must find in this markup. The words that it holds leave `wanted`."""
    took = []
    for piece in markup_pieces(markup):
        named = noise.name_reply(piece)
        words = wanted & words_in(named)
        names = {word for word in words if f"<<{word}>>" in named}
        # A name is bound again from its surroundings; any other word need only be there.
        took += [noise.name(piece)] * bool(names) + sorted(words - names)
        wanted -= words
    return took


def _words_used(calls: Iterable[ToolCall], run: Playthrough) -> set[str]:
    """The words that calls type or report. A reason is prose, so only its figures count."""
    return {
        word
        for call in calls
        for key, argument in _arguments(call, run)
        for leaf in leaves_in(argument)
        for word in words_in(str(leaf) if isinstance(leaf, str) or type(leaf) is int else "")
        if key in ("text", "value", "extracted_output") or re.search(r"\d", word)
    }


def _arguments(call: ToolCall, run: Playthrough) -> Iterator[tuple[str, Any]]:
    """Those that may hold something from the page. Of the built-in tools, only one that enters a
    value or an address has any, since the others' arguments say how they are to work."""
    tool = None if call.name in run.own_tools else run.tools.get(call.name)
    if tool is None or tool.traits.fills or tool.traits.navigates:
        for key, argument in call.args.items():
            if key not in ("selector", "target", "mark", "status"):
                yield key, argument


def _values_used(recorded: Cassette, position: int, run: Playthrough) -> Iterator[str | Decimal]:
    """What the model typed or reported from this step on, or reported just before it."""
    task = next((s.result.facts for s in recorded.steps if s.result.kind == "task"), {})
    given = [str(leaf) for key in _GIVEN if key in task for leaf in leaves_in(task[key])]
    made = {id(step.call) for step in recorded.steps[:position]}
    for turn in recorded.turns[max(len(run.stored.turns) - 1, 0) :]:
        for call in turn.calls:
            values = (value for _, item in _arguments(call, run) for value in _values_in(item))
            if call.name == "finish":
                yield from values
            elif id(call) not in made:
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


def _mentions(texts: Iterable[str], value: str | Decimal) -> int:
    if isinstance(value, Decimal):
        return Counter(number for text in texts for number in _numbers(text))[value]
    word = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)", re.IGNORECASE)
    return sum(len(word.findall(text)) for text in texts)
