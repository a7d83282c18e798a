"""One run's rules and bindings: names values for a cassette, and compares with what was named."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_taskv3.noise import languages
from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.identifiers import has_shape, shape_of
from pytest_taskv3.noise.matching import Filled, Hole, fit, is_identifier
from pytest_taskv3.noise.memory import Memory, source
from pytest_taskv3.noise.naming import Namer, is_number, loose_spans, map_leaves
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.noise.spans import (
    IDENTIFIERS,
    NAME,
    Span,
    apart,
    digest,
    kind_of,
    names_in,
    rewrite,
    unescape,
)
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import LIVE
from pytest_taskv3.support.urls import LOOPBACK

_BLANK = "\ue001"
_BLANK_ORIGIN = re.compile(rf"https?://{LOOPBACK}:{_BLANK}")
_QUOTED_OR_NUMBER = re.compile(
    r'(?:(?<![\w.\[\]-])([\w.\[\]-]+)(?:=|": ))?'
    r'(?:"((?:[^"\\\n]|\\.)*)"(?!: )|(?<=[= ])(-?\d[\d.]*))'
)
_NUMBER_NAME = re.compile(rf"(?=<<#){NAME.pattern}")
_WORD = re.compile(r"[\w.~:+/=%-]+")
_STAND_INS = {"value": ("value", "any"), "any": ("value", "any", "age", "duration", "time")}


@dataclass
class _Shared:
    """What the forks of a run have in common."""

    rules: Rules
    memory: Memory
    finder: Finder = field(init=False)
    namer: Namer | None = None
    keys: dict[tuple[str, str], str] = field(default_factory=dict)
    pieces: dict[tuple[str, str, bool], list[str | Hole]] = field(default_factory=dict)

    def refresh(self) -> None:
        self.finder = Finder(self.rules, [*self.memory.languages], self.memory.literals)
        self.keys.clear()
        self.pieces.clear()


class Noise:
    """Implements `page.changes.Equality`. `remembered` is the cassette's `noise`."""

    def __init__(self, rules: Rules, remembered: Mapping[str, Any] | None = None) -> None:
        self.rules = rules
        self._memory = Memory.of(remembered or {})
        self._shared = _Shared(rules, self._memory)
        self._shared.refresh()
        self._bound: dict[str, str] = {}
        self._aged: dict[str, str] = {}
        """Recorded words, such as "now", that turned out to be quantities, with their kinds."""

    @property
    def remembered(self) -> dict[str, Any]:
        return self._memory.as_data()

    def fork(self) -> Noise:
        """A copy whose bindings count only if it is adopted."""
        fork = copy.copy(self)
        fork.adopt(self)
        return fork

    def adopt(self, fork: Noise) -> None:
        self._bound, self._aged = dict(fork._bound), dict(fork._aged)

    def mark(self, elements: Sequence[Element]) -> tuple[Element, ...]:
        """A live page as it is to be compared."""
        return self.rules.mark(elements)

    def key(self, text: str, field: str = "") -> str:
        """Equal for most texts that `same` would accept. LIVE and a loose value need `same`."""
        key = self._shared.keys.get((text, field))
        if key is None:
            found = self._shared.finder.find(text, field)
            sure = [s for s in found if s.sure and not self._is_fixed(text[s.start : s.end])]
            likely = (s for s in found if not s.sure and self._is_likely(s, text[s.start : s.end]))
            key = rewrite(text, apart([*names_in(text), *sure, *likely]), lambda *_: _BLANK)
            key = self._shared.keys[text, field] = _BLANK_ORIGIN.sub(_BLANK, key)
        if loose := self._loose_values():
            return rewrite(key, apart(loose_spans(key, loose)), lambda *_: _BLANK)
        return key

    def _loose_values(self) -> list[str]:
        values = [self._bound[name] for name in self._memory.loose if name in self._bound]
        return [*values, *(value for pair in self._late().items() for value in pair)]

    def _late(self) -> dict[str, str]:
        """The live value of each one that was recorded as it stood, before its rule existed."""
        late = ((name[1:], value) for name, value in self._bound.items() if name[0] == "=")
        return {recorded: live for recorded, live in late if recorded != live}

    def _is_fixed(self, value: str) -> bool:
        return bool(self._memory.fixed) and digest(value) in self._memory.fixed

    def _is_likely(self, span: Span, value: str) -> bool:
        if span.kind == "token":
            notes = (note for name, note in self._memory.names.items() if kind_of(name) == "token")
            return not self._is_fixed(value) and shape_of(value) in notes
        return span.kind in ("age", "duration", "site")

    def same(self, recorded: Any, live: Any, field: str = "") -> bool:
        """For two JSON leaves. A yes may bind identifiers, and a no binds nothing."""
        numeric = is_number(live)
        if isinstance(recorded, str) and numeric == bool(_NUMBER_NAME.fullmatch(recorded)):
            if not numeric and not isinstance(live, str):
                return False
        elif not (numeric and is_number(recorded)):
            return type(recorded) is type(live) and bool(recorded == live)
        stored, text = str(recorded), str(live)
        pieces = self._pieces(stored, field, numeric)
        if all(isinstance(piece, str) for piece in pieces) and LIVE not in text:
            return bool(recorded == live) if numeric else "".join(map(str, pieces)) == text

        def options(hole: Hole, position: int) -> Iterator[str]:
            return self._options(hole, text, position, field, numeric)

        filled = fit(pieces, text, self._bound, options)
        if filled is not None:
            self._bind(stored, pieces, filled)
        return filled is not None

    def _pieces(self, stored: str, field: str, numeric: bool) -> list[str | Hole]:
        loose = [*loose_spans(stored, self._late())]
        if not loose and (cached := self._shared.pieces.get((stored, field, numeric))):
            return cached
        found = [
            span
            for span in self._shared.finder.find(stored, field, numeric)
            if (span.kind not in ("time", "date") or span.sure)
            and (span.kind in ("value", "any") or not self._is_fixed(stored[span.start : span.end]))
        ]
        sure, unsure = [s for s in found if s.sure], [s for s in found if not s.sure]
        pieces: list[str | Hole] = []
        position = 0
        for span in apart([*names_in(stored), *sure, *loose, *unsure]):
            value = stored[span.start : span.end]
            pieces += [stored[position : span.start], _piece(span, value)]
            position = span.end
        pieces = [piece for piece in [*pieces, stored[position:]] if piece]
        if not loose:
            self._shared.pieces[stored, field, numeric] = pieces
        return pieces

    def _options(
        self, hole: Hole, text: str, position: int, field: str, numeric: bool
    ) -> Iterator[str]:
        if hole.literal is not None and text.startswith(hole.literal, position):
            yield hole.literal
        shape = self._memory.names.get(hole.name) or shape_of(hole.literal or "")
        kinds = _STAND_INS.get(hole.kind, (hole.kind,))
        for span in self._shared.finder.find(text, field, numeric):
            if span.start != position or (span.kind not in kinds and span.kind != "live"):
                continue
            value = text[span.start : span.end]
            if span.kind == "live":
                fits = hole.kind not in IDENTIFIERS
            elif span.kind == "token":
                fits = (span.sure or hole.sure) and has_shape(value, shape)
            else:
                fits = span.sure or (hole.sure and span.kind not in ("time", "date"))
            if fits:
                yield value
        if hole.name in self._memory.loose and (found := _WORD.match(text, position)):
            for end in (edge.end() for edge in re.finditer(r"[^\W_]+|=+|[-_]$", found[0])):
                value = found[0][:end]
                if has_shape(value, shape) if hole.kind == "token" else re.search(r"\d", value):
                    yield value

    def _bind(self, stored: str, pieces: list[str | Hole], filled: Filled) -> None:
        for hole, value in filled:
            if hole.name and (hole.sure or value != hole.literal):
                self._bound[hole.name] = value
            elif hole.literal and not hole.sure and value != hole.literal:
                self._aged[hole.literal] = hole.kind
        wanted = {n: note for n, note in self._memory.names.items() if not is_identifier(n)}
        if wanted:
            named = [p for p in pieces if isinstance(p, Hole) and p.literal is None]
            for hole, value in filled:
                index = next((i for i, other in enumerate(named) if other is hole), -1)
                here = source(stored, index, value)
                for name, note in wanted.items():
                    is_near = note.split()[:2] == here.split()[:2] and name not in self._bound
                    if kind_of(name) == hole.kind and (note == here or is_near):
                        self._bound[name] = value

    def _namer(self) -> Namer:
        shared = self._shared
        if shared.namer is None:
            own = (self.rules.locale or "en").replace("-", "_")
            codes = dict.fromkeys([own.partition("_")[0], *languages.COMMON])
            finder = Finder(self.rules, [*codes], self._memory.literals)
            shared.namer = Namer(finder, self._memory, self._bound)
        shared.namer.bound = self._bound
        return shared.namer

    def meet(self, live: Any, field: str = "") -> None:
        """Numbers the identifiers in this data, so that `name` knows them wherever they stand."""
        map_leaves(live, field, self._namer().meet)

    def name(self, live: Any, field: str = "") -> Any:
        """A leaf or nested data as it is to be stored. The first call loads the locale data."""
        memory = self._memory
        before = len(memory.languages), len(memory.fixed)
        self.meet(live, field)
        named = map_leaves(live, field, self._namer().name)
        if before != (len(memory.languages), len(memory.fixed)):
            self._shared.refresh()
        return named

    def name_reply(self, data: Any) -> Any:
        """A model's reply as it is to be stored. Only values that were met before get names."""
        return self._namer().name_reply(data)

    def fill(self, data: Any) -> Any:
        """Stored data with the live value of each name that is bound."""
        return map_leaves(data, "", self._fill)

    def _fill(self, leaf: Any, field: str) -> Any:
        late = self._late()
        if is_number(leaf):
            text = str(leaf)
            return _number(late[text]) if text in late and any(loose_spans(text, late)) else leaf
        if not isinstance(leaf, str):
            return leaf
        if (whole := NAME.fullmatch(leaf)) and whole[2] and not whole[1]:
            return _number(self._bound.get(whole[3], leaf))
        ruled = self._shared.finder.find(leaf, "") if late else ()
        spans = [*(s for s in ruled if leaf[s.start : s.end] in late), *loose_spans(leaf, late)]

        def change(span: Span, value: str) -> str:
            if found := NAME.fullmatch(value):
                return unescape(found) if found[1] else self._bound.get(found[3], value)
            return late[value]

        return rewrite(leaf, apart([*names_in(leaf), *spans]), change)

    def unbound(self, data: Any) -> bool:
        """Whether stored data holds a numbered name that has no live value yet."""
        return any(
            not found[1] and found[3] != found[4] and found[3] not in self._bound
            for found in NAME.finditer(json.dumps(data))
        )

    def scrub(self, text: str) -> str:
        """Text for a snapshot or a message, which reads the same on every run."""
        if "\n" in text:
            return "\n".join(map(self.scrub, text.split("\n")))
        # A name can change what its neighbours look like.
        for _ in range(4):
            before, text = text, self._scrub(_QUOTED_OR_NUMBER.sub(self._scrub_quoted, text), "")
            if text == before:
                break
        return text

    def _scrub_quoted(self, found: re.Match[str]) -> str:
        key, group = found[1], 3 if found[2] is None else 2
        if group == 3 and not key:
            return found[0]
        value = self._scrub(found[group], f"?:{key}" if key else "")
        start, end = (edge - found.start() for edge in found.span(group))
        return found[0][:start] + value + found[0][end:]

    def _scrub(self, text: str, field: str) -> str:
        names = {v: n for n, v in self._bound.items() if is_identifier(n) and n[0] != "="}
        kinds = {**dict.fromkeys(self._loose_values(), "value"), **self._aged}
        spans = [
            span
            for span in self._shared.finder.find(text, field)
            if (value := text[span.start : span.end]) in names
            or (span.sure and not self._is_fixed(value))
            or value in kinds
        ]
        distinct = [value for value, name in names.items() if kind_of(name) not in ("site", "port")]
        loose = loose_spans(text, [*distinct, *self._loose_values()])

        def change(span: Span, value: str) -> str:
            if span.kind == "name":
                return value
            if span.kind in (*IDENTIFIERS, "loose") and value in names:
                return f"<<{names[value]}>>"
            return f"<<{'value' if span.kind == 'loose' else span.kind}>>"

        return rewrite(text, apart([*names_in(text), *spans, *loose]), change)


def _piece(span: Span, value: str) -> str | Hole:
    if span.kind == "name" and (found := NAME.fullmatch(value)):
        name = found[3] if found[3] != found[4] else ""
        return unescape(found) if found[1] else Hole(found[4], name)
    kind = "value" if span.kind == "loose" else span.kind
    return Hole(kind, f"={value}" if kind in IDENTIFIERS else "", value, span.sure)


def _number(text: str) -> Any:
    return json.loads(text) if re.fullmatch(r"-?(?:0|[1-9]\d{0,99})(?:\.\d+)?", text) else text
