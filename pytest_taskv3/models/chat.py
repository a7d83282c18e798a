"""The Chat Completions API."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_taskv3.loop.conversation import Message, ModelError, ModelRequest, Reply, ToolCall
from pytest_taskv3.models import caching, wire
from pytest_taskv3.models.failures import RequestFailure
from pytest_taskv3.models.quirks import CALL_ECHOES, MESSAGE_ECHOES, ServerQuirks

PATH = "/chat/completions"

_UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}
"""What Gemini takes for a call that another model made."""


def write(request: ModelRequest, quirks: ServerQuirks) -> dict[str, Any]:
    messages = [_message(*item, quirks) for item in wire.numbered(request.messages)]
    for message, is_cached in zip(messages, caching.breakpoints(request, quirks), strict=True):
        if is_cached:
            message["content"] = caching.marked(message["content"], "text")
    body: dict[str, Any] = {
        "model": quirks.model,
        "messages": _joined(messages),
        **caching.options(quirks),
    }
    if request.tools:
        body["tools"] = [
            {"type": "function", "function": quirks.tool(tool)} for tool in request.tools
        ]
    if quirks.forces_tool(request):
        body["tool_choice"] = "required"
    if effort := quirks.effort:
        body["reasoning_effort"] = effort
    return body


def stop_reason(answer: Mapping[str, Any]) -> str:
    return "".join(str(item.get("finish_reason")) for item in wire.mappings(answer.get("choices")))


def read(answer: Mapping[str, Any], quirks: ServerQuirks) -> Reply:
    choices = wire.mappings(answer.get("choices"))
    if not choices:
        raise ModelError("The model's server answered with no choices", "transient")
    if error := choices[0].get("error"):
        raise RequestFailure(200, json.dumps(error))
    message = wire.mapping(choices[0].get("message"))
    calls = []
    for call in wire.mappings(message.get("tool_calls")):
        function = wire.mapping(call.get("function"))
        echo = quirks.keep(_present(call, CALL_ECHOES))
        calls.append(wire.read_call(function.get("name"), function.get("arguments"), echo))
    fields = _present(message, MESSAGE_ECHOES)
    if len(fields) > 1:
        # It repeats in plain text what the other field holds.
        fields.pop("reasoning", None)
    return Reply(
        wire.text_of(message.get("content") or message.get("refusal")),
        tuple(calls),
        wire.read_usage(answer.get("usage"), "prompt_tokens", "completion_tokens"),
        quirks.keep(quirks.allowed(fields)),
    )


def _joined(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The chat templates of Gemma and Mistral refuse two `user` messages in a row."""
    joined: list[dict[str, Any]] = []
    for message in messages:
        pair = [*joined[-1:], message]
        if joined and all(m["role"] == "user" and isinstance(m["content"], str) for m in pair):
            joined[-1]["content"] += f"\n\n{message['content']}"
        else:
            joined.append(message)
    return joined


def _present(source: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    return {name: source[name] for name in names if source.get(name)}


def _message(
    message: Message, calls: list[tuple[str, ToolCall]], quirks: ServerQuirks
) -> dict[str, Any]:
    written: dict[str, Any] = {"role": message.role, "content": message.text or wire.NO_TEXT}
    if message.role == "tool":
        written["tool_call_id"], call = calls[0]
        if "name" in quirks.added:
            written["name"] = call.name
    elif message.role == "assistant":
        if "reasoning_content" in quirks.added:
            written["reasoning_content"] = ""
        written |= quirks.echoed(message.echo)
        if calls:
            written["content"] = message.text or None
            written["tool_calls"] = [_call(*item, quirks) for item in calls]
            if "thought_signature" in quirks.added:
                written["tool_calls"][0].setdefault("extra_content", _UNSIGNED)
    elif message.image and "image_url" in quirks.dropped:
        written["content"] = wire.without_image(message)
    elif message.image:
        written["content"] = [
            {"type": "text", "text": written["content"]},
            {"type": "image_url", "image_url": {"url": wire.data_url(message.image)}},
        ]
    return written


def _call(call_id: str, call: ToolCall, quirks: ServerQuirks) -> dict[str, Any]:
    function = {"name": call.name, "arguments": wire.arguments_of(call)}
    return {"id": call_id, "type": "function", "function": function, **quirks.echoed(call.echo)}
