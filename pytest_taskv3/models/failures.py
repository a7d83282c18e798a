"""Reading a server's errors, which come in as many shapes as there are servers."""

from __future__ import annotations

import json
import math
import re
import time
from collections.abc import Iterable, Mapping
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any

from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.support.errors import Taskv3Error

if TYPE_CHECKING:
    from pytest_taskv3.models.client import Connection

_OVERFLOW = (
    r"context[ _](length|size|window|limit)|prompt is too long|input is too long|too many tokens"
    r"|input token count|reduce the length|maximum (prompt|model) length"
)
_QUOTA = (
    r"insufficient[_ ](quota|balance|credits)|credit balance is too low|credit_balance_exhausted"
    r"|billing_(hard_limit|not_active)|(spend|usage)_limit_exceeded"
)
_POLICY = r"[a-z]_policy(_violation)?\b"
_BAD_REQUEST = re.compile(r"invalid_prompt|content_filter|data_residency_mismatch|.*image.*")
_BAD_KEY = r"api[ _]key[ _](not valid|invalid|expired)|(invalid|incorrect)[ _]api[ _]key"
_BAD_MODEL = (
    r"model_not_found|DeploymentNotFound|(invalid|unknown|no such|not a valid) model"
    r"|model\b.{0,120}(not found|not exist)|no endpoints found for"
)
_NO_TOOLS = r"not support tools|support tool use|--enable-auto-tool-choice|requires --jinja"
_STATUS_OF_CODE = {"rate_limit_exceeded": 429, "server_error": 500}


class RequestFailure(Exception):
    """An error that a server answered with."""

    def __init__(self, status: int, text: str, headers: Mapping[str, str] | None = None) -> None:
        error = _error_in(text)
        self.status = _status_of(error) if status < 300 else status
        self.message = " ".join(str(error.get("message") or text or "no message").split())[:400]
        self.retry_after = _retry_after(headers or {}, text)
        # The rest of an error may quote the request, and with it any word of the page.
        parts = (error.get(key) for key in ("message", "code", "type", "param", "metadata"))
        self._said = " ".join(str(part) for part in parts if part)
        super().__init__(f"HTTP {self.status}: {self.message}")

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self._said, re.IGNORECASE))

    @property
    def overflowed(self) -> bool:
        return self.status == 413 or (self.status != 429 and self.says(_OVERFLOW))


def classify(failure: RequestFailure, model: str, server: Connection) -> ModelError | Taskv3Error:
    """A wrong set-up fails the test; anything else is the loop's to handle."""
    if failure.says(_POLICY):
        return ModelError(str(failure), "filtered")
    if problem := _set_up_problem(failure, model, server):
        return Taskv3Error(f"{problem}\n{server.address} answered {failure}")
    if failure.overflowed:
        return ModelError(str(failure), "overflow")
    if failure.status in (408, 409, 425, 429) or failure.status >= 500:
        return ModelError(str(failure), "transient", failure.retry_after)
    return ModelError(str(failure))


def scrub(text: str, credentials: Iterable[str]) -> str:
    """Servers quote the key that they refuse, whole or with its middle starred out."""
    for credential in credentials:
        # A stand-in such as "x" or "test" is no secret, and is part of many words.
        if len(credential) >= 8:
            text = text.replace(credential, "[key]")
    return re.sub(r"\bsk-[\w*.-]{6,}|\b[\w-]{2,20}\*{4,}[\w-]*", "[key]", text)


def _set_up_problem(failure: RequestFailure, model: str, server: Connection) -> str | None:
    status = failure.status
    if status == 402 or failure.says(_QUOTA):
        return "The account's quota or credit is used up. Add credit, or raise its spending limit."
    if status == 429 or failure.overflowed:
        return None
    if failure.says(_NO_TOOLS):
        return (
            f"The server cannot call tools with {model!r}. "
            "Turn tool calling on in the server, or choose another model with --taskv3-model."
        )
    if failure.says("tool_choice|flagged|moderation"):
        return None
    if failure.says(_BAD_MODEL):
        return (
            f"The server has no model {model!r} for this key. "
            "Correct --taskv3-model, TASKV3_MODEL or the ini's taskv3_model."
        )
    if status in (401, 403) or failure.says(_BAD_KEY):
        if not server.has_key:
            return f"The server needs a key. Set {server.key_variable}."
        return f"The server refused the key. Correct {server.key_variable}."
    if status in (404, 405, 501):
        return (
            f"The server does not offer this API, or the model {model!r}, at this address. Check "
            f"{server.url_variable} (most end in /v1), the model's name, and taskv3_api."
        )
    if failure.says("/responses"):
        return f"{model!r} takes tools only through the Responses API. Set taskv3_api = responses."
    return None


def _error_in(text: str) -> Mapping[str, Any]:
    try:
        data = json.loads(text)
    except ValueError:
        return {"message": text}
    if isinstance(data, list) and data:
        data = data[0]
    error = (data.get("error") or data) if isinstance(data, dict) else data
    if not isinstance(error, dict):
        return {"message": error}
    return error if error.get("message") else {**error, "message": error.get("detail") or text}


def _status_of(error: Mapping[str, Any]) -> int:
    """An error inside a 200 gives its own status. With none, a gateway's upstream failed."""
    code = str(error.get("code"))
    if re.fullmatch(r"[45]\d\d", code):
        return int(code)
    is_refusal = error.get("type") == "invalid_request_error" or _BAD_REQUEST.fullmatch(code)
    return _STATUS_OF_CODE.get(code, 400 if is_refusal else 502)


def _retry_after(headers: Mapping[str, str], text: str) -> float | None:
    in_body = re.search(r'"retryDelay":\s*"([\d.]+)s"', text)
    for value, unit in (
        (headers.get("retry-after-ms"), 0.001),
        (headers.get("retry-after"), 1),
        (in_body and in_body[1], 1),
    ):
        if value and (seconds := _seconds(value)) is not None:
            return max(0.0, seconds * unit)
    return None


def _seconds(value: str) -> float | None:
    try:
        return float(value) if math.isfinite(float(value)) else None
    except ValueError:
        try:
            return parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
