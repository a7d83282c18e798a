"""What a cassette keeps of a result so that the guards decide on replay as they did."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.cassette.model import Notes
from pytest_taskv3.loop.tools import Read, ToolResult


class ReadNumbers:
    """Guards only ask whether two reads are equal, so a digest is kept as "the same as read 2"."""

    def __init__(self) -> None:
        self._count = 0
        self._first_with_digest: dict[str, int] = {}
        self._first_with_content: dict[str, int] = {}

    def note(self, read: Read, notes: Notes) -> tuple[Read, Notes]:
        """Gives a live read as a replay will give it, and the notes from which it will."""
        self._count += 1
        same = self._first_with_digest.setdefault(read.digest, self._count)
        alike = self._first_with_content.setdefault(read.content_digest, self._count)
        notes = replace(
            notes,
            same_as_read=None if same == self._count else same,
            same_text_as_read=None if alike in (same, self._count) else alike,
            invalid_fields=read.invalid_fields or 0,
        )
        return replace(read, digest=str(same), content_digest=str(alike)), notes

    def recall(self, notes: Notes, live: Read | None, *, counts_fields: bool) -> Read:
        self._count += 1
        same = notes.same_as_read or self._count
        alike = notes.same_text_as_read or same
        if live:
            # Recording may go on from here, and must then know a page that it has seen.
            self._first_with_digest.setdefault(live.digest, same)
            self._first_with_content.setdefault(live.content_digest, alike)
        return Read(str(same), str(alike), notes.invalid_fields if counts_fields else None)


def notes_on(result: ToolResult, *, is_own_tool: bool) -> Notes:
    """A replay knows by itself that a call which ran has touched the page."""
    was_refused = result.status == "refused"
    effects = replace(result.effects, touched_page=result.effects.touched_page and was_refused)
    return Notes(is_own_tool, was_refused, effects)
