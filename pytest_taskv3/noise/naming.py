"""Turns live values into the names that a cassette stores."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.identifiers import shape_of
from pytest_taskv3.noise.matching import is_identifier
from pytest_taskv3.noise.memory import Memory, source
from pytest_taskv3.noise.spans import (
    IDENTIFIERS,
    SHORTEST_LOOSE_VALUE,
    Span,
    apart,
    digest,
    escape,
    kind_of,
    rewrite,
)
from pytest_taskv3.support.jsondata import strings_in

_COULD_BE_FIXED = ("token", "uuid", "age", "duration")


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def map_leaves(data: Any, field: str, change: Callable[[Any, str], Any]) -> Any:
    """A copy with `change(leaf, field)` for each leaf. An object's keys have the field `key`."""
    if isinstance(data, Mapping):
        return {
            change(key, "key"): map_leaves(item, _below(field, key), change)
            for key, item in data.items()
        }
    if isinstance(data, list | tuple):
        return [
            map_leaves(item, _below(field, "*") if ":" in field else field, change) for item in data
        ]
    return change(data, field)


def _below(field: str, key: str) -> str:
    if not field or field.endswith(":"):
        return field + key
    return f"{field}{'.' if ':' in field else ':'}{key}"


def loose_spans(text: str, values: Iterable[str]) -> Iterator[Span]:
    """A known value away from what marks it as noise: a link's token, typed in a field."""
    for value in values:
        if len(value) >= SHORTEST_LOOSE_VALUE and value in text:
            for found in re.finditer(rf"(?<!\w){re.escape(value)}(?!\w|[.,]\d)", text):
                yield Span(*found.span(), "loose")


class Namer:
    def __init__(self, finder: Finder, memory: Memory, bound: dict[str, str]) -> None:
        self._finder = finder
        self._memory = memory
        self.bound = bound
        self._shown: set[str] = set()
        self._typed: set[str] = set()
        self._sources: dict[str, tuple[str, str]] = {}
        """Each quantity's kind, and where it was first met: a task's date before a page's."""

    def _names(self) -> dict[str, str]:
        return {value: name for name, value in self.bound.items() if is_identifier(name)}

    def meet(self, leaf: Any, field: str) -> Any:
        """Binds the identifiers of one leaf."""
        text, spans = self._found(leaf, field)
        for span in spans:
            value = text[span.start : span.end]
            if value in self._names() or digest(value) in self._memory.fixed:
                continue
            if self._is_fixed(value, span.kind):
                self._memory.fixed.append(digest(value))
            elif span.kind in IDENTIFIERS:
                shape = shape_of(value) if span.kind == "token" else ""
                self.bound[self._memory.new_name(span.kind, shape)] = value
        return leaf

    def _is_fixed(self, value: str, kind: str) -> bool:
        """A voucher code that the model typed looks random, but the site must send just that."""
        if kind not in _COULD_BE_FIXED or value in self._sources:
            return False
        texts = [*self._typed, *self._shown] if kind in IDENTIFIERS else self._typed
        return any(value in text for text in texts)

    def _found(self, leaf: Any, field: str) -> tuple[str, list[Span]]:
        if not isinstance(leaf, str) and not is_number(leaf):
            return "", []
        text = leaf if isinstance(leaf, str) else json.dumps(leaf)
        spans = apart(span for span in self._finder.find(text, field, is_number(leaf)) if span.sure)
        if is_number(leaf):
            spans = [span for span in spans if span.end - span.start == len(text)]
        return text, spans

    def name(self, leaf: Any, field: str) -> Any:
        text, spans = self._found(leaf, field)
        names = self._names()
        spans = [s for s in spans if digest(text[s.start : s.end]) not in self._memory.fixed]
        distinct = (v for v, name in names.items() if kind_of(name) not in ("site", "port"))
        spans = apart([*spans, *loose_spans(text, distinct)])
        self._memory.languages += self._finder.spoken.get(text, set()) - {*self._memory.languages}
        if is_number(leaf) and [span[:2] for span in spans] != [(0, len(text))]:
            self._shown.add(text)
            return leaf
        if not text:
            return leaf
        holes: list[tuple[str, str]] = []

        def change(span: Span, value: str) -> str:
            name = names[value] if span.kind in (*IDENTIFIERS, "loose") else span.kind
            if name.startswith("="):
                return escape(name[1:])
            if span.kind == "loose" and name not in self._memory.loose:
                self._memory.loose.append(name)
            if name in ("time", "date") and digest(value) not in self._memory.literals:
                self._memory.literals.append(digest(value))
            holes.append((name, value))
            return f"<<{'#' * is_number(leaf)}{name}>>"

        stored = rewrite(text, spans, change, escape)
        for index, (name, value) in enumerate(holes):
            if name in ("time", "date", "age", "duration", "any"):
                self._sources.setdefault(value, (name, source(stored, index, value)))
        self._shown.add(stored)
        return json.loads(stored) if is_number(leaf) and not holes else stored

    def name_reply(self, data: Any) -> Any:
        named = map_leaves(data, "", self._in_reply)
        self._typed.update(strings_in(named))
        return named

    def _in_reply(self, leaf: Any, field: str) -> Any:
        if not isinstance(leaf, str) and not is_number(leaf):
            return leaf
        text, names = str(leaf), self._names()
        if (
            field != "key"
            and (kind_of(names.get(text, "")) == "value" or text in self._sources)
            and self._means_one_thing(text)
        ):
            name = names.get(text) or self._quantity(text)
            return f"<<{'#' * is_number(leaf)}{name}>>"
        if is_number(leaf):
            return leaf
        known = [s for s in self._finder.find(text, "") if s.sure]
        distinct = [v for v, name in names.items() if kind_of(name) not in ("site", "port")]
        distinct += [value for value, (kind, _) in self._sources.items() if kind == "any"]
        spans = apart(
            span
            for span in [*known, *loose_spans(text, distinct)]
            if (value := text[span.start : span.end]) in names or value in self._sources
        )

        def change(span: Span, value: str) -> str:
            name = names.get(value) or self._quantity(value)
            return escape(name[1:]) if name.startswith("=") else f"<<{name}>>"

        return rewrite(text, spans, change, escape)

    def _quantity(self, value: str) -> str:
        """A quantity gets a number only when a reply repeats it, and needs the live one."""
        kind, where = self._sources[value]
        name = next((n for n, note in self._memory.names.items() if note == where), None)
        name = name or self._memory.new_name(kind, where)
        self.bound[name] = value
        return name

    def _means_one_thing(self, value: str) -> bool:
        """A short id is taken for the id only if the run has met it nowhere else."""
        if len(value) >= SHORTEST_LOOSE_VALUE:
            return True
        alone = re.compile(rf"(?<!\w)(?<!\d\.){re.escape(value)}(?!\w|\.\d)")
        return not any(map(alone.search, [*self._shown, *self._typed]))
