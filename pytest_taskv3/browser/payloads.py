"""The fields that a request sent, in a form that is the same on every run."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from typing import Any
from urllib.parse import parse_qsl

from pytest_taskv3.page.cutting import cut
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.secrets import Secrets

TOKEN = "<token>"
_TOKEN_FIELD = re.compile(
    r"csrf|xsrf|authenticity_token|verificationtoken|nonce|^_token$|^form_?key$|"
    r"^__viewstate|^__eventvalidation$|faces\.viewstate|captcha-response|turnstile-response",
    re.IGNORECASE,
)
_LONGEST_VALUE = 2000


@dataclass(frozen=True, eq=False)
class Upload:
    """Form data with a file in it, as the page saw it leave."""

    url: str | None
    """None for a form's own submission."""
    pairs: list[tuple[str, str]] = field(repr=False)
    time: float = field(default_factory=monotonic)

    def fields(self, secrets: Secrets) -> dict[str, Any]:
        fields: dict[str, Any] = _steady(secrets.mask_data(_grouped(self.pairs)))
        return fields


def fields_of(content_type: str, body: bytes | None, secrets: Secrets) -> dict[str, Any]:
    if not body:
        return {}
    fields: dict[str, Any] = _steady(secrets.mask_data(_parse(content_type, body)))
    return fields


def _parse(content_type: str, body: bytes) -> dict[str, Any]:
    kind = content_type.partition(";")[0].strip().lower()
    if kind == "multipart/form-data":
        return _grouped(_parts(content_type, body))
    try:
        text = body.decode("utf-8")
    except UnicodeDecodeError:
        return {"body": "<binary>"}
    try:
        data = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        data = text
    if isinstance(data, dict):
        return data
    if kind == "application/x-www-form-urlencoded":
        return _grouped(parse_qsl(text, keep_blank_values=True))
    return {"body": data}


def _parts(content_type: str, body: bytes) -> Iterable[tuple[str, str]]:
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
        name = str(part.get_param("name", "", header="content-disposition"))
        content = part.get_payload(decode=True)
        text = content.decode("utf-8", "replace") if isinstance(content, bytes) else ""
        filename = part.get_filename()
        yield name, f"<file {filename}>" if filename else text


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    values = defaultdict(list)
    for name, value in pairs:
        values[name].append(value)
    return {name: found[0] if len(found) == 1 else found for name, found in values.items()}


def _steady(data: Any) -> Any:
    if isinstance(data, dict):
        return {
            name: TOKEN if value and _TOKEN_FIELD.search(name) else _steady(value)
            for name, value in sorted(data.items())
        }
    if isinstance(data, list):
        return [_steady(item) for item in data]
    return cut(data, _LONGEST_VALUE) if isinstance(data, str) else data
