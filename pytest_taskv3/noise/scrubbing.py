"""Takes the noise out of text for a snapshot or a message, so that it reads the same every run."""

from __future__ import annotations

import re
from dataclasses import dataclass

from pytest_taskv3.noise.bindings import LATE, Bindings, loose_spans
from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.memory import Memory
from pytest_taskv3.noise.spans import IDENTIFIERS, Span, apart, names_in, rewrite

_QUOTED_OR_NUMBER = re.compile(
    r'(?:(?<![\w.\[\]-])([\w.\[\]-]+)(?:=|": ))?'
    r'(?:"((?:[^"\\]|\\.)*)"(?!: )|(?<=[= ])(-?\d[\d.]*)(?=[ ,}\]]|$))'
)


@dataclass(frozen=True)
class Scrubber:
    finder: Finder
    memory: Memory
    bound: Bindings

    def line(self, text: str) -> str:
        # A name can change what its neighbours look like.
        for _ in range(4):
            before, text = text, self._text(_QUOTED_OR_NUMBER.sub(self._value, text), "")
            if text == before:
                break
        return text

    def _value(self, found: re.Match[str]) -> str:
        """Rules were made for a name or a field by itself, which a line holds in quotes."""
        key, group = found[1], 3 if found[2] is None else 2
        if group == 3 and not key:
            return found[0]
        value = self._text(found[group], f"?:{key}" if key else "", is_number=group == 3)
        start, end = (edge - found.start() for edge in found.span(group))
        return found[0][:start] + value + found[0][end:]

    def _text(self, text: str, field: str, is_number: bool = False) -> str:
        bound = self.bound
        spans = [
            span
            for span in self.finder.find(text, field, is_number)
            if (span.sure and not self.memory.is_fixed(text[span.start : span.end]))
            or (value := text[span.start : span.end]) in bound.aged
            or bound.names.get(value, LATE + value) != LATE + value
        ]
        # The recorded value goes too, since a snapshot from before its rule still holds it.
        loose = loose_spans(text, [*bound.distinct, *bound.late])

        def change(span: Span, value: str) -> str:
            if span.kind == "name":
                return value
            name = bound.names.get(value, LATE) if span.kind in (*IDENTIFIERS, "loose") else LATE
            if not name.startswith(LATE):
                return f"<<{name}>>"
            return f"<<{'value' if span.kind == 'loose' else span.kind}>>"

        return rewrite(text, apart([*names_in(text), *spans, *loose]), change)
