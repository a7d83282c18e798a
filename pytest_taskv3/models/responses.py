"""The Responses API, used without server-side state."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pytest_taskv3.loop.conversation import Message, ModelError, ModelRequest, Reply, ToolCall
from pytest_taskv3.models import caching, wire
from pytest_taskv3.models.quirks import ServerQuirks

PATH = "/responses"

_REASONING_FIELDS = ("type", "id", "encrypted_content", "content")


def write(request: ModelRequest, quirks: ServerQuirks) -> dict[str, Any]:
    pairs = zip(wire.numbered(request.messages), caching.breakpoints(request, quirks), strict=True)
    items = [item for pair, is_cached in pairs for item in _items(*pair, quirks, is_cached)]
    body: dict[str, Any] = {"model": quirks.model, "input": items, **caching.options(quirks)}
    body |= quirks.allowed({"store": False, "include": ["reasoning.encrypted_content"]})
    if request.tools:
        body["tools"] = [{"type": "function", **quirks.tool(tool)} for tool in request.tools]
    if quirks.forces_tool(request):
        body["tool_choice"] = "required"
    if effort := quirks.effort:
        body["reasoning"] = {"effort": effort}
    return body


def stop_reason(answer: Mapping[str, Any]) -> str:
    return str(wire.mapping(answer.get("incomplete_details")).get("reason"))


def read(answer: Mapping[str, Any], quirks: ServerQuirks) -> Reply:
    output = wire.mappings(answer.get("output"))
    if not output and answer.get("status") not in ("completed", "incomplete"):
        raise ModelError("The model's server answered with no output", "transient")
    messages = [item for item in output if item.get("type") == "message"]
    text = "\n".join(wire.text_of(item.get("content")) for item in messages)
    calls = tuple(
        wire.read_call(item.get("name"), item.get("arguments"))
        for item in output
        if item.get("type") == "function_call"
    )
    # With nothing stored, an item that is only an id cannot be sent back.
    reasoning = [
        {"summary": item.get("summary") or []}
        | {name: item[name] for name in _REASONING_FIELDS if item.get(name)}
        for item in output
        if item.get("type") == "reasoning"
        and (item.get("encrypted_content") or item.get("content"))
    ]
    echo: dict[str, Any] = {"reasoning": reasoning} if reasoning and (text or calls) else {}
    if messages and messages[-1].get("phase"):
        echo["phase"] = messages[-1]["phase"]
    usage = wire.read_usage(answer.get("usage"), "input_tokens", "output_tokens")
    return Reply(text, calls, usage, quirks.keep(echo))


def _items(
    message: Message, calls: list[tuple[str, ToolCall]], quirks: ServerQuirks, is_cached: bool
) -> Iterator[Mapping[str, Any]]:
    text = message.text or wire.NO_TEXT
    content = caching.marked(text, "input_text") if is_cached else text
    if message.role == "tool":
        yield {"type": "function_call_output", "call_id": calls[0][0], "output": content}
    elif message.role == "assistant":
        echo = quirks.echoed(message.echo)
        reasoning = echo.pop("reasoning", ())
        if "encrypted_content" not in quirks.dropped:
            yield from reasoning
        if message.text or not calls:
            yield {"role": "assistant", "content": text, **echo}
        for call_id, call in calls:
            yield {
                "type": "function_call",
                "call_id": call_id,
                "name": call.name,
                "arguments": wire.arguments_of(call),
            }
    elif message.image and "image_url" in quirks.dropped:
        yield {"role": message.role, "content": wire.without_image(message)}
    elif message.image:
        image = {"type": "input_image", "image_url": wire.data_url(message.image), "detail": "auto"}
        yield {"role": message.role, "content": [{"type": "input_text", "text": text}, image]}
    else:
        yield {"role": message.role, "content": content}
