"""Calls as a person types them: `type 4 ada@example.test; click 6; observe`."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.loop.conversation import ToolCall, ToolSpec
from pytest_taskv3.support.errors import Taskv3Error, nearest

_POSITIONAL = {
    "observe": ("selector",),
    "click": ("selector",),
    "type": ("selector", "text"),
    "select_option": ("selector", "label"),
    "select_combobox": ("selector", "value"),
    "press_key": ("key", "selector"),
    "scroll": ("direction", "amount"),
    "wait": ("time_ms",),
    "get_html": ("selector",),
    "finish": ("status", "reason"),
}
"""Which arguments need no name. For any other tool they are its required ones."""

_ALIASES = {"output": "extracted_output", "enter": "press_enter"}
_OTHER_NAMES = {"back": "go_back"}
_CALL_KEYS = {"name", "tool", "arguments", "args"}
_TAKE_REFS = ("selector", "target")
_TAKE_PROSE = ("text", "label", "value", "reason")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_KEY = re.compile(r"([A-Za-z_]\w*)=")
_BARE = re.compile(r"[^\s;]*")
_SINGLE_QUOTED = re.compile(r"'([^']*)'(?![^\s;])")
_JSON = json.JSONDecoder()


@dataclass(frozen=True)
class _Word:
    key: str | None
    value: Any
    source: str
    """As typed, without the key."""
    bare: bool


def parse_calls(line: str, tools: Sequence[ToolSpec], *, question: bool = False) -> list[ToolCall]:
    """The calls on a line. For a question, the name of its one tool may be left out."""
    offered = {tool.name: tool for tool in tools}
    calls = []
    for words in _commands(line):
        first = words[0]
        if first.key is None and (listed := _json_calls(first.value, question)):
            if len(words) > 1:
                raise Taskv3Error("Put a ; between calls.")
            calls += [_call(_tool(name, offered), args) for name, args in listed]
            continue
        if question and (first.key or first.source not in ("answer", *offered)):
            tool = tools[0]
        else:
            tool, words = tools[0] if question else _tool(first.source, offered), words[1:]
        calls.append(_call(tool, _arguments(tool, words)))
    return calls


def signature(tool: ToolSpec) -> str:
    positional = _positional(tool)
    named = [f"[{name}=]" for name in _properties(tool) if name not in positional]
    required = tool.parameters.get("required", ())
    placed = [name.upper() if name in required else f"[{name.upper()}]" for name in positional]
    return " ".join([tool.name, *placed, *named])


def _commands(line: str) -> list[list[_Word]]:
    commands: list[list[_Word]] = [[]]
    position = 0
    while position < len(line):
        if line[position] == ";":
            commands.append([])
        if line[position] == ";" or line[position].isspace():
            position += 1
            continue
        key = _KEY.match(line, position)
        start = key.end() if key else position
        value, position, bare = _value(line, start)
        commands[-1].append(_Word(key[1] if key else None, value, line[start:position], bare))
    return [words for words in commands if words]


def _value(line: str, start: int) -> tuple[Any, int, bool]:
    if quoted := _SINGLE_QUOTED.match(line, start):
        return quoted[1], quoted.end(), False
    if line.startswith(('"', "{", "["), start):
        try:
            return *_JSON.raw_decode(line, start), False
        except ValueError as error:
            # A bracket may also start a CSS selector.
            if not re.match(r"\[[A-Za-z]", line[start:]):
                raise Taskv3Error(f"That is not valid JSON: {error}.") from None
    bare = _BARE.match(line, start)
    assert bare
    return bare[0], bare.end(), True


def _json_calls(value: Any, question: bool) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    if question or not all(isinstance(item, dict) for item in items):
        return []
    calls = []
    for item in items:
        name = item.get("name", item.get("tool"))
        args = item.get("arguments", item.get("args", {}))
        if not isinstance(name, str) or not isinstance(args, dict) or set(item) - _CALL_KEYS:
            raise Taskv3Error('A call in JSON is {"name": "click", "arguments": {...}}.')
        calls.append((name, args))
    return calls


def _tool(name: str, offered: Mapping[str, ToolSpec]) -> ToolSpec:
    name = name.lower()
    if name not in offered and _OTHER_NAMES.get(name) in offered:
        name = _OTHER_NAMES[name]
    starting = [tool for tool in offered.values() if name and tool.name.startswith(name)]
    # `g` meant get_html before there was go_back.
    starting = [tool for tool in starting if (name, tool.name) != ("g", "go_back")]
    if name in offered or len(starting) == 1:
        return offered.get(name) or starting[0]
    raise Taskv3Error(f"There is no tool {name!r}. {nearest(name, offered)}")


def _properties(tool: ToolSpec) -> Mapping[str, Any]:
    properties: Mapping[str, Any] = tool.parameters.get("properties", {})
    return properties


def _positional(tool: ToolSpec) -> list[str]:
    names = _POSITIONAL.get(tool.name) or tool.parameters.get("required", ())
    return [name for name in names if name in _properties(tool)]


def _arguments(tool: ToolSpec, words: list[_Word]) -> dict[str, Any]:
    if len(words) == 1 and words[0].key is None and isinstance(words[0].value, dict):
        return words[0].value
    properties = _properties(tool)
    args: dict[str, Any] = {}
    loose: list[_Word] = []
    for word in words:
        key = word.key if word.key in properties else _ALIASES.get(word.key or "", word.key)
        if key is None:
            loose.append(word)
        elif key in ("ref", "text") and key not in properties:
            selector = f"{key}={word.source}"
            loose.append(_Word(None, selector, selector, False))
        else:
            args[key] = _typed(key, word, properties.get(key, {}))
    given = {*args, "selector"} if "mark" in args else set(args)
    names = [name for name in _positional(tool) if name not in given]
    if len(loose) > len(names):
        rest = loose[len(names) - 1 :]
        if not names or names[-1] not in _TAKE_PROSE or not all(word.bare for word in rest):
            raise Taskv3Error(f"Too many values. Write: {signature(tool)}")
        joined = " ".join(word.source for word in rest)
        loose[len(names) - 1 :] = [_Word(None, joined, joined, False)]
    by_place = {n: _typed(n, word, properties[n]) for n, word in zip(names, loose, strict=False)}
    return by_place | args


def _typed(name: str, word: _Word, schema: Mapping[str, Any]) -> Any:
    if not word.bare:
        return word.value
    if name in _TAKE_REFS and word.source.isdigit():
        return f"ref={word.source}"
    if schema.get("type") == "string":
        return word.source
    if name == "modifiers" and schema.get("type") == "array":
        return re.split(r"[+,]", word.source)
    if schema.get("type") == "boolean":
        return _BOOLEANS.get(word.source.lower(), word.source)
    try:
        return json.loads(word.source, parse_constant=str)
    except ValueError:
        return word.source


def _call(tool: ToolSpec, args: dict[str, Any]) -> ToolCall:
    """A slip is caught here, so that it costs no turn and stays out of the cassette."""
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match

    properties = _properties(tool)
    for name in args:
        if name not in properties and not tool.parameters.get("additionalProperties"):
            hint = nearest(name, properties) if properties else "It takes none."
            raise Taskv3Error(
                f"{tool.name} has no argument {name!r}. {hint} Quote a text that holds = or ;."
            )
    if error := best_match(Draft202012Validator(dict(tool.parameters)).iter_errors(args)):
        where = "".join(f"{part}: " for part in error.absolute_path)
        raise Taskv3Error(f"{where}{error.message}. Write: {signature(tool)}")
    return ToolCall(tool.name, args)
