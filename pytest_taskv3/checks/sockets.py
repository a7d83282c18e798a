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
        """How a message came to be sent decides only whether it is required, or news."""

        def take(old: Effect) -> bool:
            fitting = (at for at, new in enumerate(free) if self.is_same(old, new, terms.equality))
            at = next(fitting, None)
            return at is not None and bool(free.pop(at))

        free = sorted(live, key=lambda message: message.sent != "counted")
        missing = [old for old in recorded if old.sent != "by chance" and not take(old)]
        for old in recorded:
            if old.sent == "by chance" and _counted(free):
                take(old)
        keys = [old.fields.keys() for old in missing]
        rest = [new for new in free if new.sent == "counted" or new.fields.keys() in keys]
        for was, now in super().compare(missing, rest, terms):
            if was or (now and now.sent == "counted"):
                yield was, now and replace(now, sent=(was or now).sent)

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        return super().snapshot_lines(_counted(effects))

    def for_outcome(self, effects: Sequence[Effect]) -> list[Any]:
        return [dict(effect.fields) for effect in _counted(effects)]

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        return COUNTER in (recorded, live)


def _counted(messages: Sequence[Effect]) -> list[Effect]:
    return [message for message in messages if message.sent == "counted"]
