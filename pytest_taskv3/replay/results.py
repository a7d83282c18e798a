"""What happened around each call, told from the checkpoints and so the same at any pace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import END, Cassette, Event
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


def with_results(cassette: Cassette) -> Cassette:
    """For telling and exporting a cassette: its events get the facts that format 1 stored."""
    if not any(event.checkpoint for event in cassette.events):
        return cassette
    told = iter(told_events(cassette.events))
    turns = [replace(turn, saw=[next(told) for _ in turn.saw]) for turn in cassette.turns]
    return replace(cassette, turns=turns)


def told_events(events: Sequence[Event], *, with_pages: bool = True) -> list[Event]:
    following: list[Checkpoint | None] = []
    upcoming = None
    for event in reversed(events):
        following.append(upcoming)
        upcoming = event.checkpoint or upcoming
    told = []
    effects: list[Effect] = []
    before: PageState | None = None
    for event, after in zip(events, reversed(following), strict=True):
        facts: dict[str, Any] = {}
        if event.checkpoint:
            effects += event.checkpoint.effects
            before = event.checkpoint.page or before
        if event.kind == END:
            facts, effects = _ending(before if with_pages else None, effects), []
        elif "own_tool" in event.bookkeeping or event.kind not in ("ok", "error", "view"):
            pass
        elif (
            event.name in READS[:2]
            and with_pages
            and (page := event.read or (after and after.page))
        ):
            facts = {"page": page_text(page)}
        elif event.checkpoint and after and "refused" not in event.bookkeeping:
            facts = _around(before, after, navigates=event.name == "navigate")
        told.append(replace(event, facts=event.facts | {k: v for k, v in facts.items() if v}))
    return told


def page_text(page: PageState) -> str:
    title = [f"title={quote(page.title)}"] if page.title else []
    return "\n".join([f"url={page.url}", *title, *(element.line for element in page.elements)])


def _around(before: PageState | None, after: Checkpoint, *, navigates: bool) -> dict[str, Any]:
    effects = after.effects
    failed = [e.subject.replace(" → ", " ") for e in _of_kind(effects, "request") if _failed(e)]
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
        for request in filter(_failed, _of_kind(effects, "request")):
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


def _failed(request: Effect) -> bool:
    return request.subject.rpartition(" → ")[2].startswith(("4", "5", "failed"))
