"""What a cassette keeps that is not behaviour: one line for its start, and one a turn."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import astuple, fields, replace
from typing import Any

from pytest_taskv3.cassette.model import Cassette, Turn
from pytest_taskv3.cassette.shapes import Misshapen, check
from pytest_taskv3.cassette.shorthand import SELECTOR, Shorthand
from pytest_taskv3.loop.conversation import Reply, Usage
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.page.state import Locator

_FOLLOWED = {"probes": {"*": list}, "events": {"*": dict}}
_START = {**_FOLLOWED, "noise": dict, "optional_parameters": [str], "literals": [str]}
_TURN = {**_FOLLOWED, "usage": [int], "echo": dict, "call_echoes": [dict], "targets": [list]}
_TARGET = (int, str, {"*": str}, str, str, (str, type(None)))
"""The call's position, its argument and the hints; then the control, unless the argument is it."""


def present(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def write(cassette: Cassette) -> str:
    own = [{key: getattr(cassette, key) for key in _START if key not in _FOLLOWED}]
    own += map(_of_answer, cassette.turns[:-1])
    lines, codec = [], Shorthand()
    for number, (data, turn) in enumerate(zip(own, cassette.turns, strict=True)):
        events = present({str(i): event.bookkeeping for i, event in enumerate(turn.saw)})
        whole = present({**data, "probes": turn.probes, "events": events})
        lines.append(codec.write(whole, _aimed(cassette, number)))
    return "\n".join(lines)


def _aimed(cassette: Cassette, line: int) -> list[int]:
    turn = cassette.turns[line - 1] if line else Turn()
    return [at for at in range(len(turn.calls)) if _locator_in(turn, at, SELECTOR)]


def _of_answer(turn: Turn) -> dict[str, Any]:
    if not isinstance(turn.answer, Reply):
        return {}
    echoes = [dict(call.echo) for call in turn.calls]
    targets = []
    for (position, argument), locator in turn.locators.items():
        is_named = _locator_in(turn, position, argument) == replace(locator, hints={})
        control = [] if is_named else [locator.role, locator.name, locator.within]
        targets.append([position, argument, dict(locator.hints), *control])
    usage = list(astuple(turn.answer.usage))
    while usage and not usage[-1]:
        usage.pop()
    return {
        "usage": usage,
        "echo": dict(turn.answer.echo),
        "call_echoes": any(echoes) and echoes,
        "targets": targets,
    }


def _locator_in(turn: Turn, position: int, argument: str) -> Locator | None:
    label = turn.calls[position].args.get(argument) if 0 <= position < len(turn.calls) else None
    element = parse_line(label) if isinstance(label, str) else None
    return Locator.of(element) if element else None


def read(line: str, number: int, cassette: Cassette, codec: Shorthand) -> None:
    """Adds what line `number` holds to the cassette. Raises `ValueError`."""
    data = codec.read(line, _aimed(cassette, number))
    check(data, _TURN if number else _START)
    turn = cassette.turns[number]
    turn.probes = data.pop("probes", {})
    events = data.pop("events", {})
    turn.saw = [
        replace(event, bookkeeping=events[str(i)]) if str(i) in events else event
        for i, event in enumerate(turn.saw)
    ]
    if number:
        _add_to_answer(cassette.turns[number - 1], data)
    else:
        vars(cassette).update(data)


def _add_to_answer(turn: Turn, data: dict[str, Any]) -> None:
    if not isinstance(turn.answer, Reply):
        return
    usage = data.get("usage", [])
    if len(usage) > len(fields(Usage)):
        raise Misshapen((), "`usage` holds too many numbers.")
    calls = turn.calls
    for position, echo in enumerate(data.get("call_echoes", [])[: len(calls)]):
        calls[position] = replace(calls[position], echo=echo)
    turn.answer = Reply(turn.answer.text, calls, Usage(*usage), data.get("echo", {}))
    for target in data.get("targets", []):
        if len(target) not in (3, 6):
            raise Misshapen((), "a target holds a call's position, an argument and hints.")
        for item, shape in zip(target, _TARGET, strict=False):
            check(item, shape)
        position, argument, hints, *control = target
        locator = Locator(*control) if control else _locator_in(turn, position, argument)
        if locator is None:
            raise Misshapen((), f"call {position + 1} of this turn has no control in {argument!r}.")
        turn.locators[position, argument] = replace(locator, hints=hints)
