"""A step of a cassette's file: a call together with its checkpoint and its result.

The result is left out where it is the usual one: `ok`, on the control that the call named.
"""

from __future__ import annotations

from typing import Any

from pytest_taskv3.cassette.model import RESULT_KINDS
from pytest_taskv3.cassette.shapes import Misshapen, Place, check

_RESERVED = ("page", "messages", "effects", "findings", "widths", "read", *RESULT_KINDS)


def joined(answer: dict[str, Any], events: list[dict[str, Any]]) -> dict[str, Any]:
    """A turn's data. Calls that got no result stay in `calls`, and other events go to `then`."""
    calls = answer.pop("calls", None)
    steps = []
    for call, event in zip(calls or (), events, strict=False):
        if (step := _step(call, event)) is None:
            break
        steps.append(step)
    if steps:
        answer["steps"] = steps
    if calls is not None and (calls[len(steps) :] or not steps):
        answer["calls"] = calls[len(steps) :]
    if events[len(steps) :]:
        answer["then"] = events[len(steps) :]
    return answer


def _step(call: dict[str, Any], event: dict[str, Any]) -> dict[str, Any] | None:
    ((name, args),) = call.items()
    kind = next((kind for kind in RESULT_KINDS if f"{kind} {name}" in event), None)
    if kind is None or name in _RESERVED or event[f"{kind} {name}"].get("target", "") is None:
        return None
    step: dict[str, Any] = {}
    for key, value in event.items():
        if key != f"{kind} {name}":
            step[key] = value
            continue
        facts = {"target": None, **value}
        if facts["target"] == _selector(args):
            del facts["target"]
        step |= {name: args, kind: facts} if facts or kind != "ok" else {name: args}
    return step


def _selector(args: object) -> str | None:
    selector = args.get("selector") if isinstance(args, dict) else None
    return selector if isinstance(selector, str) else None


def call_of(step: dict[str, Any], place: Place) -> tuple[str, Any]:
    names = [key for key in step if key not in _RESERVED]
    if len(names) != 1:
        raise Misshapen((*place, *names[1:2]), "a step holds one call, such as `observe: {}`.")
    return names[0], step[names[0]]


def result_of(step: dict[str, Any], place: Place) -> tuple[str, dict[str, Any]]:
    """The event's label and facts."""
    name, args = call_of(step, place)
    kind, *others = [key for key in step if key in RESULT_KINDS] or ["ok"]
    if others:
        raise Misshapen((*place, others[0]), "a step has one result.")
    check(step.get(kind, {}), dict, (*place, kind))
    facts = {"target": _selector(args), **step.get(kind, {})}
    if facts["target"] is None:
        del facts["target"]
    return f"{kind} {name}", facts
