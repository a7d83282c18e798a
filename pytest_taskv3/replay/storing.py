"""Turns what happened into what a cassette stores: no refs, no noise, and no passing states."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_taskv3.cassette.model import TASK, Event, FailedRequest
from pytest_taskv3.loop.conversation import Reply, ToolCall
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.live import shows_work
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.compare import stored_element
from pytest_taskv3.replay.handles import without_handles
from pytest_taskv3.replay.ports import Reading
from pytest_taskv3.replay.results import AROUND, FACTS, page_text
from pytest_taskv3.replay.values import words_in, words_used
from pytest_taskv3.support.jsondata import strings_in


@dataclass
class Draft:
    """What is known of a call besides its event."""

    result: ToolResult
    notes: dict[str, Any] = field(default_factory=dict)
    seen: Reading | None = None
    """The page from which a built-in tool's result was told."""
    target: str | None = None
    """The label, in the checkpoint before it, of what it acted on."""


def stored_page(page: PageState, noise: Noise) -> PageState:
    noise.meet(page.url, "url")
    for element in page.elements:
        stored_element(element, noise.meet)
    elements = tuple(stored_element(element, noise.name) for element in page.elements)
    return PageState(noise.name(page.url, "url"), noise.name(page.title, "title"), elements)


def stored_checkpoint(reading: Reading, findings: Sequence[Effect], noise: Noise) -> Checkpoint:
    def stored(effects: Sequence[Effect]) -> tuple[Effect, ...]:
        return tuple(
            Effect(e.kind, noise.name(e.subject, e.kind), noise.name(dict(e.fields), e.kind))
            for e in effects
        )

    page = stored_page(reading.page, noise)
    messages = tuple(stored_element(message, noise.name) for message in reading.messages)
    return Checkpoint(page, messages, stored(reading.effects), stored(findings))


def stored_answer(answer: Reply | FailedRequest, noise: Noise) -> Reply | FailedRequest:
    if isinstance(answer, FailedRequest):
        return replace(answer, message=noise.scrub(answer.message))
    calls = []
    for call in answer.calls:
        args = dict(call.args)
        if call.name == "finish" and "reason" in args:
            args["reason"] = without_handles(args["reason"])
        malformed = call.malformed and noise.name_reply(without_handles(call.malformed))
        calls.append(replace(call, args=noise.name_reply(args), malformed=malformed))
    return replace(answer, text=noise.name_reply(without_handles(answer.text)), calls=calls)


def stored_event(event: Event, draft: Draft | None, after: Checkpoint, noise: Noise) -> Event:
    """`after` is the next checkpoint, as stored. What the model saw is kept only if it differs."""
    if draft is None or "own_tool" in draft.notes:
        is_given = event.kind == TASK or draft is not None
        facts = noise.name(event.facts if is_given else without_handles(event.facts), FACTS)
        return replace(event, facts=facts, bookkeeping=draft.notes if draft else event.bookkeeping)
    facts = without_handles(event.facts)
    own = noise.name({key: value for key, value in facts.items() if key not in AROUND}, FACTS)
    own |= {"target": draft.target} if draft.target and "target" in own else {}
    event = replace(event, facts=own, bookkeeping=dict(draft.notes))
    is_early = draft.seen is not None and not _shows(draft.seen, after, noise)
    if is_early and draft.seen and event.name in ("observe", "look") and draft.result.ok:
        return replace(event, read=stored_page(draft.seen.page, noise))
    if is_early or not draft.result.ok:
        text = "" if event.name == "get_html" and draft.result.ok else draft.result.text
        event.bookkeeping["text"] = noise.name(without_handles(text))
    if is_early:
        around = {key: facts[key] for key in AROUND - {"page"} if key in facts}
        event.bookkeeping["early"] = noise.name(dict(sorted(around.items())))
    return event


def _shows(seen: Reading, checkpoint: Checkpoint, noise: Noise) -> bool:
    """Whether the page was already as it came to rest, its toasts aside."""
    page, fork = checkpoint.page, noise.fork()
    if page is None or len(seen.effects) != len(checkpoint.effects):
        return False
    if not fork.same(page.url, seen.page.url, "url") or not fork.same(
        page.title, seen.page.title, "title"
    ):
        return False
    rows = diff(page.elements, seen.page.elements, fork).rows
    extra = [row.new for row in rows if row.new and not row.old]
    toasts = among_messages(extra, checkpoint.messages, fork)
    return sum(bool(row.change) for row in rows) == len(toasts)


def among_messages(
    elements: Sequence[Element], messages: Sequence[Element], noise: Noise
) -> dict[int, int]:
    """For each message that is among `elements`, its position there. Only the words count."""
    found: dict[int, int] = {}
    for number, message in enumerate(messages):
        for at, element in enumerate(elements):
            is_free = element.role == message.role and at not in found.values()
            if is_free and noise.same(message.name, element.name):
                found[number] = at
                break
    return found


def markup_pieces(markup: str) -> Iterator[str]:
    return (piece for part in re.split(r"[<>\n]", markup) if (piece := part.strip("| ")))


def with_taken_values(
    events: Sequence[Event], markups: dict[int, str], calls: Sequence[ToolCall], noise: Noise
) -> list[Event]:
    """A value that the model took from a read must show on replay, though no checkpoint has it.

    `markups` has the text of each `get_html`, by its event's position.
    """
    if not markups and not any(event.read for event in events):
        return list(events)
    wanted = words_used(calls)
    for event in events:
        for text in strings_in(event.facts) if event.kind == TASK else ():
            wanted -= words_in(text)
        if event.checkpoint and event.checkpoint.page:
            wanted -= words_in(page_text(event.checkpoint.page))
            wanted -= words_in(" ".join(message.name for message in event.checkpoint.messages))
    kept: list[Event] = []
    passing: list[Element] = []
    for at, event in enumerate(events):
        if passing and event.checkpoint and event.checkpoint.page:
            messages = (*event.checkpoint.messages, *passing)
            event, passing = (
                replace(event, checkpoint=replace(event.checkpoint, messages=messages)),
                [],
            )
        for element in event.read.elements if event.read else ():
            if (words := wanted & words_in(element.name)) and not shows_work(element):
                passing.append(Element(element.role, element.name))
                wanted -= words
        took = []
        for piece in markup_pieces(markups.get(at, "")):
            named = noise.name_reply(piece)
            words = wanted & words_in(named)
            names = {word for word in words if f"<<{word}>>" in named}
            # A name is bound again from its surroundings; any other word need only be there.
            took += [noise.name(piece)] * bool(names) + sorted(words - names)
            wanted -= words
        kept.append(replace(event, facts={**event.facts, "took": took}) if took else event)
    return kept
