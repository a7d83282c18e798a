"""What actions send over WebSockets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.checks.check import Check, Difference, Tap, Terms, Watcher
from pytest_taskv3.checks.socket_frames import SocketMessages
from pytest_taskv3.checks.socket_framings import COUNTER
from pytest_taskv3.page.state import Effect


class Sockets(Check):
    kind = "socket"
    name = "sockets"
    change_kind = "request"
    section = "Socket messages"
    outcome_field = "socket_messages"

    def watch(self, tap: Tap) -> Watcher:
        messages = SocketMessages(tap)
        tap.hear("socket", messages.on_frame)
        tap.hear("packets", messages.on_packets)
        return messages

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """A recorded reply is required. A new one may be an acknowledgement, and is no change."""
        yield from super().compare(_counted(recorded), _counted(live), terms)
        replies = [message for message in recorded if message.sent != "counted"]
        alike = [
            replace(new, sent="in reply")
            for new in live
            if new.sent != "counted" and any(new.fields.keys() == r.fields.keys() for r in replies)
        ]
        yield from ((old, new) for old, new in super().compare(replies, alike, terms) if old)

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        return super().snapshot_lines(_counted(effects))

    def for_outcome(self, effects: Sequence[Effect]) -> list[Any]:
        return [dict(effect.fields) for effect in _counted(effects)]

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        return COUNTER in (recorded, live)


def _counted(messages: Sequence[Effect]) -> list[Effect]:
    return [message for message in messages if message.sent == "counted"]
