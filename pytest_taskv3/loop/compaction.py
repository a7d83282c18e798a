"""Keeps old reads out of what is sent, changing the messages as seldom as it can.

Providers cache a request's prefix, so reads that issue no handles are dropped in rare, large
epochs, not one a turn. A read that issues handles goes as soon as there is a newer one, and is
marked as provisional until then.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace

from pytest_taskv3.loop.calls import Call, canonical
from pytest_taskv3.loop.conversation import Message
from pytest_taskv3.loop.tools import ToolResult

_EPOCH_ABOVE = 40_000
_EPOCH_DOWN_TO = 20_000
_FLOOR = 2
_MARKER_SAVES_TIMES = 4
_NAME_LENGTH = 120

ELIDED = "[Removed to save space: "
UNCHANGED = "[Unchanged: "
_CURRENT = "[This is the current result. It replaces the earlier one of the same read.]\n"


@dataclass(frozen=True)
class _Place:
    """The message that answers a read."""

    index: int
    name: str
    delta: str


@dataclass(eq=False)
class _Stored:
    """A read that is shown in full."""

    place: _Place
    probe: tuple[str, str]
    document: str | None
    text: str
    markers: list[_Place] = field(default_factory=list)


def answer_message(text: str, delta: str) -> Message:
    return Message("tool", f"{text}\n{delta}" if delta else text)


class Compactor:
    """Owns the answers to reads in `messages`, and rewrites them in place."""

    def __init__(self, messages: list[Message]) -> None:
        self.counts: Counter[str] = Counter()
        self._messages = messages
        self._seen_below = 0
        self._with_handles: dict[str, list[_Place]] = {}
        self._stored: list[_Stored] = []

    def mark_seen(self) -> None:
        self._seen_below = len(self._messages)

    def add(self, call: Call, result: ToolResult, document: str | None) -> None:
        declared = call.tool.parameters.get("properties", {}) if call.tool else {}
        args = canonical({name: value for name, value in call.args.items() if name in declared})
        place = _Place(len(self._messages), _name(call.name, args), result.delta)
        if call.traits.issues_handles:
            self._with_handles.setdefault(call.name, []).append(place)
            shown = result.text
        else:
            shown = self._store(_Stored(place, (call.name, args), document, result.text))
        message = answer_message(shown, result.delta)
        self._messages.append(replace(message, provisional=call.traits.issues_handles))

    def compact(self) -> None:
        for places in self._with_handles.values():
            while len(places) > 1 and self._is_seen(places[0]):
                self._elide(places.pop(0))
        seen = self._seen()
        if _size(seen) > _EPOCH_ABOVE and len(seen) > len(self._floor()):
            self._epoch()

    def _store(self, read: _Stored) -> str:
        alike = [old for old in self._stored if old.probe == read.probe]
        last = next((old for old in reversed(alike) if old.document == read.document), None)
        if last is not None and last is alike[-1] and last.text == read.text:
            marker = f"{UNCHANGED}the same as the last full result of {read.place.name} above.]"
            if len(read.text) >= _MARKER_SAVES_TIMES * len(marker):
                last.markers.append(read.place)
                self.counts["markers"] += 1
                return marker
        self._stored.append(read)
        return _CURRENT + read.text if last and last.text != read.text else read.text

    def _epoch(self) -> None:
        self.counts["epochs"] += 1
        for read in self._seen():
            if read.markers:
                self._move_to_newest_marker(read)
        self._stored.sort(key=lambda read: read.place.index)
        seen, current, floor = self._seen(), self._current(), self._floor()
        size = _size(seen)
        for read in sorted(seen, key=lambda read: read in current):
            if size > _EPOCH_DOWN_TO and read not in floor:
                self._elide(read.place)
                self._stored.remove(read)
                size -= len(read.text)

    def _move_to_newest_marker(self, read: _Stored) -> None:
        *older, newest = read.markers
        for place in (read.place, *older):
            self._elide(place)
        read.place, read.markers = newest, []
        self._messages[newest.index] = answer_message(read.text, newest.delta)

    def _elide(self, place: _Place) -> None:
        self.counts["elisions"] += 1
        text = f"{ELIDED}the result of {place.name}. Use a later one, or read again.]"
        self._messages[place.index] = answer_message(text, place.delta)

    def _is_seen(self, place: _Place) -> bool:
        return place.index < self._seen_below

    def _seen(self) -> list[_Stored]:
        return [read for read in self._stored if read.place.index < self._seen_below]

    def _current(self) -> set[_Stored]:
        return set({(read.probe, read.document): read for read in self._stored}.values())

    def _floor(self) -> list[_Stored]:
        current = self._current()
        return [read for read in self._seen() if read in current][-_FLOOR:]


def _size(reads: list[_Stored]) -> int:
    return sum(len(read.text) for read in reads)


def _name(tool: str, args: str) -> str:
    cut = args if len(args) <= _NAME_LENGTH else args[:_NAME_LENGTH] + "…"
    return f"{tool}({'' if args == '{}' else cut})"
