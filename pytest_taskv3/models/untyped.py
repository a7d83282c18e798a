"""Arguments that may hold anything, for a server that wants every property to have a type.

Such an argument is asked for as JSON in a string, and read back from it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.loop.conversation import ToolCall, ToolSpec
from pytest_taskv3.models.wire import json_or_text

_STATES_A_TYPE = {"type", "$ref", "anyOf", "oneOf", "allOf", "enum", "const"}


def with_types(schema: Any) -> Any:
    if not isinstance(schema, Mapping):
        return schema
    if not schema.keys() & _STATES_A_TYPE:
        described = f"{schema.get('description', '')} Write it as JSON.".strip()
        return {"type": "string", "description": described}
    typed = dict(schema)
    if "properties" in schema:
        typed["properties"] = {key: with_types(part) for key, part in schema["properties"].items()}
    if "items" in schema:
        typed["items"] = with_types(schema["items"])
    return typed


def decoded(call: ToolCall, tools: Sequence[ToolSpec]) -> ToolCall:
    schema = next((tool.parameters for tool in tools if tool.name == call.name), None)
    return replace(call, args=_decoded(call.args, schema))


def _decoded(value: Any, schema: Any) -> Any:
    if not isinstance(schema, Mapping):
        return value
    if isinstance(value, Mapping):
        properties = schema.get("properties", {})
        return {key: _decoded(item, properties.get(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_decoded(item, schema.get("items")) for item in value]
    was_untyped = isinstance(value, str) and not schema.keys() & _STATES_A_TYPE
    return json_or_text(value) if was_untyped else value
