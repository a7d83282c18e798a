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
from pytest_taskv3.page.payloads import as_fields, parse_json
from pytest_taskv3.page.state import Effect

COUNTER = "<counter>"
"""Stands for a number that rises with each message. It equals any value."""

_HEARTBEAT = re.compile(r"[\W_]*(ping|pong|heart_?beat|hb|keep[_-]?alive|ack)?[\W\d_]*", re.I)
_HEARTBEAT_NAME = re.compile(r"ping|pong|heart_?beat|keep[_-]?alive|ack", re.I)
_FRAMING_NUMBERS = re.compile(r"^\d+|\d+$|(?<=\n)(content-length|receipt|id):.*\n")
_COUNTER_NAME = re.compile(
    r"(join_?)?ref|seq(uence)?_?(no|number|id)?|counter|ts|time_?stamp"
    r"|(msg|message|request|req|invocation|call|ack|correlation)_?id",
    re.IGNORECASE,
)
_CALL_KEYS = {"jsonrpc", "method", "payload"}
"""Beside one of these, `id` numbers the message. Elsewhere it may well be a record's."""
_POINTER_KEY = re.compile(r"(client|page|screen|offset|layer|movement)_?[xy]|timeStamp", re.I)

_Path = tuple[str | int, ...]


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
        self._heartbeat_numbers: dict[_Path, int] = {}
        self._counters: set[_Path] = set()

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

    def _on_text(self, text: str, frame: dict[str, Any]) -> None:
        prefix, data = unframed(text)
        numbers = dict(_numbers_in(data))
        if not frame["caused"] or _is_heartbeat(data):
            self._heartbeat_numbers |= numbers
            return
        earlier, self._heartbeat_numbers = self._heartbeat_numbers, {}
        self._counters.update(at for at in numbers if earlier.get(at) == numbers[at] - 1)
        fields = _steady(data, (), self._counters)
        fields = {"prefix": prefix, "data": fields} if prefix else fields
        self._add("message", fields, frame)

    def _add(self, subject: str, data: Any, frame: dict[str, Any]) -> None:
        effect = Effect("socket", subject, as_fields(data, self._tap.secrets, "data"))
        new = _Message(effect, frame["edit"], json.dumps(_shape(effect.fields)))
        # How many messages a burst of keys sends depends on pace. Those after the last key do not.
        self._messages = [
            old for old in self._messages if old.edit == new.edit or old.shape != new.shape
        ]
        self._messages.append(new)


def unframed(text: str) -> tuple[str, Any]:
    """What stands before a frame's JSON, without its numbering, and the JSON; else the text."""
    start = re.search(r"[{\[]", text)
    data = start and parse_json(text[start.start() :].rstrip("\0\x1e").replace("\x1e", "\n"))
    if not start or isinstance(data, str):
        return "", text
    return _FRAMING_NUMBERS.sub("", text[: start.start()]).strip(), data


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


def _is_heartbeat(data: Any) -> bool:
    if isinstance(data, str):
        return bool(_HEARTBEAT.fullmatch(data)) and (len(data) < 2 or not data.isdigit())
    names = (
        [data.get(key) for key in ("type", "event", "op", "action", "method", "msg")]
        if isinstance(data, dict)
        else data[:1] + data[3:4]
    )
    return any(map(_HEARTBEAT_NAME.fullmatch, (n for n in names if isinstance(n, str))))


def _numbers_in(data: Any, path: _Path = ()) -> Iterator[tuple[_Path, int]]:
    """The whole numbers of a message's envelope."""
    if type(data) is int or (isinstance(data, str) and re.fullmatch(r"[0-9]{1,15}", data)):
        yield path, int(data)
    elif isinstance(data, dict | list) and len(path) < 2:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _numbers_in(item, (*path, key))


def _steady(data: Any, path: _Path, counters: set[_Path]) -> Any:
    if path in counters:
        return COUNTER
    if isinstance(data, list):
        # Phoenix numbers a message by the first two of its five places.
        is_numbered = not path and len(data) == 5 and str(data[1]).isdigit()
        is_numbered = is_numbered and all(isinstance(item, str) for item in data[1:4])
        return [
            COUNTER if is_numbered and at < 2 else _steady(item, (*path, at), counters)
            for at, item in enumerate(data)
        ]
    if not isinstance(data, dict):
        return data

    def is_counter(key: str) -> bool:
        is_call_id = key == "id" and not _CALL_KEYS.isdisjoint(data)
        is_envelope = all(isinstance(step, int) for step in path) and len(path) < 2
        return is_envelope and (is_call_id or bool(_COUNTER_NAME.fullmatch(key)))

    return {
        key: COUNTER if is_counter(key) else _steady(item, (*path, key), counters)
        for key, item in data.items()
        if not _POINTER_KEY.fullmatch(key)
    }


def _shape(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _shape(item) for key, item in data.items()}
    return [_shape(item) for item in data] if isinstance(data, list) else None
