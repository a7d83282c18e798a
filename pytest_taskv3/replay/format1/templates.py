"""Volatile values become numbered names (`<<port1>>`) in a cassette, and live values on replay.

Text that happens to look like a name is kept apart by one more `!`: `<<!port1>>`. A whole number
in a reply is written `<<#value1>>`.
"""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from pytest_taskv3.cassette.model import TASK, Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply, map_reply
from pytest_taskv3.replay.format1.kinds import Kind
from pytest_taskv3.support.jsondata import map_values, strings_in

_NAME = re.compile(r"<<(!*)(#?(?:value|site|port|uuid|token|time|date)\d+)>>")
_SHORTEST_LOOSE_VALUE = 4
"""A shorter id, away from its pattern, may as well be a quantity."""


def kind_of(name: str) -> str:
    return name.rstrip("0123456789")


def without_numbers(text: str) -> str:
    return _NAME.sub(lambda found: found[0] if found[1] else f"<<{kind_of(found[2])}>>", text)


def _escape(text: str) -> str:
    return _NAME.sub(r"<<!\1\2>>", text)


def _hash(value: str) -> str:
    return hashlib.sha256(value.encode("utf-8", "surrogatepass")).hexdigest()[:8]


class Namer:
    """Turns live values into names."""

    def __init__(self, kinds: Sequence[Kind], bound: Mapping[str, str] | None = None) -> None:
        self._kinds = kinds
        self._temporal = {kind.name for kind in kinds if kind.temporal}
        self._names = {value: name for name, value in (bound or {}).items()}
        self._counts: Counter[str] = Counter()
        for name in bound or {}:
            kind = kind_of(name)
            self._counts[kind] = max(self._counts[kind], int(name[len(kind) :]))
        self._given: set[str] = set()
        self._stored: list[str] = []

    def recording(self, live: Cassette) -> Cassette:
        turns = [self._turn(turn) for turn in live.turns]
        temporal = (value for value, name in self._names.items() if self._is_temporal(name))
        return replace(live, turns=turns, literals=sorted(set(map(_hash, temporal))))

    def _turn(self, turn: Turn) -> Turn:
        saw = [self.seen(seen) for seen in turn.saw]
        answer = turn.answer
        if isinstance(answer, Reply):
            answer = map_reply(answer, self._in_reply)
            self._stored += strings_in([call.args for call in answer.calls])
        elif answer:
            answer = replace(answer, message=self.scrub(answer.message))
        return replace(turn, saw=saw, answer=answer)

    def seen(self, seen: Event) -> Event:
        before = set(self._names)
        for text in strings_in(seen.facts):
            for start, end, kind in self._spans(text, discovering=True):
                if not kind.temporal and text[start:end] not in self._names:
                    self._bind(text[start:end], kind.name)
        facts = map_values(seen.facts, lambda text: self._name(text, discovering=True))
        if seen.kind == TASK:
            self._given |= set(self._names) - before
        self._stored += strings_in(facts)
        return replace(seen, facts=facts)

    def scrub(self, text: str) -> str:
        """Replaces the values already bound. Dates and times lose their numbers."""
        return self._name(text, discovering=False, for_reading=True)

    def _in_reply(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            return {key: self._in_reply(item) for key, item in data.items()}
        if isinstance(data, list | tuple):
            return [self._in_reply(item) for item in data]
        name = self._names.get(str(data), "") if type(data) in (int, str) else ""
        if kind_of(name) in ("value", "time") and self._means_one_thing(str(data)):
            return f"<<{name}>>" if isinstance(data, str) else f"<<#{name}>>"
        return self._name(data, discovering=False) if isinstance(data, str) else data

    def _means_one_thing(self, value: str) -> bool:
        """A short id is taken for the id only if the run has met it nowhere else."""
        if len(value) >= _SHORTEST_LOOSE_VALUE:
            return True
        alone = re.compile(rf"(?<!\w)(?<!ref=)(?<!mark=)(?<!\d\.){re.escape(value)}(?!\w|\.\d)")
        return not any(map(alone.search, self._stored))

    def _is_temporal(self, name: str) -> bool:
        return kind_of(name) in self._temporal

    def _bind(self, value: str, kind: str) -> str:
        self._counts[kind] += 1
        name = f"{kind}{self._counts[kind]}"
        # A reply that repeats a date of the task means that one, not today's on the page.
        if value not in self._given:
            self._names[value] = name
        return name

    def _spans(self, text: str, discovering: bool) -> list[tuple[int, int, Kind]]:
        spans = []
        for kind in self._kinds:
            for start, end in kind.spans(text):
                value = text[start:end]
                if value in self._names or (discovering and self._is_new(value, kind)):
                    spans.append((start, end, kind))
        return _apart(spans)

    def _is_new(self, value: str, kind: Kind) -> bool:
        """A voucher code that the model typed looks random, but the site must send just that."""
        could_be_fixed = kind.name in ("token", "uuid")
        return kind.is_volatile(value) and not (
            could_be_fixed and any(value in text for text in self._stored)
        )

    def _loose_spans(self, text: str) -> Iterable[tuple[int, int, None]]:
        """A bound value away from what marks it as volatile: a link's token, typed in a field."""
        for value, name in self._names.items():
            is_distinct = len(value) >= _SHORTEST_LOOSE_VALUE
            if is_distinct and value in text and kind_of(name) in ("value", "token"):
                for found in re.finditer(rf"(?<!\w){re.escape(value)}(?!\w)", text):
                    yield found.start(), found.end(), None

    def _name(self, text: str, discovering: bool, for_reading: bool = False) -> str:
        literal = str if for_reading else _escape
        spans: list[tuple[int, int, Kind | None]] = [*self._spans(text, discovering)]
        pieces, position = [], 0
        for start, end, kind in sorted(_apart([*spans, *self._loose_spans(text)]), key=_start):
            value = text[start:end]
            fresh = discovering and kind and kind.temporal
            name = self._bind(value, kind.name) if kind and fresh else self._names[value]
            if for_reading and self._is_temporal(name):
                name = kind_of(name)
            pieces += [literal(text[position:start]), f"<<{name}>>"]
            position = end
        return "".join([*pieces, literal(text[position:])])


def _start(span: tuple[int, int, Any]) -> int:
    return span[0]


def _apart(spans: Iterable[tuple[int, int, Any]]) -> list[tuple[int, int, Any]]:
    """Drops each span that overlaps an earlier one of the list."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(range(span[0], span[1])):
            taken.update(range(span[0], span[1]))
            kept.append(span)
    return kept


class Bindings:
    """The live value of each name in a cassette, one to one."""

    def __init__(self, kinds: Sequence[Kind], literals: Iterable[str] = ()) -> None:
        self.kinds = kinds
        self.values: dict[str, str] = {}
        self._literals = frozenset(literals)

    def matcher(self, context: Any) -> Callable[[Any, Any], dict[str, str] | None]:
        """Gives a function that matches a template with a part of `context`.

        It returns the names that a match would newly bind, or none if they differ.
        """
        kinds = {kind.name: kind for kind in self.kinds}

        @cache
        def candidates(name: str) -> list[str]:
            if name not in kinds:
                return []
            kind = kinds[name]
            found = {text[a:b] for text in strings_in(context) for a, b in kind.spans(text)}
            if kind.temporal:
                found = {v for v in found if kind.is_volatile(v) or _hash(v) in self._literals}
            return sorted(filter(kind.may_stand_in, found), key=len, reverse=True)

        def bind(name: str, live: str, position: int, new: dict[str, str]) -> str | None:
            if known := self.values.get(name) or new.get(name):
                return known if live.startswith(known, position) else None
            for value in candidates(kind_of(name)):
                if live.startswith(value, position):
                    taken = value in new.values() or value in self.values.values()
                    if taken and not kinds[kind_of(name)].temporal:
                        return None
                    new[name] = value
                    return value
            return None

        def match(template: Any, live: Any) -> dict[str, str] | None:
            new: dict[str, str] = {}
            return new if _same(template, live, partial(bind, new=new)) else None

        return match

    def fill(self, data: Any) -> Any:
        """The data with the live value of every name that is bound."""
        return map_values(data, self._fill)

    def _fill(self, text: str) -> Any:
        whole = _NAME.fullmatch(text)
        if whole and not whole[1] and whole[2].startswith("#"):
            value = self.values.get(whole[2][1:], text)
            return int(value) if value.isdecimal() else value
        return _NAME.sub(
            lambda found: _unescaped(found) if found[1] else self.values.get(found[2], found[0]),
            text,
        )


def _unescaped(found: re.Match[str]) -> str:
    return f"<<{found[1][1:]}{found[2]}>>"


def _same(template: Any, live: Any, bind: Callable[[str, str, int], str | None]) -> bool:
    if isinstance(template, str) and isinstance(live, str):
        return _same_text(template, live, bind)
    if isinstance(template, dict) and isinstance(live, dict):
        return template.keys() == live.keys() and all(
            _same(item, live[key], bind) for key, item in template.items()
        )
    if isinstance(template, list) and isinstance(live, list):
        return len(template) == len(live) and all(
            _same(item, other, bind) for item, other in zip(template, live, strict=True)
        )
    return template == live and isinstance(template, bool) == isinstance(live, bool)


def _same_text(template: str, live: str, bind: Callable[[str, str, int], str | None]) -> bool:
    read = position = 0
    for found in _NAME.finditer(template):
        literal = template[read : found.start()] + (_unescaped(found) if found[1] else "")
        if not live.startswith(literal, position):
            return False
        read, position = found.end(), position + len(literal)
        if not found[1]:
            value = bind(found[2], live, position)
            if value is None:
                return False
            position += len(value)
    return live[position:] == template[read:]
