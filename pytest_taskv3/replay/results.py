"""What happened around each call, told from the checkpoints and so the same at any pace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import Cassette, Event, Step
from pytest_taskv3.checks.requests import has_failed
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.transcript import Answered
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.cutting import first_lines
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.state import Checkpoint, Effect, PageState

READS = ("observe", "look", "get_html", "wait")
"""The built-in tools that change nothing, and so need no checkpoint."""
AROUND = frozenset(
    """page appeared opened unchanged url reloaded status not_ready failed_requests page_errors
    download download_failed dialogs""".split()  # noqa: SIM905
)
"""The facts of a built-in tool's result that depend on when the page was read."""
FACTS = "fact:"
"""The field, for the noise rules, of an event's facts."""
_MOST_APPEARED = 300
_MOST_EVENTS = 5
_ROWS = ("option", "menuitem", "menuitemcheckbox", "menuitemradio", "treeitem")


def with_stored_facts(outcome: LoopOutcome, steps: Sequence[Step], noise: Noise) -> LoopOutcome:
    """A snapshot is made from each result's facts, so these are taken from the stored steps."""
    told = zip(steps, told_results(steps, with_pages=False), strict=True)
    results = (pair for pair in told if pair[1].is_result)
    transcript = []
    for entry in outcome.transcript:
        if isinstance(entry, Answered):
            step, event = next(results)
            if not step.notes.is_own_tool and entry.result.facts is not None:
                kept = {k: v for k, v in entry.result.facts.items() if k in ("page", "opened")}
                facts = kept | noise.fill(event.facts)
                entry = replace(entry, result=replace(entry.result, facts=facts))
        transcript.append(entry)
    checkpoints = (step.checkpoint for step in steps if step.checkpoint)
    evidence = [effect for one in checkpoints for effect in (*one.effects, *one.findings)]
    return replace(outcome, transcript=transcript, recorded_evidence=evidence)


def with_results(cassette: Cassette) -> Cassette:
    """For telling and exporting a cassette: each result also says what happened around it."""
    steps = cassette.steps
    if not any(step.checkpoint for step in steps):
        return cassette
    told = zip(steps, told_results(steps), strict=True)
    return cassette.with_steps(replace(step, result=result) for step, result in told)


def told_results(steps: Sequence[Step], *, with_pages: bool = True) -> Iterator[Event]:
    following: list[Checkpoint | None] = []
    upcoming = None
    for step in reversed(steps):
        following.append(upcoming)
        upcoming = step.checkpoint or upcoming
    effects: list[Effect] = []
    before: PageState | None = None
    for step, after in zip(steps, reversed(following), strict=True):
        event, facts = step.result, {}
        if step.checkpoint:
            effects += step.checkpoint.effects
            before = step.page or before
        shown = step.notes.read or (after and after.page)
        if event.kind == "end":
            facts, effects = _ending(before if with_pages else None, effects), []
        elif step.notes.is_own_tool or not event.has_run:
            pass
        elif event.name in ("observe", "look") and with_pages and shown:
            facts = {"page": page_text(shown)}
        elif step.checkpoint and after and not step.notes.was_refused:
            facts = _around(before, after, navigates=event.name == "navigate")
        yield replace(event, facts=event.facts | {k: v for k, v in facts.items() if v})


def page_text(page: PageState) -> str:
    title = [f"title={quote(page.title)}"] if page.title else []
    return "\n".join([f"url={page.url}", *title, *(element.line for element in page.elements)])


def _around(before: PageState | None, after: Checkpoint, *, navigates: bool) -> dict[str, Any]:
    effects = after.effects
    failed = [e.subject.replace(" → ", " ") for e in _of_kind(effects, "request") if has_failed(e)]
    facts: dict[str, Any] = {
        "dialogs": [{"type": e.subject, **e.fields} for e in _of_kind(effects, "dialog")],
        "download": ", ".join(sorted(e.subject for e in _of_kind(effects, "download"))),
        "failed_requests": failed[:_MOST_EVENTS],
        "page_errors": [e.subject for e in _of_kind(effects, "error")][:_MOST_EVENTS],
    }
    if before and after.page:
        has_moved = before.url != after.page.url
        is_quiet = not (any(facts.values()) or after.messages or navigates)
        facts["url"] = after.page.url if has_moved or navigates else None
        for request in filter(has_failed, _of_kind(effects, "request")):
            address, _, status = request.subject.partition(" ")[2].rpartition(" → ")
            if (
                status.isdecimal()
                and after.page.url.partition("://")[2].partition("/")[2] == address[1:]
            ):
                facts |= {"url": after.page.url, "status": int(status)}
        facts["appeared"] = _appeared(before, after, has_moved)
        facts["unchanged"] = is_quiet and before == after.page
    return facts


def _appeared(before: PageState, after: Checkpoint, has_moved: bool) -> list[str]:
    assert after.page
    old = Counter((element.role, element.name) for element in before.elements)
    new = list(after.messages)
    for element in after.page.elements:
        old[element.role, element.name] -= 1
        new += [element] * (old[element.role, element.name] < 0)
    lines, names = {element.line for element in before.elements}, {e.name for e in new}
    complaints = [
        f"{element.name}: {complaint}"
        for element in after.page.elements
        if isinstance(complaint := element.attributes.get("invalid"), str)
        and element.line not in lines
        and complaint not in names
    ]
    alerts = [element.name for element in new if element.role in ("alert", "status")]
    rest = [e.name for e in new if not (e.is_control and (has_moved or e.role in _ROWS))]
    return first_lines(dict.fromkeys(filter(None, [*alerts, *complaints, *rest])), _MOST_APPEARED)


def _ending(page: PageState | None, effects: Sequence[Effect]) -> dict[str, Any]:
    return {
        "requests": [effect.line for effect in _of_kind(effects, "request")],
        "page_errors": [effect.subject for effect in _of_kind(effects, "error")],
        "downloads": [effect.subject for effect in _of_kind(effects, "download")],
        "page": page and page_text(page),
    }


def _of_kind(effects: Sequence[Effect], kind: str) -> list[Effect]:
    return [effect for effect in effects if effect.kind == kind]
