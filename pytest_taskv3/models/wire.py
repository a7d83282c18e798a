"""What the two APIs have in common."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pytest_taskv3.loop.conversation import Message, ToolCall, ToolSpec, Usage

NO_TEXT = "(nothing)"
"""Stands for an empty message, which several servers refuse."""

_THINKING = re.compile(r"<think>.*?(</think>|\Z)", re.DOTALL)
_CALL_TEXT = re.compile(
    r"<tool_call>\s*(?P<tagged>[\[{].*?)(?:</tool_call>|\Z)"
    r"|(?:<tool_call>\s*)?<function=(?P<name>[\w.-]+)>(?P<body>.*?)</function>(?:\s*</tool_call>)?"
    r"|```(?:json|tool_call)?\s*(?P<fenced>[\[{].*?)```"
    r"|(?:\A\s*|\[TOOL_CALLS\]\s*|<\|python_tag\|>)(?P<bare>(?:\{|\[\s*\{).*)",
    re.DOTALL,
)
_PARAMETER = re.compile(r"<parameter=([\w.-]+)>\n?(.*?)\n?</parameter>", re.DOTALL)


def numbered(messages: Sequence[Message]) -> Iterator[tuple[Message, list[tuple[str, ToolCall]]]]:
    """Each message, with the calls that it makes or the one that it answers, and their ids.

    Ids come from position, so they are unique and never change. Mistral takes nine letters and
    digits only.
    """
    count = 0
    waiting: list[tuple[str, ToolCall]] = []
    for message in messages:
        if message.role == "tool":
            yield message, [waiting.pop(0)]
            continue
        calls = [(f"call{count + index:05d}", call) for index, call in enumerate(message.calls)]
        count += len(calls)
        waiting += calls
        yield message, calls


def arguments_of(call: ToolCall) -> str:
    """Never the broken text: llama.cpp and vLLM parse the history, and refuse all of it."""
    return json.dumps(dict(call.args), ensure_ascii=False)


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def without_image(message: Message) -> str:
    return f"{message.text}\n(The screenshot cannot be shown to you. Use observe.)"


def read_call(name: Any, arguments: Any, echo: Mapping[str, Any] | None = None) -> ToolCall:
    name = str(name or "unnamed")
    args = arguments.strip() if isinstance(arguments, str) else arguments
    # Some models encode their arguments twice.
    for _ in range(2):
        if isinstance(args, str) and args:
            args = json_or_text(args)
    if isinstance(args, dict) or args in (None, ""):
        return ToolCall(name, mapping(args), echo=echo or {})
    given = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(name, malformed=given, echo=echo or {})


def read_usage(usage: Any, sent: str, received: str) -> Usage:
    """The two APIs differ only in what they call the tokens `sent` and `received`."""
    usage = mapping(usage)
    details = mapping(usage.get(f"{sent}_details"))
    read = _count(usage, sent)
    # Gemini bills its thinking as output, and counts it only in the total.
    written = max(_count(usage, received), _count(usage, "total_tokens") - read if read else 0)
    cached, stored = _count(details, "cached_tokens"), _count(details, "cache_write_tokens")
    return Usage(read, written, cached, stored)


def mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[Mapping[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text_of(content: Any) -> str:
    if isinstance(content, str):
        return content
    parts = [
        part for part in mappings(content) if part.get("type") not in ("thinking", "reasoning")
    ]
    return "".join(str(part.get("text") or part.get("refusal") or "") for part in parts)


def calls_in_text(text: str, tools: Sequence[ToolSpec]) -> tuple[str, list[ToolCall]]:
    """The prose and the calls of a reply whose server failed to parse its model's calls."""
    offered = {tool.name: tool for tool in tools}
    calls: list[ToolCall] = []

    def take(found: re.Match[str]) -> str:
        written = _written_calls(found, offered)
        if not written or any(call.name not in offered for call in written):
            return found[0]
        calls.extend(written)
        return ""

    prose = _CALL_TEXT.sub(take, _THINKING.sub("", text))
    return (prose.strip(), calls) if calls else (text, [])


def _written_calls(found: re.Match[str], offered: Mapping[str, ToolSpec]) -> list[ToolCall]:
    if name := found["name"]:
        schema = offered[name].parameters.get("properties", {}) if name in offered else {}
        args = {
            key: value if schema.get(key, {}).get("type") == "string" else json_or_text(value)
            for key, value in _PARAMETER.findall(found["body"])
        }
        return [read_call(name, args or found["body"])]
    source = found["tagged"] or found["fenced"] or found["bare"]
    data = json_or_text(source)
    if isinstance(data, str):
        named = re.search(r'"name"\s*:\s*"([\w.-]+)"', source) if found["tagged"] else None
        return [ToolCall(named[1], malformed=source.strip())] if named else []
    items = [mapping(item.get("function")) or item for item in mappings(data) or [mapping(data)]]
    return [read_call(i.get("name"), i.get("arguments", i.get("parameters"))) for i in items]


def json_or_text(text: str) -> Any:
    try:
        # Small models leave line breaks unescaped.
        return json.loads(text, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return text


def _count(usage: Mapping[str, Any], key: str) -> int:
    value = usage.get(key)
    return max(0, value) if isinstance(value, int) else 0
