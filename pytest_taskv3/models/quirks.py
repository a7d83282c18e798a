"""The request shape that one server takes, learnt from the fields that its errors name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pytest_taskv3.loop.conversation import AGENT, ModelRequest, ToolSpec
from pytest_taskv3.models.failures import RequestFailure
from pytest_taskv3.models.untyped import with_types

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

_UNTYPED = (
    r"(?s)^(?=.*(schema|propert|parameter))(?=.*\btype\b).*(specif|missing|must have|required)"
)
_EDITED_HISTORY = "different conversation|signature.{0,20}thinking"
"""Claude refuses its own thinking once a message before it has changed, as observations do."""

_ADDABLE = {
    "reasoning_content": "reasoning_content",
    "thought_signature": "thought[_ ]?signature",
    "name": _NAME,
}
"""What is sent only to a server that asks for it, with the words by which it asks."""

_DROPPABLE = {
    "prompt_cache_options": "prompt.cache|breakpoint",
    "thinking_blocks": rf"\bthinking_blocks\b|{_EDITED_HISTORY}",
    "reasoning_details": rf"\breasoning_details\b|{_EDITED_HISTORY}",
    "encrypted_content": (
        rf"invalid_encrypted_content|not be (verified|decrypted)|\brs_\w+|{_EDITED_HISTORY}"
    ),
    "include": r"\binclude\b|encrypted.content",
    "image_url": "image|vision|multi-?modal",
    "extra_content": "extra_content|signature",
    "thought_signature": "signature",
    **{field: rf"\b{field}\b" for field in ("reasoning_content", "reasoning")},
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

    @property
    def effort(self) -> str | None:
        return None if "reasoning_effort" in self.dropped else self.reasoning_effort

    def forces_tool(self, request: ModelRequest) -> bool:
        if request.purpose == AGENT:
            return bool(request.tools) and "tool_choice" in request.optional
        return bool(request.tools) and "tool_choice" not in self.dropped

    def tool(self, tool: ToolSpec) -> dict[str, Any]:
        # Left unsaid, `strict` may be on, and the model then fills in every optional argument.
        fields = vars(tool) | self.allowed({"strict": False})
        return fields | {"parameters": with_types(tool.parameters)} if self.needs_types else fields

    @property
    def needs_types(self) -> bool:
        return "types" in self.added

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
        """The shape that the failure asks for, if it names a field."""
        # llama.cpp refuses an image with a 500.
        refused = failure.status in (400, 404, 422) or failure.says("not supported")
        if not refused or failure.overflowed:
            return None
        if failure.says("tool.choice"):
            # In a turn the loop drops it itself, and reports that it did.
            return None if request.purpose == AGENT else self.without("tool_choice")
        if self.effort and failure.says("reasoning.effort"):
            return self.without("reasoning_effort")
        for field, named in _ADDABLE.items():
            if failure.says(named) and failure.says(_MISSING):
                return replace(self, added=self.added | {field}, dropped=self.dropped - {field})
        if "name" in self.added and failure.says(_NAME):
            return replace(self, added=self.added - {"name"})
        for field, named in _DROPPABLE.items():
            if failure.says(named) and _holds(body, field):
                return self.without(field)
        if failure.says(_UNTYPED) and "types" not in self.added:
            return replace(self, added=self.added | {"types"})
        return None

    def plainer(self, body: Any) -> ServerQuirks | None:
        """The shape to try after a refusal that names no field."""
        if "prompt_cache_options" in body:
            return self.without("prompt_cache_options")
        return self.without("reasoning_effort") if self.effort else None

    def without(self, field: str) -> ServerQuirks:
        return replace(self, added=self.added - {field}, dropped=self.dropped | {field})


def _holds(data: Any, field: str) -> bool:
    if isinstance(data, Mapping):
        return field in data or any(_holds(item, field) for item in data.values())
    return isinstance(data, list) and any(_holds(item, field) for item in data)
