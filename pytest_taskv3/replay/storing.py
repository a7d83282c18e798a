"""Answers and results as a cassette stores them: no refs, no noise, and no passing states."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pytest_taskv3.cassette.model import Answer, Event, FailedRequest, Notes
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay.comparing import among_messages
from pytest_taskv3.replay.handles import without_handles
from pytest_taskv3.replay.naming import named_page
from pytest_taskv3.replay.ports import Reading
from pytest_taskv3.replay.results import AROUND, FACTS


@dataclass
class Draft:
    """What is known of a call that has run, besides its event."""

    result: ToolResult
    notes: Notes
    seen: Reading | None = None
    """The page from which a built-in tool's result was told."""
    target: str | None = None
    """The label, in the checkpoint before it, of what it acted on."""


def stored_answer(answer: Answer, noise: Noise) -> Answer:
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


def stored_result(
    event: Event, draft: Draft | None, after: Checkpoint, noise: Noise
) -> tuple[Event, Notes]:
    """`after` is the next checkpoint, as stored. What the model saw is kept only if it differs."""
    if draft is None or draft.notes.is_own_tool:
        is_given = event.kind == "task" or draft is not None
        facts = noise.name(event.facts if is_given else without_handles(event.facts), FACTS)
        return replace(event, facts=facts), draft.notes if draft else Notes()
    facts, notes = without_handles(event.facts), draft.notes
    own = noise.name({key: value for key, value in facts.items() if key not in AROUND}, FACTS)
    own |= {"target": draft.target} if draft.target and "target" in own else {}
    event = replace(event, facts=own)
    is_early = draft.seen is not None and not _shows(draft.seen, after, noise)
    if is_early and draft.seen and event.name in ("observe", "look") and draft.result.ok:
        return event, replace(notes, read=named_page(draft.seen.page, noise))
    if is_early or not draft.result.ok:
        text = "" if event.name == "get_html" and draft.result.ok else draft.result.text
        notes = replace(notes, text=noise.name(without_handles(text)))
    if is_early:
        around = {key: facts[key] for key in sorted(AROUND - {"page"}) if key in facts}
        notes = replace(notes, early_facts=noise.name(around))
    return event, notes


def _shows(seen: Reading, checkpoint: Checkpoint, noise: Noise) -> bool:
    """Whether the page was already as it came to rest, its toasts aside."""
    page, fork = checkpoint.page, noise.fork()
    if page is None or len(seen.effects) != len(checkpoint.effects):
        return False
    if diff(page.header, seen.page.header, fork).changes:
        return False
    rows = diff(page.elements, seen.page.elements, fork).rows
    extra = [row.new for row in rows if row.new and not row.old]
    toasts = among_messages(extra, checkpoint.messages, fork)
    return sum(bool(row.change) for row in rows) == len(toasts)
