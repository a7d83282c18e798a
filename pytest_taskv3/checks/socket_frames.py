"""Turns WebSocket frames into messages. The page script says which frames an action caused."""

from __future__ import annotations

import contextlib
import json
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.checks.check import Tap
from pytest_taskv3.checks.socket_framings import unframed, unframed_as_in_format_2
from pytest_taskv3.page.payloads import as_fields, parse_json
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.urls import is_polled_socket

_POINTER_KEY = re.compile(r"(client|page|screen|offset|layer|movement)_?[xy]|timeStamp", re.I)
"""Where the test's own pointer was, which moves with the machine's fonts."""
_MOST_ALIKE = {"in reply": 1, "by chance": 3}
_PACKET_LENGTH = re.compile(r"(\d+):")


@dataclass(frozen=True, eq=False)
class _Message:
    effect: Effect
    edit: str
    """Tells apart the keystrokes after which messages were sent."""
    shape: str


class SocketMessages:
    def __init__(self, tap: Tap) -> None:
        self._tap = tap
        self._messages: list[_Message] = []
        self._read: list[_Message] = []
        self._typed_and_sent: set[str] = set()

    def effects(self) -> list[Effect]:
        self._read = list(self._messages)
        return [message.effect for message in self._messages]

    def commit(self) -> None:
        self._messages = [message for message in self._messages if message not in self._read]

    def on_frame(self, frame: dict[str, Any]) -> None:
        url = re.sub(r"^ws", "http", frame["url"])
        if not self._tap.is_own(url) or self._tap.is_ignored(url):
            return
        if "text" in frame:
            self._on_text(frame["text"], frame)
            return
        content = bytes.fromhex(frame["hex"])
        text = content.decode("utf-8", "replace")
        if not isinstance(parse_json(text), str):
            self._on_text(text, frame)
            return
        for value in frame["typed"]:
            if value not in self._typed_and_sent and holds_value(content, value):
                self._typed_and_sent.add(value)
                self._add("binary message", {"holds": value}, frame)

    def on_packets(self, request: dict[str, Any]) -> None:
        if self._tap.has_whole_traffic and is_polled_socket(request["url"]):
            for packet in _packets(request["text"]):
                self.on_frame({**request, "text": packet})

    def _on_text(self, text: str, frame: dict[str, Any]) -> None:
        read = unframed if self._tap.has_whole_traffic else unframed_as_in_format_2
        if message := read(text):
            prefix, data = message[0], _without_pointer(message[1])
            self._add("message", {"prefix": prefix, "data": data} if prefix else data, frame)

    def _add(self, subject: str, data: Any, frame: dict[str, Any]) -> None:
        fields = as_fields(data, self._tap.secrets, "data")
        effect = Effect("socket", subject, fields, frame.get("sent", "counted"))
        new = _Message(effect, frame["edit"], json.dumps(_shape(fields)))
        if effect.sent != "counted":
            # A stream may be acknowledged any number of times.
            alike = sum(
                (m.shape, m.effect.sent) == (new.shape, effect.sent) for m in self._messages
            )
            self._messages += [new] if alike < _MOST_ALIKE[effect.sent] else []
            return
        # How many messages a burst of keys sends depends on pace. Those after the last key do not.
        self._messages = [
            old for old in self._messages if old.edit == new.edit or old.shape != new.shape
        ]
        self._messages.append(new)


def _packets(payload: str) -> Iterator[str]:
    """Engine.IO 4 puts a separator between packets, and Engine.IO 3 a length before each."""
    while length := _PACKET_LENGTH.match(payload):
        # It counts the units of UTF-16, as JavaScript does.
        units, end = payload[length.end() :].encode("utf-16-le", "replace"), 2 * int(length[1])
        packet, payload = (p.decode("utf-16-le", "replace") for p in (units[:end], units[end:]))
        yield packet
    yield from filter(None, payload.split("\x1e"))


def holds_value(content: bytes, value: str) -> bool:
    """Whether a binary frame has the value whole: after its length, in quotes, or as a float."""
    raw = value.encode("utf-8", "replace")
    size = len(raw)
    if not size:
        return False
    # Protocol Buffers, a plain length of one or two bytes, MessagePack, CBOR.
    lengths = [bytes([size % 128 + 128, size // 128 % 128])] if size > 127 else []
    lengths += [bytes([size])] if size < 256 else [(size % 65536).to_bytes(2, "big")]
    lengths += [bytes([0xA0 + size]), bytes([0x60 + size])] if size < 32 else []
    forms = [
        *(length + raw for length in lengths),
        b'"' + raw + b'"',
        struct.pack("<I", size) + raw,
    ]
    with contextlib.suppress(ValueError):
        if number := float(value):
            forms += [struct.pack("<d", number), struct.pack(">d", number)]
    return any(form in content for form in forms)


def _without_pointer(data: Any) -> Any:
    if isinstance(data, dict):
        return {k: _without_pointer(v) for k, v in data.items() if not _POINTER_KEY.fullmatch(k)}
    return [*map(_without_pointer, data)] if isinstance(data, list) else data


def _shape(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _shape(item) for key, item in data.items()}
    return [_shape(item) for item in data] if isinstance(data, list) else None
