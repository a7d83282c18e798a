"""The cassette's YAML. `docs/formats.md` describes it.

In memory a turn holds what came before its answer. The file shows what followed it, as a person
would tell it: `start`, and then each turn's `steps` and `then`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Any, get_args

from pytest_taskv3.cassette import bookkeeping, steps, widths
from pytest_taskv3.cassette.bookkeeping import present
from pytest_taskv3.cassette.model import KINDS, Cassette, Event, FailedRequest, Turn
from pytest_taskv3.cassette.pages import Lines, Pages, element_of, line_of
from pytest_taskv3.cassette.parts import Block, Parts
from pytest_taskv3.cassette.shapes import BadLine, Misshapen, Place, check, placed_at
from pytest_taskv3.cassette.shorthand import Shorthand
from pytest_taskv3.loop.conversation import Reply, ToolCall
from pytest_taskv3.page.state import Checkpoint, Effect, EffectKind, PageState
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import nearest

FORMAT = 2
_BUSY = "busy"
_CLOCK = "%Y-%m-%d %H:%M UTC"
_SITE = re.compile(r"https?://[^/]+")
_LISTS = ("checks", "background_requests", "firings")
_EFFECT = {**dict.fromkeys(get_args(EffectKind), str), "fields": dict}
_WITH_PAGE = {"messages": [str], "effects": [_EFFECT], "findings": [_EFFECT], "widths": str}
_AROUND = {"page": str, **_WITH_PAGE, "read": str}
_EVENT = {**_AROUND, "*": dict}
_TURN = {
    "by": str,
    "healed": bool,
    "say": str,
    "steps": [{**_AROUND, "*": (dict, str)}],
    "calls": [{"*": (dict, str)}],
    "failure": {"kind!": str, "message!": str, "retry_after": float},
    "then": [_EVENT],
}
_FILE = {
    "taskv3_cassette!": int,
    "observation_format!": int,
    "answered_by!": str,
    "site": str,
    "clock": str,
    "takes_images": bool,
    **{name: [str] for name in _LISTS},
    "start!": [_EVENT],
    "turns!": [_TURN],
    "bookkeeping!": str,
    "turn_count!": int,
}


def to_data(cassette: Cassette) -> dict[str, Any]:
    author = next(iter(cassette.answered_by), "nobody")
    pages = (event.checkpoint.page for event in cassette.events if event.checkpoint)
    site = next((found[0] for page in pages if page and (found := _SITE.match(page.url))), "")
    items = iter(_events_data(cassette.events, site))
    start, *followed = [[next(items) for _ in turn.saw] for turn in cassette.turns]
    return {
        "taskv3_cassette": FORMAT,
        "observation_format": cassette.observation_format,
        "answered_by": author,
        **present({"site": site, "clock": cassette.clock and cassette.clock.strftime(_CLOCK)}),
        **present({name: getattr(cassette, name) for name in ("takes_images", *_LISTS)}),
        "start": start,
        "turns": [
            steps.joined(_answer_data(turn, author), then)
            for turn, then in zip(cassette.turns, followed, strict=False)
        ],
        "bookkeeping": bookkeeping.write(cassette),
        # Last, so that a file cut short anywhere is noticed.
        "turn_count": len(followed),
    }


def _answer_data(turn: Turn, author: str) -> dict[str, Any]:
    data: dict[str, Any] = {"by": turn.by} if turn.answer and turn.by != author else {}
    data |= present({"healed": turn.healed})
    if isinstance(turn.answer, FailedRequest):
        data["failure"] = asdict(turn.answer)
        if (delay := data["failure"].pop("retry_after")) is not None:
            data["failure"]["retry_after"] = float(delay)
    elif turn.answer:
        data |= present({"say": turn.answer.text})
        data["calls"] = [
            {call.name: dict(call.args) if call.malformed is None else call.malformed}
            for call in turn.calls
        ]
    return data


def _events_data(events: Sequence[Event], site: str) -> list[dict[str, Any]]:
    pages = Pages(site)
    items: list[dict[str, Any]] = [{} for _ in events]
    at_rest: dict[int, Lines] = {}
    findings: tuple[Effect, ...] = ()
    regions: widths.Widths = {}
    for number, (event, item) in enumerate(zip(events, items, strict=True)):
        if checkpoint := event.checkpoint:
            item["page"] = pages.write(checkpoint.page) if checkpoint.page else _BUSY
            if checkpoint.page:
                at_rest[number] = pages.previous
            item |= present({"messages": list(map(line_of, checkpoint.messages))})
            item |= present({"effects": list(map(_effect_data, checkpoint.effects))})
            found, measured = widths.split(checkpoint.findings)
            if found != findings:
                item["findings"] = list(map(_effect_data, found))
            item |= present({"widths": widths.write(regions, measured)})
            findings, regions = found, measured
        item[event.label] = event.facts
    for number in _reads([event.read is not None for event in events], at_rest, pages):
        items[number]["read"] = pages.write(events[number].read or PageState())
    return items


def _reads(has_read: Sequence[bool], at_rest: dict[int, Lines], pages: Pages) -> Iterator[int]:
    """The events that have a read, each with `pages` turned to the checkpoint that follows it.

    What a read holds depends on timing, so no checkpoint is written as an edit to one.
    """
    base = pages.previous
    for number in reversed(range(len(has_read))):
        if has_read[number]:
            pages.previous = base or pages.previous
            yield number
        base = at_rest.get(number, base)


def _effect_data(effect: Effect) -> dict[str, Any]:
    return {effect.kind: effect.subject, **present({"fields": dict(effect.fields)})}


def from_document(document: yamlio.Document, parts: Parts) -> Cassette:
    with _naming_places(document):
        check(document.data, _FILE)
        return _Reader(document, parts).cassette()


def blocks_in(
    document: yamlio.Document, parts: Parts
) -> Iterator[tuple[dict[str, Any], str, Block]]:
    """Each page as it is written, after the event and the key that hold it."""
    with _naming_places(document):
        check(document.data, _FILE)
    for place, item in _events_in(document.data):
        for key in ("page", "read"):
            if key in item:
                with _naming_lines(document, (*place, key), item[key]):
                    block = Block(item[key], parts)
                yield item, key, block


@contextmanager
def _naming_places(document: yamlio.Document) -> Iterator[None]:
    try:
        yield
    except Misshapen as error:
        raise document.error(error.place, str(error)) from None


def _events_in(data: Any) -> Iterator[tuple[Place, dict[str, Any]]]:
    for number, item in enumerate(data["start"]):
        yield ("start", number), item
    for turn, answer in enumerate(data["turns"]):
        for key in ("steps", "then"):
            for number, item in enumerate(answer.get(key, [])):
                yield ("turns", turn, key, number), item


class _Reader:
    def __init__(self, document: yamlio.Document, parts: Parts) -> None:
        self._document = document
        self._parts = parts
        self._pages = Pages(document.data.get("site", ""))

    def cassette(self) -> Cassette:
        data = self._document.data
        if data["turn_count"] != len(data["turns"]):
            problem = f"it should have {data['turn_count']} turns but has {len(data['turns'])}."
            raise Misshapen(("turn_count",), problem)
        turns = [
            _turn(item, ("turns", number), data["answered_by"])
            for number, item in enumerate(data["turns"])
        ] + [Turn()]
        events = iter(self._events(list(_events_in(data))))
        followed = [data["start"], *(t.get("steps", []) + t.get("then", []) for t in data["turns"])]
        for turn, items in zip(turns, followed, strict=True):
            turn.saw = [next(events) for _ in items]
        header = {name: data[name] for name in ("takes_images", *_LISTS) if name in data}
        cassette = Cassette(turns, data["observation_format"], **header, format=FORMAT)
        if "clock" in data:
            cassette.clock = _clock(data["clock"])
        with _naming_lines(self._document, ("bookkeeping",), data["bookkeeping"]):
            _add_bookkeeping(data["bookkeeping"].rstrip("\n").split("\n"), cassette)
        return cassette

    def _events(self, items: list[tuple[Place, dict[str, Any]]]) -> list[Event]:
        events = []
        at_rest: dict[int, Lines] = {}
        findings: tuple[Effect, ...] = ()
        regions: widths.Widths = {}
        for number, (place, item) in enumerate(items):
            if "steps" in place:
                label, facts = steps.result_of(item, place)
            else:
                label = _only([key for key in item if key not in _AROUND], place)
                facts = item[label]
            kind, _, name = label.partition(" ")
            if kind not in KINDS:
                raise Misshapen((*place, label), f"unknown kind {kind!r}. {nearest(kind, KINDS)}")
            checkpoint = None
            if "page" in item:
                page = None
                if item["page"] != _BUSY:
                    page = self._page((*place, "page"), item["page"])
                    at_rest[number] = self._pages.previous
                if "findings" in item:
                    findings = _effects(item["findings"], (*place, "findings"))
                effects = _effects(item.get("effects", []), (*place, "effects"))
                with _misshapen_at((*place, "messages")):
                    messages = tuple(map(element_of, item.get("messages", [])))
                if "widths" in item:
                    with _misshapen_at((*place, "widths")):
                        regions = widths.read(regions, item["widths"])
                checkpoint = Checkpoint(page, messages, effects, widths.joined(findings, regions))
            elif item.keys() & _WITH_PAGE.keys():
                raise Misshapen(place, "`page` is missing.")
            events.append(Event(kind, name, facts, checkpoint))
        for number in _reads(["read" in item for _, item in items], at_rest, self._pages):
            place, item = items[number]
            read = self._page((*place, "read"), item["read"])
            events[number] = replace(events[number], read=read)
        return events

    def _page(self, place: Place, text: str) -> PageState:
        with _naming_lines(self._document, place, text):
            block = Block(text, self._parts)
            with placed_at(block.origins):
                # A merge can bring a part from one branch and a cassette from another.
                return self._pages.read(block.expanded(), forgiving=bool(self._parts.bodies))


@contextmanager
def _misshapen_at(place: Place) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Misshapen(place, str(error)) from None


@contextmanager
def _naming_lines(document: yamlio.Document, place: Place, text: str) -> Iterator[None]:
    try:
        yield
    except BadLine as error:
        line = document.lines.get(place, 1) + ("\n" in text) + error.index
        raise yamlio.YamlError(document.source, line, str(error)) from None


def _clock(text: str) -> datetime:
    try:
        return datetime.strptime(text, _CLOCK).replace(tzinfo=UTC)
    except ValueError:
        raise Misshapen(("clock",), "expected a time such as 2030-01-31 09:00 UTC.") from None


def _add_bookkeeping(lines: list[str], cassette: Cassette) -> None:
    if len(lines) != len(cassette.turns):
        raise BadLine(0, "`bookkeeping` has one line for the start and one for each turn.")
    codec = Shorthand()
    for number, line in enumerate(lines):
        try:
            bookkeeping.read(line, number, cassette, codec)
        except ValueError as error:
            raise BadLine(number, str(error)) from None


def _turn(data: dict[str, Any], place: Place, author: str) -> Turn:
    answer: Reply | FailedRequest | None = None
    if "failure" in data:
        answer = FailedRequest(**data["failure"])
    elif "calls" in data or "steps" in data:
        pairs = [
            steps.call_of(item, (*place, "steps", number))
            for number, item in enumerate(data.get("steps", []))
        ]
        for number, item in enumerate(data.get("calls", [])):
            name = _only(list(item), (*place, "calls", number))
            pairs.append((name, item[name]))
        calls = [
            ToolCall(name, malformed=args) if isinstance(args, str) else ToolCall(name, args)
            for name, args in pairs
        ]
        answer = Reply(data.get("say", ""), calls)
    else:
        raise Misshapen(place, "`steps` is missing.")
    return Turn(answer=answer, by=data.get("by", author), healed=data.get("healed", False))


def _effects(items: list[dict[str, Any]], place: Place) -> tuple[Effect, ...]:
    effects = []
    for number, item in enumerate(items):
        kind: Any = _only([key for key in item if key != "fields"], (*place, number))
        effects.append(Effect(kind, item[kind], item.get("fields", {})))
    return tuple(effects)


def _only(keys: list[str], place: Place) -> str:
    if len(keys) != 1:
        raise Misshapen((*place, *keys[1:2]), "expected one `name: value` pair here.")
    return keys[0]
