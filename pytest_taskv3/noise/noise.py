"""One run's rules and bindings: names values for a cassette, and compares with what was named."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from pytest_taskv3.noise import ages, languages
from pytest_taskv3.noise.bindings import LATE, Bindings, alone, loose_spans
from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.identifiers import has_shape, shape_of
from pytest_taskv3.noise.kinds import MEASURES, PRESENT, SHAPED
from pytest_taskv3.noise.made_up import counterparts, single_words
from pytest_taskv3.noise.matching import Filled, Hole, fit
from pytest_taskv3.noise.memory import Memory, closeness, source
from pytest_taskv3.noise.naming import Namer, is_number, map_leaves
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.noise.scope import ANYWHERE, RuleScope, request_of
from pytest_taskv3.noise.scrubbing import Scrubber
from pytest_taskv3.noise.spans import (
    IDENTIFIERS,
    NAME,
    SHORTEST_LOOSE_VALUE,
    Span,
    apart,
    digest,
    kind_of,
    names_in,
    rewrite,
    unescape,
)
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import LIVE, Effect
from pytest_taskv3.support.urls import LOOPBACK, with_one_loopback

_BLANK = "\ue001"
_BLANK_ORIGIN = re.compile(rf"https?://{LOOPBACK}:{_BLANK}")
_NUMBER_NAME = re.compile(rf"(?=<<#){NAME.pattern}")
_WORD = re.compile(r"[\w.~:+/=%-]+")
_STAND_INS = {"value": ("value", "any"), "any": ("value", "any", "time", *MEASURES)}
"""The kinds that may fill the hole that a user's pattern left. Other holes take only their own."""


@dataclass
class _Shared:
    """What the forks of a run have in common."""

    rules: Rules
    memory: Memory
    finder: Finder = field(init=False)
    namer: Namer | None = None
    keys: dict[tuple[str, str], str] = field(default_factory=dict)
    pieces: dict[tuple[str, str, bool, RuleScope], list[str | Hole]] = field(default_factory=dict)

    shapes: set[str] = field(default_factory=set)
    sources: dict[str, str] = field(default_factory=dict)
    """The quantities that replies repeat, and where each is to be read."""

    def refresh(self) -> None:
        self.finder = Finder(self.rules, [*self.memory.languages], self.memory)
        names = self.memory.names
        self.shapes = {note for name, note in names.items() if kind_of(name) in SHAPED}
        self.sources = {n: note for n, note in names.items() if kind_of(n) not in IDENTIFIERS}
        self.keys.clear()
        self.pieces.clear()


class Noise:
    """Names the noise in what a run records, and compares live values with what was named.

    It implements `page.changes.Equality`. `remembered` is the cassette's `noise`.
    """

    def __init__(self, rules: Rules, remembered: Mapping[str, Any] | None = None) -> None:
        self.rules = rules
        self._memory = Memory.of(remembered or {})
        self._shared = _Shared(rules, self._memory)
        self._shared.refresh()
        self._bound = Bindings()
        self._scope = ANYWHERE

    @property
    def remembered(self) -> dict[str, Any]:
        return self._memory.as_data()

    def fork(self) -> Noise:
        """A copy whose bindings count only if it is adopted."""
        fork = copy.copy(self)
        fork.adopt(self)
        return fork

    def adopt(self, fork: Noise) -> None:
        self._bound = fork._bound.copy()

    def on(self, page: str) -> Noise:
        """The same bindings, under only those rules that hold on the page with this path."""
        return self._within(replace(self._scope, page=page))

    def about(self, effect: Effect) -> Noise:
        """The same bindings, under only those rules that hold for this effect."""
        return self._within(replace(self._scope, request=request_of(effect)))

    def _within(self, scope: RuleScope) -> Noise:
        # What is found is cached by scope, and most tests have no rule that needs one.
        if not self.rules.has_scopes:
            return self
        view = copy.copy(self)
        view._scope = scope
        return view

    def mark(self, elements: Sequence[Element]) -> tuple[Element, ...]:
        """A live page as it is to be compared."""
        return self.rules.mark(elements, self._scope)

    def values_of(self, *kinds: str) -> dict[str, str]:
        """This run's value for each name of these kinds."""
        return {name: v for name, v in self._bound.values.items() if kind_of(name) in kinds}

    def forget_unbound(self) -> None:
        """Recording resumes, and numbers what follows as a recording from the start would."""
        memory = self._memory
        for name in list(memory.names):
            if kind_of(name) in IDENTIFIERS and name not in self._bound.values:
                del memory.names[name]
        memory.loose[:] = [name for name in memory.loose if name in memory.names]

    def key(self, text: str, field: str = "") -> str:
        """Returns the text with its noise blanked, so that lines can be paired by a quick lookup.

        Most texts that `same` would accept have equal keys, but not those with a ticking digit or
        a known value away from its pattern.
        """
        key = self._shared.keys.get((text, field))
        if key is None:
            found = self._not_fixed(text, self._shared.finder.find(text, field))
            sure = [s for s in found if s.sure and not self._memory.is_fixed(text[s.start : s.end])]
            likely = (s for s in found if not s.sure and self._is_likely(s, text[s.start : s.end]))
            key = rewrite(text, apart([*names_in(text), *sure, *likely]), lambda *_: _BLANK)
            key = self._shared.keys[text, field] = with_one_loopback(_BLANK_ORIGIN.sub(_BLANK, key))
        if loose := self._loose_values():
            return rewrite(key, apart(loose_spans(key, loose)), lambda *_: _BLANK)
        return key

    def _not_fixed(self, text: str, spans: Sequence[Span]) -> Sequence[Span]:
        """Leaves out a fixed value with its parts, since the end of a UUID looks like a hash."""
        fixed = [s for s in spans if self._memory.is_fixed(text[s.start : s.end])]
        return [
            span
            for span in spans
            if span.kind in ("value", "any")
            or not any(f.start <= span.start and span.end <= f.end for f in fixed)
        ]

    def _loose_values(self) -> list[str]:
        bound = self._bound
        values = [bound.values[name] for name in self._memory.loose if name in bound.values]
        return [*values, *bound.late, *bound.late.values()]

    def _is_likely(self, span: Span, value: str) -> bool:
        """Whether a span that is not sure would probably match the noise that was recorded."""
        if span.kind in SHAPED:
            return shape_of(value) in self._shared.shapes and not self._memory.is_fixed(value)
        return span.kind not in PRESENT

    def same(self, recorded: Any, live: Any, field: str = "") -> bool:
        """Whether two JSON leaves are equal but for noise. Only a yes binds identifiers."""
        if self._same(recorded, live, field):
            return True
        if not (isinstance(recorded, str) and isinstance(live, str)):
            return False
        if recorded == live and self._bound.may_stay(recorded):
            return not field.startswith("request")
        then, now = with_one_loopback(recorded), with_one_loopback(live)
        return (then, now) != (recorded, live) and self._same(then, now, field)

    def _same(self, recorded: Any, live: Any, field: str) -> bool:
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
        """Splits a stored text into the fixed stretches and the holes that noise fills."""
        loose = [*loose_spans(stored, self._bound.late)]
        if not loose and (cached := self._shared.pieces.get((stored, field, numeric, self._scope))):
            return cached
        spans = self._shared.finder.find(stored, field, numeric, self._scope)
        found = [s for s in self._not_fixed(stored, spans) if s.kind not in PRESENT or s.sure]
        sure, unsure = [s for s in found if s.sure], [s for s in found if not s.sure]
        pieces: list[str | Hole] = []
        position = 0
        for span in apart([*names_in(stored), *sure, *loose, *unsure]):
            value = stored[span.start : span.end]
            pieces += [stored[position : span.start], _piece(span, value)]
            position = span.end
        pieces = [piece for piece in [*pieces, stored[position:]] if piece]
        if not loose:
            self._shared.pieces[stored, field, numeric, self._scope] = pieces
        return pieces

    def _options(
        self, hole: Hole, text: str, position: int, field: str, numeric: bool
    ) -> Iterator[str]:
        """Yields the values that may fill this hole at this position of the live text."""
        if hole.literal is not None and text.startswith(hole.literal, position):
            yield hole.literal
        shape = self._memory.names.get(hole.name) or shape_of(hole.literal or "")
        kinds = _STAND_INS.get(hole.kind, (hole.kind,))
        spans = self._shared.finder.find(text, field, numeric)
        for span in spans:
            if span.start != position or (span.kind not in kinds and span.kind != "live"):
                continue
            value = text[span.start : span.end]
            if span.kind == "live":
                fits = hole.kind not in IDENTIFIERS
            elif span.kind in SHAPED:
                was_token = hole.sure or (span.sure and has_shape(hole.literal or "", shape))
                fits = was_token and has_shape(value, shape)
            elif self._memory.is_held(hole.name):
                is_declared = any(s.kind == "value" and s[:2] == span[:2] for s in spans)
                fits = is_declared or digest(value) == shape
            else:
                fits = span.sure or (hole.sure and span.kind not in PRESENT)
                fits = fits and (hole.kind != "age" or self._is_possible(hole, value))
            if fits:
                yield value
        if hole.name in self._memory.loose and (found := _WORD.match(text, position)):
            for end in (edge.end() for edge in re.finditer(r"[^\W_]+|=+|[-_]$", found[0])):
                value = found[0][:end]
                if has_shape(value, shape) if hole.kind in SHAPED else re.search(r"\d", value):
                    yield value

    def _is_possible(self, hole: Hole, age: str) -> bool:
        days_of, recorded = self._shared.finder.days_of, self._memory.recorded
        then = days_of(hole.literal) if hole.literal else ages.NEW
        if then == ages.NEW and self.rules.is_set_back:
            # The page reckons from the clock that was set back, and the server does not.
            then = ages.WITHIN_A_DAY
        return not recorded or ages.is_possible(
            then, days_of(age), datetime.fromisoformat(recorded)
        )

    def _bind(self, stored: str, pieces: list[str | Hole], filled: Filled) -> None:
        for hole, value in filled:
            if hole.name and (hole.sure or value != hole.literal):
                self._bound.bind(hole.name, value)
            elif hole.literal and not hole.sure and value != hole.literal:
                self._bound.aged.add(hole.literal)
            elif hole.kind == "duration" and hole.literal is None:
                self._bound.aged.add(value)
        if wanted := self._shared.sources:
            named = [p for p in pieces if isinstance(p, Hole) and p.literal is None]
            for hole, value in filled:
                index = next((i for i, other in enumerate(named) if other is hole), -1)
                here = source(stored, index, value)
                for name, note in wanted.items():
                    if kind_of(name) == hole.kind:
                        self._bound.offer(name, value, closeness(note, here, hole.kind))

    def _namer(self) -> Namer:
        shared = self._shared
        if shared.namer is None:
            own = (self.rules.locale or "en").replace("-", "_")
            codes = dict.fromkeys([own.partition("_")[0], *languages.COMMON])
            finder = Finder(self.rules, [*codes], self._memory)
            shared.namer = Namer(finder, self._memory, self._bound)
        shared.namer.bound, shared.namer.scope = self._bound, self._scope
        return shared.namer

    def inherit(self, recorded: Any, live: Any, field: str = "") -> None:
        """For a text that has changed: an identifier that it still holds keeps its name."""
        if not (isinstance(recorded, str) and isinstance(live, str) and "<<" in recorded):
            return
        names = dict.fromkeys(found[3] for found in NAME.finditer(recorded) if not found[1])
        spans = apart(span for span in self._shared.finder.find(live, field) if span.sure)
        for kind in IDENTIFIERS:
            free = [n for n in names if kind_of(n) == kind and n not in self._bound.values]
            shown = dict.fromkeys(live[s.start : s.end] for s in spans if s.kind == kind)
            values = [value for value in shown if value not in self._bound.names]
            for name, value in zip(free, values, strict=True) if len(free) == len(values) else ():
                if self._memory.is_held(name):
                    held = self._memory.names[name]
                    is_same = digest(value) == held
                    self._bound.bind(
                        name if is_same else self._memory.new_name(kind, digest(value)), value
                    )
                elif kind not in SHAPED or has_shape(value, self._memory.names.get(name, "")):
                    self._bound.bind(name, value)

    def bind_made_up(self, recorded: str, live: str, shown: Iterable[str] = ()) -> None:
        """A test has entered another value than it did, which now stands wherever that one did.

        `shown` has the texts that were on the page before, such as the list that it chose from.
        """
        if self.same(recorded, live):
            return
        bound, recorded = self._bound, self.fill(recorded)
        whole = [*counterparts(recorded, live)]
        for old, new in (*whole, *(() if names_in(recorded) else single_words(recorded, live))):
            if old != new and LATE + old not in bound.values:
                bound.bind(LATE + old, new)
                if (old, new) not in whole:
                    bound.words.add(old)
        bound.standing.update(text for text in shown if any(old in text for old, _ in whole))

    def meet(self, live: Any, field: str = "") -> None:
        """Numbers the identifiers in this data, so that `name` knows them wherever they stand."""
        self._remembering(live, field, self._namer().meet)

    def name(self, live: Any, field: str = "") -> Any:
        """A leaf or nested data as it is to be stored. The first call loads the locale data."""
        self.meet(live, field)
        return self._remembering(live, field, self._namer().name)

    def _remembering(self, data: Any, field: str, change: Callable[[Any, str], Any]) -> Any:
        memory = self._memory
        before = len(memory.languages), len(memory.fixed), len(memory.zones)
        changed = map_leaves(data, field, change)
        if before != (len(memory.languages), len(memory.fixed), len(memory.zones)):
            self._shared.refresh()
        return changed

    def name_reply(self, data: Any) -> Any:
        """A model's reply as it is to be stored. Only values that were met before get names."""
        return self._namer().name_reply(data)

    def fill(self, data: Any) -> Any:
        """Stored data with the live value of each name that is bound."""
        return map_leaves(data, "", self._fill)

    def _fill(self, leaf: Any, field: str) -> Any:
        late = self._bound.late
        if (isinstance(leaf, str) or is_number(leaf)) and self._is_late(str(leaf)):
            return _number(late[str(leaf)]) if is_number(leaf) else late[leaf]
        if not isinstance(leaf, str):
            return leaf
        if (whole := NAME.fullmatch(leaf)) and whole[2] and not whole[1]:
            return _number(self._bound.values.get(whole[3], leaf))
        ruled = self._shared.finder.find(leaf, "") if late else ()
        spans = [*(s for s in ruled if leaf[s.start : s.end] in late), *loose_spans(leaf, late)]

        def change(span: Span, value: str) -> str:
            if found := NAME.fullmatch(value):
                return unescape(found) if found[1] else self._bound.values.get(found[3], value)
            return late[value]

        return rewrite(leaf, apart([*names_in(leaf), *spans]), change)

    def _is_late(self, value: str) -> bool:
        """A short id is taken for the id only if the run has met it nowhere else."""
        if value not in self._bound.late or len(value) >= SHORTEST_LOOSE_VALUE:
            return value in self._bound.late
        texts = (p for pieces in self._shared.pieces.values() for p in pieces if isinstance(p, str))
        return not any(map(alone(value).search, texts))

    def unbound(self, data: Any) -> bool:
        """Whether stored data holds a numbered name that has no live value yet."""
        return any(
            not found[1] and found[3] != found[4] and found[3] not in self._bound.values
            for found in NAME.finditer(json.dumps(data))
        )

    def scrub(self, text: str) -> str:
        """Text for a snapshot or a message, which reads the same on every run."""
        scrubber = Scrubber(self._shared.finder, self._memory, self._bound)
        return "\n".join(map(scrubber.line, text.split("\n")))


def _piece(span: Span, value: str) -> str | Hole:
    if span.kind == "name" and (found := NAME.fullmatch(value)):
        name = found[3] if found[3] != found[4] else ""
        return unescape(found) if found[1] else Hole(found[4], name)
    kind = "value" if span.kind == "loose" else span.kind
    return Hole(kind, LATE + value if kind in IDENTIFIERS else "", value, span.sure)


def _number(text: str) -> Any:
    return json.loads(text) if re.fullmatch(r"-?(?:0|[1-9]\d{0,99})(?:\.\d+)?", text) else text
