"""The file's turns. Each holds what the model saw, with refs and whole pages, then its answer."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from pytest_taskv3.cassette.log import Log
from pytest_taskv3.cassette.model import Answer, Cassette, Event, FailedRequest
from pytest_taskv3.cassette.reader import check_turn_count
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.validation import Place


def from_document(document: yamlio.Document) -> Cassette:
    """The result is for a `StandIn` alone: its calls still hold refs, and its results pages."""
    data, log = document.data, Log()
    place: Place = ()
    try:
        check_turn_count(document)
        for number, turn in enumerate(data["turns"]):
            place = ("turns", number)
            _add_events(turn, log)
            by = turn.get("by", data["answered_by"])
            log.add_answer(_answer(turn), by, healed=turn.get("healed", False))
        place = ("finally",)
        _add_events(data["finally"], log)
        return replace(
            log.cassette(),
            takes_images=data.get("takes_images", False),
            optional_parameters=tuple(data.get("optional_parameters", ())),
            noise={"literals": list(data.get("literals", ()))},
        )
    except (AttributeError, LookupError, TypeError, ValueError):
        raise document.error(place, "this part of the cassette is damaged.") from None


def _add_events(turn: dict[str, Any], log: Log) -> None:
    for seen in turn.get("saw", ()):
        [(label, facts)] = seen.items()
        kind, _, name = label.partition(" ")
        log.add_step(Event(kind, name, dict(facts)))
    for probe, readings in turn.get("probes", {}).items():
        for reading in readings:
            log.add_probe(probe, reading)


def _answer(turn: dict[str, Any]) -> Answer:
    if "failure" in turn:
        return TypeAdapter(FailedRequest).validate_python(turn["failure"])
    calls, echoes = [], iter(turn.get("call_echoes", ()))
    for call in turn["calls"]:
        [(name, args)] = call.items()
        args, malformed = ({}, args) if isinstance(args, str) else (dict(args), None)
        calls.append(ToolCall(name, args, malformed, next(echoes, {})))
    return Reply(turn.get("say", ""), calls, Usage(*map(int, turn["usage"])), turn.get("echo", {}))
