"""How a checkpoint, or a whole cassette, differs from its recording."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.checks import ALL_CHECKS, CHECKS
from pytest_taskv3.checks.check import Terms
from pytest_taskv3.checks.style import change_of
from pytest_taskv3.page.changes import ChangeKind, PageChange, Renumbered
from pytest_taskv3.page.diff import IsMessage, IsOutcome, PageDiff, diff, same_data
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.page.style_diff import StyleDiff, look_alike
from pytest_taskv3.replay.amending import Edit, Part, result_change, style_edit_of
from pytest_taskv3.replay.causes import with_incidentals_marked
from pytest_taskv3.replay.policy import distinct

Earlier = tuple[PageState, PageState]
"""The page before an action, as it was recorded and as it is now."""

_NO_PAGE = PageState()
_RESULTS = ("link", "clickable")


@dataclass(frozen=True)
class CheckpointDiff:
    old: Checkpoint
    page: PageDiff
    edits: Sequence[Edit]
    """What turns the recorded checkpoint into the new one."""

    @cached_property
    def changes(self) -> list[PageChange]:
        """A line that moved has two edits, and one change."""
        return [*{id(edit.change): edit.change for edit in self.edits}.values()]


def diff_checkpoints(
    old: Checkpoint, new: Checkpoint, terms: Terms, earlier: Earlier | None
) -> CheckpointDiff:
    then, now = (old.page, new.page) if old.page and new.page else (_NO_PAGE, _NO_PAGE)
    equality, where = terms.equality.on(then.path), now.path
    terms = replace(terms, equality=equality)
    header = diff(then.header, now.header, equality, where)
    meanings = _answers(new, earlier), _outcomes(new, earlier)
    page = diff(then.elements, now.elements, equality, where, *meanings)
    messages = diff(old.messages, new.messages, equality, where, _is_text)
    edits = [
        *_line_edits("header", header),
        *_line_edits("page", page),
        *_line_edits("messages", messages),
        *effect_edits("effects", old.effects, new.effects, terms, where),
        *effect_edits("findings", old.findings, new.findings, terms, where),
    ]
    # Only two cassettes both have styles. Those of a live page are put to the proof first.
    if new.styles and not look_alike(old.styles, new.styles):
        restylings = StyleDiff(old.styles, new.styles).restylings
        edits += (style_edit_of(change_of(one, then)) for one in restylings)
    return CheckpointDiff(old, page, edits)


def _is_text(old: Element | None, new: Element | None) -> bool:
    """A toast that a click dismisses reads as a control, and its words are a message still."""
    return any(line and (not line.is_control or line.role == "clickable") for line in (old, new))


def _answers(reached: Checkpoint, earlier: Earlier | None) -> IsMessage:
    """A text answers an action if it was not there before, unless the action only followed a link.

    However alike the two texts are, the new one may be the failure that replaces a success.
    """
    has_written, has_stayed = _has_written(reached), _has_stayed(reached, earlier)

    def is_answer(line: Element | None, side: int) -> bool:
        if not (line and earlier and (has_written or has_stayed)) or line.is_control:
            return False
        if side not in names:
            names[side] = {element.name for element in earlier[side].elements}
        return line.name not in names[side]

    def is_message(old: Element | None, new: Element | None) -> bool:
        complaint, was = (line and line.attributes.get("invalid") for line in (new, old))
        is_alarm = bool(new and new.role == "alert") or bool(complaint and old and complaint != was)
        if old and new and old.name == new.name:
            return is_alarm
        return is_alarm or is_answer(old, 0) or is_answer(new, 1)

    names: dict[int, set[str]] = {}
    return is_message


def _outcomes(reached: Checkpoint, earlier: Earlier | None) -> IsOutcome:
    """A row that is not sorted or not deleted, or a result too many, is no redesign.

    A new menu link was on the page before the action already.
    """

    @cache
    def names_before(side: int) -> list[str]:
        return [line.name for line in earlier[side].elements] if earlier else []

    @cache
    def were_in_order() -> bool:
        shared = {*names_before(0)} & {*names_before(1)}
        then, now = ([name for name in names_before(side) if name in shared] for side in (0, 1))
        return then == now

    def is_outcome(kind: ChangeKind, line: Element) -> bool:
        if not _has_stayed(reached, earlier):
            return False
        if line.name in names_before(1):
            return were_in_order() if kind == "moved" else line.name in names_before(0)
        return kind == "added" and (_has_written(reached) or line.role in _RESULTS)

    return is_outcome


def _has_written(reached: Checkpoint) -> bool:
    return any(CHECKS[effect.kind].change_kind == "request" for effect in reached.effects)


def _has_stayed(reached: Checkpoint, earlier: Earlier | None) -> bool:
    return bool(earlier and reached.page and earlier[1].url == reached.page.url)


def _line_edits(part: Part, lines: PageDiff) -> Iterator[Edit]:
    at = 0
    for old, new, change in lines.rows:
        if change:
            yield Edit(part, at, change, removes=bool(old), adds=bool(new))
        at += bool(old)


def effect_edits(
    part: Part, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms, where: str
) -> Iterator[Edit]:
    positions = {id(effect): at for at, effect in enumerate(recorded)}
    for kind in dict.fromkeys(effect.kind for effect in (*recorded, *live)):
        check = CHECKS[kind]
        sides = ([effect for effect in side if effect.kind == kind] for side in (recorded, live))
        for old, new in (
            check.compare(next(sides), next(sides), terms) if check.is_on(terms) else ()
        ):
            note = new.note if new else ""
            change = PageChange(
                check.kind_of_change(old, new), old, new, where, check.describe, note=note
            )
            at = positions.get(id(old), len(recorded))
            yield Edit(part, at, change, removes=bool(old), adds=bool(new))


class CassetteDiffer:
    """Compares the checkpoints of two cassettes, which it is given pair by pair and in order."""

    def __init__(self) -> None:
        self._terms = Terms(Renumbered(), ALL_CHECKS)
        self._earlier: Earlier | None = None

    def of_checkpoints(self, old: Checkpoint | None, new: Checkpoint | None) -> list[PageChange]:
        if not (old and new):
            return []
        edits = diff_checkpoints(old, new, self._terms, self._earlier).edits
        self._earlier = (old.page, new.page) if old.page and new.page else self._earlier
        return with_incidentals_marked(edits)

    def of_results(self, old: Event, new: Event) -> list[PageChange]:
        """For a test's own tool, whose result no page shows."""
        is_same = same_data(old.facts, new.facts, self._terms.equality)
        return [] if is_same else [result_change(old, new.facts)]


def same_course(old: Cassette, new: Cassette) -> bool:
    """Whether the two make the same calls with the same kinds of result, so that they line up."""

    def course(cassette: Cassette) -> list[object]:
        return [
            (
                [(s.result.label, bool(s.checkpoint)) for s in turn.steps],
                [c.name for c in turn.calls],
            )
            for turn in (cassette.start, *cassette.turns)
        ]

    return course(old) == course(new)


def changes_between(old: Cassette, new: Cassette) -> list[PageChange]:
    """Each change once, as far as the two cassettes take the same course."""
    differ, changes = CassetteDiffer(), []
    for then, now in zip(old.steps, new.steps, strict=False):
        if then.result.label != now.result.label:
            break
        changes += differ.of_checkpoints(then.checkpoint, now.checkpoint)
        if now.notes.is_own_tool:
            changes += differ.of_results(then.result, now.result)
    return distinct(changes)


def same_behaviour(old: Cassette, new: Cassette) -> bool:
    """Reads, token counts, probes and failed requests are not behaviour."""

    def decisions(cassette: Cassette) -> list[object]:
        answers = [
            [turn.by, turn.say, [[c.name, dict(c.args), c.malformed] for c in turn.calls]]
            for turn in cassette.turns
            if not turn.failure
        ]
        results = [[step.result.label, step.result.facts] for step in cassette.steps]
        settings = [[*cassette.firings], sorted(cassette.checks), cassette.takes_images]
        return [answers, results, settings, bool(cassette.clock)]

    return same_data(decisions(old), decisions(new), Renumbered()) and not changes_between(old, new)
