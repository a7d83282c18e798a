"""How a checkpoint, or a whole cassette, differs from its recording."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import urlsplit

from pytest_taskv3.cassette.model import Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.page.changes import Equality, Exact, PageChange
from pytest_taskv3.page.diff import PageDiff, diff, same_data
from pytest_taskv3.page.element import Element, quote
from pytest_taskv3.page.match import position_of
from pytest_taskv3.page.state import Checkpoint, Locator, PageState
from pytest_taskv3.replay.effects import (
    EffectRow,
    Stored,
    diff_effects,
    diff_findings,
    merged_effects,
)
from pytest_taskv3.replay.policy import distinct

_NO_PAGE = PageState()


@dataclass(frozen=True)
class CheckpointDiff:
    old: Checkpoint
    header: PageDiff
    page: PageDiff
    messages: PageDiff
    effects: list[EffectRow]
    findings: list[EffectRow]
    equality: Equality

    @cached_property
    def changes(self) -> list[PageChange]:
        pages = (
            change for part in (self.header, self.page, self.messages) for change in part.changes
        )
        others = (row.change for row in [*self.effects, *self.findings] if row.change)
        return [*pages, *others]

    def merged(
        self, takes: Callable[[PageChange], bool], stored: Stored = lambda value, field: value
    ) -> Checkpoint:
        """The recorded checkpoint with some of the changes made, and all else as it was."""
        if not self.changes:
            return self.old

        def element(live: Element) -> Element:
            return stored_element(live, stored)

        header = {line.role: line.name for line in self.header.merged(takes, element)}
        page = PageState(header["url"], header["title"], self.page.merged(takes, element))
        return Checkpoint(
            page if self.old.page else None,
            self.messages.merged(takes, element),
            merged_effects(self.effects, takes, stored, self.equality),
            merged_effects(self.findings, takes, stored, self.equality),
        )


def stored_element(element: Element, stored: Stored) -> Element:
    field = element.role if element.role in ("url", "title") else ""
    attributes = {
        key: [stored(item, key) for item in value]
        if isinstance(value, list)
        else stored(value, key)
        for key, value in element.attributes.items()
    }
    return Element(element.role, stored(element.name, field), attributes)


def diff_checkpoints(
    old: Checkpoint, new: Checkpoint, equality: Equality, earlier: PageState | None
) -> CheckpointDiff:
    """`earlier` is the page before the action that led to `new`."""
    then, now = (old.page, new.page) if old.page and new.page else (_NO_PAGE, _NO_PAGE)
    where = _path(now.url)
    sent = any(effect.kind in ("request", "socket") for effect in new.effects)
    is_answer = earlier is not None and (sent or earlier.url == now.url)

    def is_message(element: Element) -> bool:
        return is_answer and element.name not in shown_before

    shown_before = {element.name for element in earlier.elements} if earlier else set()
    return CheckpointDiff(
        old,
        diff(_header(then), _header(now), equality, where),
        diff(then.elements, now.elements, equality, where, is_message),
        diff(old.messages, new.messages, equality, where, lambda element: True),
        diff_effects(old.effects, new.effects, equality, where),
        diff_findings(old.findings, new.findings, equality, where),
        equality,
    )


def _header(page: PageState) -> list[Element]:
    return [Element("url", page.url), Element("title", page.title)]


def _path(url: str) -> str:
    _, scheme, rest = url.partition("://")
    return (urlsplit(f"//host/{(rest if scheme else url).partition('/')[2]}").path) if url else ""


def fact_change(old: Event, new: Event) -> PageChange | None:
    """For the result of a user's own tool, which no page shows."""
    if same_data(old.facts, new.facts, Exact()):
        return None
    return PageChange("text", *(f"{event.name}: {quote(event.facts)}" for event in (old, new)))


def same_course(old: Cassette, new: Cassette) -> bool:
    """Whether the two make the same calls with the same kinds of result, so that they line up."""

    def course(cassette: Cassette) -> list[object]:
        return [
            ([(e.label, bool(e.checkpoint)) for e in turn.saw], [call.name for call in turn.calls])
            for turn in cassette.turns
        ]

    return old.format == new.format and course(old) == course(new)


def _pairs(old: Cassette, new: Cassette) -> Iterator[tuple[Event, Event, CheckpointDiff | None]]:
    earlier = None
    for then, now in zip(old.events, new.events, strict=False):
        if then.label != now.label:
            return
        found = None
        if then.checkpoint and now.checkpoint:
            found = diff_checkpoints(then.checkpoint, now.checkpoint, Exact(), earlier)
            earlier = now.checkpoint.page or earlier
        yield then, now, found


def changes_between(old: Cassette, new: Cassette) -> list[PageChange]:
    """Each change once, as far as two format 2 cassettes take the same course."""
    changes = []
    for then, now, found in _pairs(old, new):
        changes += found.changes if found else []
        if "own_tool" in now.bookkeeping and (change := fact_change(then, now)):
            changes.append(change)
    return distinct(changes)


def with_changes(old: Cassette, new: Cassette, ids: Container[str]) -> Cassette:
    """`old` with those changes made that have one of these ids. The two take the same course."""

    def takes(change: PageChange) -> bool:
        return change.id in ids

    pairs = _pairs(old, new)
    turns: list[Turn] = []
    for then_turn in old.turns:
        events, results = [], 0
        for _ in then_turn.saw:
            then, now, found = next(pairs)
            change = fact_change(then, now) if "own_tool" in now.bookkeeping else None
            event = replace(then, facts=now.facts) if change and takes(change) else then
            if found:
                event = replace(event, checkpoint=found.merged(takes))
                if turns and event.checkpoint and event.checkpoint.page:
                    event = _follow_renames(
                        turns[-1], results, event, now, new.turns[len(turns) - 1]
                    )
            results += event.is_result
            events.append(event)
        turns.append(replace(then_turn, saw=events, locators=dict(then_turn.locators)))
    return with_fresh_reads(old, replace(old, turns=turns, noise=new.noise))


def _follow_renames(turn: Turn, call: int, event: Event, now: Event, now_turn: Turn) -> Event:
    """A target takes its new name once the page that it stands on has it."""
    assert event.checkpoint and event.checkpoint.page
    elements = event.checkpoint.page.elements
    for (position, argument), locator in now_turn.locators.items():
        was = turn.locators.get((position, argument))
        is_renamed = position == call and was and was.label != locator.label
        if is_renamed and position_of(locator, elements) is not None:
            set_locator(turn, position, argument, locator)
            turn.healed = now_turn.healed
    target = now.facts.get("target")
    if any(element.label == target for element in elements):
        return replace(event, facts={**event.facts, "target": target})
    return event


def set_locator(turn: Turn, position: int, argument: str, locator: Locator) -> None:
    assert isinstance(turn.answer, Reply)
    calls = turn.calls
    calls[position] = replace(
        calls[position], args={**calls[position].args, argument: locator.label}
    )
    turn.answer = replace(turn.answer, calls=calls)
    turn.locators[position, argument] = locator


def with_fresh_reads(old: Cassette, new: Cassette) -> Cassette:
    """Makes each read in `new` show what changed on the checkpoint that follows it."""
    then = now = None
    turns = []
    for old_turn, turn in reversed(list(zip(old.turns, new.turns, strict=True))):
        events = []
        for was, event in reversed(list(zip(old_turn.saw, turn.saw, strict=True))):
            if was.read and then and now and then != now:
                event = replace(event, read=_carried(was.read, then, now))
            if was.checkpoint and event.checkpoint:
                then, now = was.checkpoint.page, event.checkpoint.page
            events.append(event)
        turns.append(replace(turn, saw=events[::-1]))
    return replace(new, turns=turns[::-1])


def _carried(read: PageState, then: PageState, now: PageState) -> PageState:
    in_read = diff(then.elements, read.elements, Exact()).counterparts
    position = {id(element): at for at, element in enumerate(then.elements)}
    slots: list[list[Element]] = [[], *([element] for element in read.elements)]
    slot: int | None = 0
    for row in diff(then.elements, now.elements, Exact()).rows:
        if row.old:
            at = in_read.get(position[id(row.old)])
            slot = at + 1 if at is not None and read.elements[at] == row.old else None
            if slot and row.change:
                slots[slot] = []
        if slot is not None and row.change and row.new:
            slots[slot].append(row.new)
    return replace(read, elements=tuple(element for slot in slots for element in slot))


def same_behaviour(old: Cassette, new: Cassette) -> bool:
    """Reads, token counts, probes and failed requests are not behaviour."""

    def decisions(cassette: Cassette) -> list[object]:
        answers = [
            [turn.by, turn.answer.text, [[c.name, dict(c.args), c.malformed] for c in turn.calls]]
            for turn in cassette.turns
            if isinstance(turn.answer, Reply)
        ]
        events = [[event.label, event.facts] for event in cassette.events]
        settings = [cassette.format, cassette.observation_format, cassette.takes_images]
        return [answers, events, cassette.firings, cassette.checks, settings, bool(cassette.clock)]

    return same_data(decisions(old), decisions(new), Exact()) and not changes_between(old, new)
