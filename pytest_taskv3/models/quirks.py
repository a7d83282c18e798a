"""The request shape that one server takes, learnt from the fields that its errors name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pytest_taskv3.loop.conversation import AGENT, ModelRequest
from pytest_taskv3.models.failures import RequestFailure

MESSAGE_ECHOES = (
    "reasoning_content",
    "reasoning_details",
    "reasoning",
    "thinking_blocks",
    "extra_content",
)
CALL_ECHOES = ("extra_content", "thought_signature")

_MISSING = r"missing|required|must be (passed|provided|sent)|(cannot|must not) be empty"
_NAME = r"""[.\]]name\b|['"`]name['"`]|\bname (field|property|is)\b"""

_ADDABLE = {
    "reasoning_content": "reasoning_content",
    "thought_signature": "thought[_ ]?signature",
    "name": _NAME,
}
"""What is sent only to a server that asks for it, with the words by which it asks."""

_DROPPABLE = {
    "encrypted_content": r"invalid_encrypted_content|not be (verified|decrypted)|\brs_\w+",
    "include": r"\binclude\b|encrypted.content",
    "image_url": "image|vision|multi-?modal",
    "extra_content": "extra_content|signature",
    "thought_signature": "signature",
    **{field: rf"\b{field}\b" for field in MESSAGE_ECHOES if field != "extra_content"},
    **{field: rf"\b{field}\b" for field in ("strict", "store", "phase")},
}
"""What is sent until a server refuses it, with the words by which it refuses."""


@dataclass(frozen=True)
class ServerQuirks:
    model: str
    api: str
    reasoning_effort: str | None = None
    added: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()

    def effort(self, request: ModelRequest) -> str | None:
        return self.reasoning_effort if self._uses("reasoning_effort", request) else None

    def forces_tool(self, request: ModelRequest) -> bool:
        return bool(request.tools) and self._uses("tool_choice", request)

    def allowed(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name not in self.dropped}

    def keep(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """An echo of `fields`, marked with who may be sent it."""
        return {"for": f"{self.api} {self.model}", **fields} if fields else {}

    def echoed(self, echo: Mapping[str, Any]) -> dict[str, Any]:
        """A recording may resume with another model or API, which would refuse the old echo."""
        if echo.get("for") != f"{self.api} {self.model}":
            return {}
        return self.allowed({name: value for name, value in echo.items() if name != "for"})

    def adapted(
        self, failure: RequestFailure, request: ModelRequest, body: Any
    ) -> ServerQuirks | None:
        """The dialect that the failure asks for, if it names a field."""
        # llama.cpp refuses an image with a 500.
        refused = failure.status in (400, 404, 422) or failure.says("not supported")
        if not refused or failure.overflowed:
            return None
        for field, named in (
            ("tool_choice", "tool.choice"),
            ("reasoning_effort", "reasoning.effort"),
        ):
            if failure.says(named):
                # The loop drops these two itself, and reports that it did.
                return None if request.purpose == AGENT else self._without(field)
        for field, named in _ADDABLE.items():
            if failure.says(named) and failure.says(_MISSING):
                return replace(self, added=self.added | {field}, dropped=self.dropped - {field})
        if "name" in self.added and failure.says(_NAME):
            return replace(self, added=self.added - {"name"})
        for field, named in _DROPPABLE.items():
            if failure.says(named) and _holds(body, field):
                return self._without(field)
        return None

    def _without(self, field: str) -> ServerQuirks:
        return replace(self, added=self.added - {field}, dropped=self.dropped | {field})

    def _uses(self, parameter: str, request: ModelRequest) -> bool:
        if request.purpose == AGENT:
            return parameter in request.optional
        return parameter not in self.dropped


def _holds(data: Any, field: str) -> bool:
    if isinstance(data, Mapping):
        return field in data or any(_holds(item, field) for item in data.values())
    return isinstance(data, list) and any(_holds(item, field) for item in data)
