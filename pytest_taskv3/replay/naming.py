"""Live values as a cassette stores them, with names in place of their noise."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.checks.check import ABSENT
from pytest_taskv3.checks.sense import Witness
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.diff import field_of, inner_field
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.amending import Edit
from pytest_taskv3.replay.ports import Reading


def map_element(element: Element, change: Callable[[Any, str], Any]) -> Element:
    """A copy with `change(value, field)` for its name and for each value of its state."""
    attributes = {
        key: [change(item, key) for item in value]
        if isinstance(value, list)
        else change(value, key)
        for key, value in element.attributes.items()
    }
    return Element(element.role, change(element.name, field_of(element)), attributes)


def named_page(page: PageState, noise: Noise) -> PageState:
    noise = noise.on(page.path)
    noise.meet(page.url, "url")
    for element in page.elements:
        map_element(element, noise.meet)
    elements = tuple(map_element(element, noise.name) for element in page.elements)
    return PageState(noise.name(page.url, "url"), noise.name(page.title, "title"), elements)


def named_checkpoint(reading: Reading, findings: Sequence[Effect], noise: Noise) -> Checkpoint:
    page, noise = named_page(reading.page, noise), noise.on(reading.page.path)
    messages = tuple(map_element(message, noise.name) for message in reading.messages)
    effects = tuple(_named_effect(None, effect, noise) for effect in reading.effects)
    found = (_named_effect(None, f, noise) for f in findings if not isinstance(f, Witness))
    return Checkpoint(page, messages, effects, tuple(found))


def named_edits(edits: Sequence[Edit], noise: Noise) -> list[Edit]:
    """The same edits, with their new values ready to be stored. Nothing is compared again."""
    changes = {id(edit.change): edit.change for edit in edits}
    for change in changes.values():
        _keep_names(change, noise)
    named = {key: _named_change(change, noise.on(change.where)) for key, change in changes.items()}
    return [replace(edit, change=named[id(edit.change)]) for edit in edits]


def _keep_names(change: PageChange, noise: Noise) -> None:
    """Later steps use the names in a line that has changed, so its ids must not get new ones."""
    old, new = change.old, change.new
    if isinstance(old, Element) and isinstance(new, Element):
        noise.inherit(old.name, new.name, field_of(old))
        for key, value in old.attributes.items():
            noise.inherit(value, new.attributes.get(key), key)
    elif isinstance(old, Effect) and isinstance(new, Effect):
        noise.inherit(old.subject, new.subject, old.kind)


def _named_change(change: PageChange, noise: Noise) -> PageChange:
    old, new = change.old, change.new
    if change.kind == "moved":
        return replace(change, new=old)
    if isinstance(new, Element):
        return replace(change, new=map_element(new, noise.name))
    if new is None or change.kind == "style":
        return change
    named = _named_effect(old if isinstance(old, Effect) else None, new, noise)
    return replace(change, new=named, note=noise.scrub(change.note))


def _named_effect(old: Effect | None, new: Effect, noise: Noise) -> Effect:
    """What `new` has in common with `old` is spelled as it was recorded, and so has its names."""
    noise = noise.about(new)

    def named(then: Any, now: Any, field: str) -> Any:
        if isinstance(then, dict) and isinstance(now, dict):
            return {
                key if key in then else noise.name(key, "key"): named(
                    then.get(key, ABSENT), item, inner_field(field, key)
                )
                for key, item in now.items()
            }
        if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
            return [named(*pair, inner_field(field, "*")) for pair in zip(then, now, strict=True)]
        return now if now == then else noise.name(now, field)

    if old is None:
        subject, fields = noise.name(new.subject, new.kind), noise.name(dict(new.fields), new.kind)
    else:
        subject = named(old.subject, new.subject, new.kind)
        fields = named(dict(old.fields), dict(new.fields), f"{new.kind}:")
    return Effect(new.kind, subject, fields, new.sent)
