"""What a cassette keeps of a result so that the guards decide on replay as they did."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.tools import Effects, Read, ToolResult


class ReadNumbers:
    """Guards only ask whether two reads are equal, so a digest is kept as "the same as read 2"."""

    def __init__(self) -> None:
        self._count = 0
        self._first: dict[tuple[str, str], int] = {}

    def noted(self, read: Read) -> dict[str, int]:
        self._count += 1
        notes = {} if read.invalid_fields in (0, None) else {"invalid": read.invalid_fields or 0}
        for name, digest in (("same", read.digest), ("alike", read.content_digest)):
            first = self._first.setdefault((name, digest), self._count)
            if first != self._count and first != notes.get("same"):
                notes[name] = first
        return notes

    def recalled(self, notes: dict[str, Any], live: Read | None, counts_fields: bool) -> Read:
        self._count += 1
        same = notes.get("same", self._count)
        alike = notes.get("alike", same)
        if live:
            # Recording may go on from here, and must then know a page that it has seen.
            self._first.setdefault(("same", live.digest), same)
            self._first.setdefault(("alike", live.content_digest), alike)
        return Read(str(same), str(alike), notes.get("invalid", 0) if counts_fields else None)

    def numbered(self, read: Read) -> Read:
        """A read that has been noted, in the terms in which replay gives it."""
        same, alike = self._first["same", read.digest], self._first["alike", read.content_digest]
        return replace(read, digest=str(same), content_digest=str(alike))


def notes_on(result: ToolResult) -> dict[str, Any]:
    effects = asdict(result.effects)
    is_usual = effects.pop("touched_page") == (result.status != "refused")
    notes = {name: value for name, value in effects.items() if value}
    if result.status == "refused":
        notes["refused"] = True
    return notes if is_usual or not result.effects.touched_page else notes | {"touched_page": True}


def recorded_effects(event: Event, *, touched_page: bool) -> Effects:
    known = asdict(Effects()).keys()
    noted = {name: value for name, value in event.bookkeeping.items() if name in known}
    return Effects(**{"touched_page": touched_page, **noted})


def recorded_result(event: Event, facts: dict[str, Any], text: str) -> ToolResult:
    is_refused = "refused" in event.bookkeeping
    return ToolResult(
        text,
        "refused" if is_refused else "error" if event.kind == "error" else "ok",
        facts.get("error"),
        facts,
        facts.get("target"),
    )
