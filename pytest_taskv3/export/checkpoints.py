"""What an exported test takes from a cassette's checkpoints."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from pytest_taskv3.cassette.model import Cassette, Step
from pytest_taskv3.noise.memory import Memory
from pytest_taskv3.noise.spans import NAME, digest
from pytest_taskv3.replay.naming import map_element

_ROWS = ("option", "menuitem")


def with_sources(cassette: Cassette) -> Cassette:
    """A date that the model copied is `<<date1>>` in its call, and `<<date>>` on the page.

    This gives it the number on the page too, so that the test can read it there.
    """
    notes = Memory.of(cassette.noise).names.items()
    names = {tuple(note.split()[:2]): name for name, note in notes}

    def number(text: object, field: str) -> object:
        if not isinstance(text, str) or "<<" not in text:
            return text
        positions = count()

        def change(found: re.Match[str]) -> str:
            name = None if found[1] else names.get((digest(text), str(next(positions))))
            return f"<<{name}>>" if name else found[0]

        return NAME.sub(change, text)

    def numbered(step: Step) -> Step:
        if not (step.checkpoint and step.page):
            return step
        # A target is looked up by its label, which must stay as the call has it.
        elements = tuple(e if e.is_control else map_element(e, number) for e in step.page.elements)
        checkpoint = replace(step.checkpoint, page=replace(step.page, elements=elements))
        return replace(step, checkpoint=checkpoint)

    return cassette.with_steps(map(numbered, cassette.steps))


def opens_rows(step: Step, later: Sequence[Step]) -> bool:
    """Whether the page answered a call with suggestions."""
    before, after = step.page, next((other.page for other in later if other.page), None)
    if not (before and after):
        return False
    rows = [{e.label for e in page.elements if e.role in _ROWS} for page in (before, after)]
    return bool(rows[1] - rows[0])
