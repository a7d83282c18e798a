"""The YAML that release 0.1 wrote, which must keep loading. `docs/formats.md` describes it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from pytest_taskv3.cassette.model import (
    KINDS,
    Cassette,
    Event,
    FailedRequest,
    Turn,
)
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import nearest

FORMAT = 1
_Place = tuple[str | int, ...]
_LISTS = ("optional_parameters", "background_requests", "firings", "literals")
_TOP = {
    "taskv3_cassette": int,
    "observation_format": int,
    "answered_by": str,
    "takes_images": bool,
    "turns": list,
    "finally": dict,
    **dict.fromkeys(_LISTS, list),
    "turn_count": int,
}
_ENDING = {"saw": list, "probes": dict}
_TURN = {
    **_ENDING,
    "say": str,
    "calls": list,
    "failure": dict,
    "by": str,
    "healed": bool,
    "usage": list,
    "echo": dict,
    "call_echoes": list,
}
_FAILURE = {"kind": str, "message": str, "retry_after": float}
_TYPE_NAMES = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a mapping",
}


def to_text(recording: Cassette) -> str:
    *turns, ending = recording.turns
    author = next(iter(recording.answered_by), "nobody")
    document = {
        "taskv3_cassette": FORMAT,
        "observation_format": recording.observation_format,
        "answered_by": author,
        **_present({"takes_images": recording.takes_images}),
        "turns": [_turn_data(turn, author) for turn in turns],
        "finally": _turn_data(ending, author),
        **_present({name: getattr(recording, name) for name in _LISTS}),
        # Last, so that a file cut short anywhere is noticed.
        "turn_count": len(turns),
    }
    return yamlio.dump(document)


def _present(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def _turn_data(turn: Turn, author: str) -> dict[str, Any]:
    data = _present({"saw": [{seen.label: seen.facts} for seen in turn.saw], "probes": turn.probes})
    answer = turn.answer
    if answer and turn.by != author:
        data["by"] = turn.by
    if isinstance(answer, FailedRequest):
        data["failure"] = {"kind": answer.kind, "message": answer.message}
        if answer.retry_after is not None:
            data["failure"]["retry_after"] = float(answer.retry_after)
    elif answer:
        data |= _present({"healed": turn.healed, "say": answer.text})
        data["calls"] = [
            {call.name: dict(call.args) if call.malformed is None else call.malformed}
            for call in answer.calls
        ]
        usage = answer.usage
        data["usage"] = [usage.input_tokens, usage.output_tokens, usage.cached_tokens]
        echoes = [dict(call.echo) for call in answer.calls]
        data |= _present({"echo": dict(answer.echo), "call_echoes": any(echoes) and echoes})
    return data


def from_document(document: yamlio.Document) -> Cassette:
    return _Reader(document).recording()


class _Reader:
    def __init__(self, document: yamlio.Document) -> None:
        self._document = document

    def recording(self) -> Cassette:
        data = self._document.data
        required = ("observation_format", "answered_by", "turns", "finally")
        self._mapping(data, (), _TOP, required)
        if data["turn_count"] != len(data["turns"]):
            problem = f"it should have {data['turn_count']} turns but has {len(data['turns'])}."
            raise self._document.error(("turn_count",), problem)
        turns = [
            self._turn(turn, ("turns", number), data["answered_by"])
            for number, turn in enumerate(data["turns"])
        ]
        self._mapping(data["finally"], ("finally",), _ENDING, ("saw",))
        lists: dict[str, Any] = {
            name: self._all(data.get(name, []), (name,), str) for name in _LISTS
        }
        return Cassette(
            [*turns, self._events(data["finally"], ("finally",))],
            data["observation_format"],
            data.get("takes_images", False),
            **lists,
            format=FORMAT,
        )

    def _turn(self, data: Any, place: _Place, author: str) -> Turn:
        self._typed(data, place, dict)
        self._mapping(data, place, _TURN, () if "failure" in data else ("calls", "usage"))
        turn = self._events(data, place)
        turn.by, turn.healed = data.get("by", author), data.get("healed", False)
        if "failure" in data:
            failure = data["failure"]
            self._mapping(failure, (*place, "failure"), _FAILURE, ("kind", "message"))
            turn.answer = FailedRequest(**failure)
        else:
            turn.answer = self._reply(data, place)
        return turn

    def _events(self, data: dict[str, Any], place: _Place) -> Turn:
        turn = Turn(probes=data.get("probes", {}))
        for name, readings in turn.probes.items():
            self._typed(readings, (*place, "probes", name), list)
        for number, item in enumerate(data.get("saw", [])):
            here = (*place, "saw", number)
            label, facts = self._pair(item, here)
            kind, _, name = label.partition(" ")
            if kind not in KINDS:
                raise self._document.error(here, f"unknown kind {kind!r}. {nearest(kind, KINDS)}")
            turn.saw.append(Event(kind, name, self._typed(facts, here, dict)))
        return turn

    def _reply(self, data: dict[str, Any], place: _Place) -> Reply:
        usage = self._all(data["usage"], (*place, "usage"), int)
        if len(usage) != 3:
            raise self._document.error((*place, "usage"), "`usage` must hold three numbers.")
        echoes = self._all(data.get("call_echoes", []), (*place, "call_echoes"), dict)
        calls = []
        for number, item in enumerate(data["calls"]):
            here = (*place, "calls", number)
            name, args = self._pair(item, here)
            echo = echoes[number] if number < len(echoes) else {}
            if isinstance(args, str):
                calls.append(ToolCall(name, malformed=args, echo=echo))
            else:
                calls.append(ToolCall(name, self._typed(args, here, dict), echo=echo))
        return Reply(data.get("say", ""), calls, Usage(*usage), data.get("echo", {}))

    def _pair(self, item: Any, place: _Place) -> tuple[str, Any]:
        if not isinstance(item, dict) or len(item) != 1:
            raise self._document.error(place, "expected one `name: value` pair.")
        return next(iter(item.items()))

    def _mapping(
        self, data: Any, place: _Place, shape: Mapping[str, type], required: Iterable[str]
    ) -> None:
        for key, value in data.items():
            if key not in shape:
                problem = f"unknown key {key!r}. {nearest(key, shape)}"
                raise self._document.error((*place, key), problem)
            self._typed(value, (*place, key), shape[key])
        for key in required:
            if key not in data:
                raise self._document.error(place, f"`{key}` is missing.")

    def _all(self, items: list[Any], place: _Place, kind: type) -> list[Any]:
        return [self._typed(item, (*place, number), kind) for number, item in enumerate(items)]

    def _typed(self, value: Any, place: _Place, kind: type) -> Any:
        if type(value) is not kind:
            raise self._document.error(place, f"expected {_TYPE_NAMES[kind]}.")
        return value
