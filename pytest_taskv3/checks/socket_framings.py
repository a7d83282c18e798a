"""What the protocols on top of a WebSocket put around a message, and which is not the page's doing.

A number is left out only where a protocol defines it to pair a message with its answer.
"""

from __future__ import annotations

import re
from typing import Any

from pytest_taskv3.page.payloads import parse_json

COUNTER = "<counter>"
"""Stands for such a number. It equals any value."""

_SOCKET_IO = re.compile(r"^4[0-6](?:\d+-)?(/[^,]*,)?\d*$")
"""Engine.IO's and Socket.IO's types, a count of attachments, the namespace, and the ack's id."""
_STOMP_FRAME = re.compile(r"[A-Z]+\n(?:.+\n)+\n")
_STOMP_NUMBERS = re.compile(r"(?<=\n)(?:content-length|receipt|id):.*\n")
_HEARTBEATS = ("2", "3", "2probe", "5", "\n", ["\n"], {"type": 6})
"""Those of Engine.IO, STOMP, STOMP inside SockJS, and SignalR."""
_LONGEST_HEARTBEAT = 100
_NAMES = "ping|pong|heart_?beat|keep[_-]?alive|ack"


def split(text: str) -> tuple[str, Any]:
    """What stands before a frame's JSON, and the JSON. A frame that has none is all data."""
    start = re.search(r"[{\[]", text)
    data = start and parse_json(text[start.start() :].rstrip("\0\x1e").replace("\x1e", "\n"))
    return ("", text) if not start or isinstance(data, str) else (text[: start.start()], data)


def unframed(text: str) -> tuple[str, Any] | None:
    """A frame's prefix and data without their framing, or None for a protocol's heartbeat."""
    prefix, data = split(_without_stomp_numbers(text))
    if data in _HEARTBEATS or _phoenix_route(data) == ["phoenix", "heartbeat"]:
        return None
    if isinstance(data, list):
        # SockJS sends a list of frames.
        data = [_without_stomp_numbers(item) if isinstance(item, str) else item for item in data]
    return _SOCKET_IO.sub(r"\1", prefix).strip(), _without_ids(data)


def is_heartbeat(frame: str | bytes) -> bool:
    return isinstance(frame, str) and len(frame) <= _LONGEST_HEARTBEAT and not unframed(frame)


def unframed_as_in_format_2(text: str) -> tuple[str, Any] | None:
    """Those cassettes lack the numbers around a prefix, and what was named like a heartbeat."""
    prefix, data = split(text)
    if isinstance(data, str):
        is_heartbeat = re.fullmatch(rf"[\W_]*({_NAMES}|hb)?[\W\d_]*", data, re.I)
        return None if is_heartbeat and (len(data) < 2 or not data.isdigit()) else ("", data)
    keys = ("type", "event", "op", "action", "method", "msg")
    names = [*map(data.get, keys)] if isinstance(data, dict) else data[:1] + data[3:4]
    if any(re.fullmatch(_NAMES, str(name), re.I) for name in names):
        return None
    return re.sub(r"^\d+|\d+$", "", _STOMP_NUMBERS.sub("", prefix)).strip(), _without_ids(data)


def _without_stomp_numbers(text: str) -> str:
    head = _STOMP_FRAME.match(text)
    return _STOMP_NUMBERS.sub("", head[0]) + text[head.end() :] if head else text


def _phoenix_route(data: Any) -> list[str] | None:
    """The topic and the event of a message, in either version of Phoenix's serializer."""
    if isinstance(data, dict) and {"topic", "event", "payload", "ref"} <= data.keys():
        return [data["topic"], data["event"]]
    if isinstance(data, list) and len(data) == 5:
        has_refs = all(ref is None or str(ref).isdigit() for ref in data[:2])
        if has_refs and all(isinstance(name, str) for name in data[2:4]):
            return data[2:4]
    return None


def _without_ids(data: Any) -> Any:
    if isinstance(data, list):
        if _phoenix_route(data):
            return [COUNTER, COUNTER, *data[2:]]
        # JSON-RPC and SignalR may send a batch.
        return [_without_ids(item) if isinstance(item, dict) else item for item in data]
    if not isinstance(data, dict):
        return data
    payload = data.get("payload")
    is_graphql = isinstance(payload, dict) and "query" in payload and "type" in data
    is_numbered_by = {
        "ref": _phoenix_route(data),
        "join_ref": _phoenix_route(data),
        "id": "jsonrpc" in data or is_graphql,
        "invocationId": isinstance(data.get("type"), int),
    }
    return {key: COUNTER if is_numbered_by.get(key) else item for key, item in data.items()}
