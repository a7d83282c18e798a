"""Which of a replay's changes only follow from another, and so need no decision of their own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.checks.requests import address_of, has_failed
from pytest_taskv3.page.changes import PageChange, without_numbers
from pytest_taskv3.page.diff import likeness
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Effect, PageState
from pytest_taskv3.replay.amending import Amendment, Edit
from pytest_taskv3.replay.policy import distinct

_OF_STYLES = frozenset(
    ["added", "moved", "renamed", "removed", "state", "style", "layout", "focus", "place"]
)
"""The kinds of change that a style sheet can cause, by what it hides or shows."""
_AFTERMATH = frozenset(["focus", "place", "weight", "storage", "clipboard"])
_UPSETTING = frozenset(["removed", "message", "request", "error"])
"""After one of these, the action took another course, which leaves the user elsewhere."""
_ALIKE = 0.5
_LOST_BY_A_FAILURE = 3
_LOST_BY_A_PAGE = 8
"""With fewer lines lost, each of them says more about what happened than a count would."""


def traced(
    recorded: Cassette, amendments: Mapping[int, Amendment], ignored: Iterable[str] = ()
) -> list[PageChange]:
    """Each change once, marked with how it stands to the others.

    The first page that failed, is another page or has lost its layout has one change marked as
    the cause, which accounts for what is first met there or later. Changes whose ids are
    `ignored` are left out.
    """
    left_out = set(ignored)
    changes: list[PageChange] = []
    cause = None
    for at, amendment in sorted(amendments.items()):
        edits = [edit for edit in amendment.edits if edit.change.id not in left_out]
        known = {change.id: change for change in changes}
        new = [edit for edit in edits if edit.change.id not in known]
        found = _cause_among(new, recorded.steps[at].page)
        # A page that has only lost its layout can still go on to fail.
        if found and (not cause or cause.standing == "other layout" != found.standing):
            changes.append(cause := known.setdefault(found.id, found))
        is_upset = any(e.change.kind in _UPSETTING or e.change.is_of_address for e in new)
        for change in with_incidentals_marked(edits):
            if earlier := known.get(change.id):
                changes.append(replace(change, standing=earlier.standing, note=earlier.note))
            elif cause and (cause.standing != "other layout" or change.kind in _OF_STYLES):
                changes.append(replace(change, standing="follower"))
            elif is_upset and change.kind in _AFTERMATH:
                changes.append(replace(change, standing="aftermath"))
            else:
                changes.append(change)
        changes = distinct(changes)
    return changes


def with_incidentals_marked(edits: Sequence[Edit]) -> list[PageChange]:
    """The changes of one checkpoint. If all are incidental none is marked, as the test is red."""
    changes = [*{id(edit.change): edit.change for edit in edits}.values()]
    incidental = {id(change) for change in (*filter(_is_of_label, changes), *_expired(edits))}
    if len(incidental) == len(changes):
        return changes
    return [replace(c, standing="incidental") if id(c) in incidental else c for c in changes]


def with_unexplained_fields(edits: Sequence[Edit], earlier: Sequence[PageChange]) -> Sequence[Edit]:
    """A field that is newly sent empty may wipe a value, unless the page has gained a control."""
    added = [c.new for c in (*earlier, *(edit.change for edit in edits)) if c.kind == "added"]
    if not added or any(isinstance(new, Element) and new.is_control for new in added):
        return edits
    return [
        replace(edit, change=replace(edit.change, kind="request"))
        if edit.change.kind == "added" and isinstance(edit.change.new, Effect)
        else edit
        for edit in edits
    ]


def _expired(edits: Sequence[Edit]) -> Iterator[PageChange]:
    """A recorded line that ran out while replay waited is met as gone, and as a new toast."""
    gone = {e.change.before: e.change for e in edits if e.part == "page" and not e.change.new}
    for edit in edits:
        if edit.part == "messages" and not edit.change.old and edit.change.after in gone:
            yield from (gone[edit.change.after], edit.change)


def _is_of_label(change: PageChange) -> bool:
    """Whether only `within` differs, which is our own way of telling twins apart."""
    old, new = change.old, change.new
    if not (isinstance(old, Element) and isinstance(new, Element)) or old.within == new.within:
        return False
    return without_numbers(old.without("within").line) == without_numbers(
        new.without("within").line
    )


def _cause_among(edits: Sequence[Edit], recorded: PageState | None) -> PageChange | None:
    """The change that says best why this is not the recorded page, with a note that says so."""
    changes = [edit.change for edit in edits]
    header = {("url", "title")[edit.at]: edit.change for edit in edits if edit.part == "header"}
    lost = [e.change for e in edits if e.part == "page" and e.removes and _is_lost(e.change)]
    lines = len(recorded.elements) if recorded else 0
    title = header.get("title")
    titled = f" It has the {title.after}." if title else ""

    def failure(change: PageChange) -> PageChange:
        note = f"The page failed.{titled} {change.note}"
        return replace(change, standing="failure", note=note.strip())

    def other_page(change: PageChange) -> PageChange:
        note = f"This is another page, which lacks {len(lost)} of the {lines} recorded lines."
        return replace(change, standing="other page", note=note + titled)

    failures = [change for change in changes if _is_failure(change)]
    # A page's own failure comes before that of anything which the error page then asks for.
    if own := [change for change in failures if _path_asked_in(change) == change.where]:
        return failure(own[0])
    resized = [change for change in changes if change.kind == "layout" and change.old]
    is_restyled = resized and any(e.part == "page" and e.change.kind in _OF_STYLES for e in edits)
    if failures and (len(lost) >= _LOST_BY_A_FAILURE or is_restyled):
        return failure(failures[0])
    is_mostly_gone, is_much_gone = 2 * len(lost) > lines, len(lost) >= _LOST_BY_A_PAGE
    if "url" in header and (is_mostly_gone or (title and is_much_gone)):
        return other_page(header["url"])
    if is_mostly_gone and is_much_gone:
        errors = [change for change in changes if change.kind == "error" and change.new]
        sent = [change for change in changes if change.kind == "request"]
        signs = [*sent, *header.values(), *resized, *lost]
        return failure(errors[0]) if errors else other_page(signs[0])
    if is_restyled:
        note = f"The page has another layout. {resized[0].note}"
        return replace(resized[0], standing="other layout", note=note.strip())
    return None


def _is_lost(change: PageChange) -> bool:
    """Whether a recorded line is gone, or has given way to one that is nothing like it."""
    old, new = change.old, change.new
    if not (isinstance(old, Element) and isinstance(new, Element)):
        return True
    return old.name not in new.name and likeness(old.name, new.name) < _ALIKE


def _is_failure(change: PageChange) -> bool:
    """Whether a request fails that did not, or fails in another way."""
    old, new = change.old, change.new
    if not (isinstance(new, Effect) and new.kind == "request" and has_failed(new)):
        return False
    return not (isinstance(old, Effect) and old.subject == new.subject)


def _path_asked_in(change: PageChange) -> str:
    assert isinstance(change.new, Effect)
    return address_of(change.new).partition(" ")[2].partition("?")[0]
