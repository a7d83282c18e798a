"""Which stretches differ between several versions of one text, and a pattern for each."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pytest_taskv3.noise.present import DATE, TIME
from pytest_taskv3.noise.rulesfile import PatternRule
from pytest_taskv3.noise.spans import NAME

_LATIN = "0-9A-Za-zÀ-ÖØ-öø-ɏ"
_WORD = re.compile(rf"<<[!#]*[a-z]+\d*>>|[{_LATIN}]+(?:[-_.,+~][{_LATIN}]+)*|[^\W\d_]+|.", re.S)
_PART = re.compile(rf"\d+(?:[.,]\d+)+(?![{_LATIN}])|[{_LATIN}]+|.", re.S)
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_VERSION = re.compile(r"(?<=\bv)\d+(?:\.\d+)+")
_KEY = re.compile(r"[\w+/=.~-]+", re.ASCII)
_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_NEIGHBOURS = 3
_MONEY = re.compile(r"[$€£¥₹₽₩]|\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|kr|zł)\b")
_MONEY_WORD = re.compile(r"(?i)(?:price|amount|total|balance|cost)\W*$")
_STATUS_WORD = re.compile(
    r"(?i)\b(?:status|state|pending|paid|unpaid|shipped|cancell?ed|active|inactive|approved|draft"
    r"|published|queued|running|processing|done|completed?|online|offline|open|closed"
    r"|errors?|fail\w*|invalid|denied|declined|rejected|unavailable|wrong)\b"
)
_ID_WORD = re.compile(r"(?i:#|[a-z]-|/|\b(?:no\.|nr\.|number)\W*|(?:\b|_)(?:id|pk|key)\W*|Id\W*)$")

VariationForm = Literal["number", "key", "clock", "words", "text"]
_Range = tuple[int, int]


@dataclass(frozen=True)
class Variation:
    """One stretch that differs."""

    texts: tuple[str, ...]
    ranges: tuple[_Range, ...]
    before: str
    """The text that all versions share on its left, as far as the next noise."""
    after: str
    field: str = ""

    @cached_property
    def values(self) -> tuple[str, ...]:
        return tuple(text[a:b] for text, (a, b) in zip(self.texts, self.ranges, strict=True))

    @cached_property
    def form(self) -> VariationForm:
        values = self.values
        if all(map(_NUMBER.fullmatch, values)):
            return "number"
        if all(TIME.fullmatch(value) or DATE.fullmatch(value) for value in values):
            return "clock"
        is_jumble = any(re.search(r"\d|[a-z][A-Z]|[b-df-hj-np-tv-xz]{5}", v) for v in values)
        if is_jumble and all(map(_KEY.fullmatch, values)):
            return "key"
        return "words" if all(map(_WORDS.fullmatch, values)) else "text"

    @property
    def is_address(self) -> bool:
        return self.field in ("url", "href", "request") or bool(re.search(r"/\S*$", self.before))

    @property
    def is_money(self) -> bool:
        beside = f"{self.before[-5:]} {self.after[:5]}"
        named = _MONEY_WORD.search(self.before or self.field)
        has_cents = all(re.search(r"\d[.,]\d\d$", value) for value in self.values)
        has_cents &= not re.match(r"\s*(%|m?s\b|sec)", self.after)
        return self.form == "number" and bool(_MONEY.search(beside) or named or has_cents)

    @property
    def is_status(self) -> bool:
        said = " ".join([self.before[-12:] or self.field.replace("_", " "), *self.values])
        is_http_status = self.field == "request" and self.before.endswith("→ ")
        return is_http_status or (
            self.form in ("words", "text") and bool(_STATUS_WORD.search(said))
        )

    @property
    def is_identifier(self) -> bool:
        if self.form == "key":
            return True
        if self.is_money or not all(value.isdecimal() for value in self.values):
            return False
        is_code = len({*map(len, self.values)}) == 1 and len(self.values[0]) >= 5
        return is_code or self.is_address or bool(_ID_WORD.search(self.before or self.field))

    @property
    def climbs(self) -> bool:
        if len(self.values) < 3 or not all(v.isdecimal() and len(v) < 19 for v in self.values):
            return False
        first, second, third = map(int, self.values[:3])
        return 0 < second - first == third - second <= 100

    @property
    def is_new_each_time(self) -> bool:
        """Whether it does more than flip between a few values.

        Words and single digits have few values to take, so they must show one more.
        """
        has_few = self.form in ("words", "text") or max(map(len, self.values)) == 1
        return len(set(self.values)) >= max(len(self.values) - 1, 3 + has_few)

    @property
    def body(self) -> str:
        """A pattern for the values, wide enough for those that have not been seen yet."""
        values = self.values
        if self.form == "number":
            sign = "-?" * any(value.startswith("-") for value in values)
            return r"\d+" if self.is_identifier else rf"{sign}\d+(?:[.,]\d+)*"
        if self.form == "key":
            return _alphabet(values) + _length(values)
        if self.form == "clock":
            return _clock_pattern(values[0])
        if self.is_status or not self.is_new_each_time:
            return "|".join(
                sorted({literal(value) for value in values}, key=lambda v: (-len(v), v))
            )
        if self.form == "text":
            return _shape(values)
        return r"[^\W\d_]+" if all(map(str.isalpha, values)) else r"[^\W\d_][\w '’-]*"

    @property
    def has_neighbours(self) -> bool:
        """Whether words beside it tell it from other values of its form."""
        return bool(re.search(r"[^\W\d_]{2}|[^\W\x00-\xff]", self.before + self.after))

    def is_covered_by(self, rule: PatternRule) -> bool:
        return all(
            stretch in (span[:2] for span in rule.spans(text, self.field))
            for text, stretch in zip(self.texts, self.ranges, strict=True)
        )

    def pattern(self, body: str = "") -> str:
        start, end = self.ranges[0]
        if self.is_address:
            # An address stands in links, requests and the location bar, with more around it.
            before = re.search(r"(?:[/?&][^/?&\s]*){0,3}$", self.before.rpartition(" ")[2])
            lead = before[0] if before else ""
            if re.search(r"[^\W\d_]", lead):
                return rf"{literal(lead)}({body or self.body})(?!\w)"
        right = re.match(rf"(?:\s*\S+){{0,{_NEIGHBOURS}}}", self.after[:60])
        lead = self.before if not self.before.strip() else _tail(self.before)
        trail = self.after if not self.after.strip() else right[0] if right else ""
        opening = "^" if len(lead) == start else "" if lead else r"(?<!\w)"
        closing = "$" if end + len(trail) == len(self.texts[0]) else "" if trail else r"(?!\w)"
        return f"{opening}{literal(lead)}({body or self.body}){literal(trail)}{closing}"


def _tail(text: str) -> str:
    words = re.findall(r"\S+\s*", text[-60:])
    return "".join(words[-_NEIGHBOURS:])


def literal(text: str) -> str:
    """Escapes no more than it must, since people read these patterns."""
    text = re.sub(r"[\\^$.*+?()\[\]{}|]", r"\\\g<0>", text)
    return re.sub(
        r"[^\S ]|[\x00-\x1f\x7f-\x9f\ud800-\udfff]", lambda c: rf"\u{ord(c[0]):04x}", text
    )


def _alphabet(values: Sequence[str]) -> str:
    seen = "".join(set(values))
    marks = set(re.findall(r"[\W_]", seen))
    if re.fullmatch(r"[0-9a-f\W_]{16,}", seen):
        letters = "a-f"
    elif seen in (seen.lower(), seen.upper()):
        letters = "a-z" if seen == seen.lower() else "A-Z"
    else:
        letters = "A-Za-z"
        marks |= {"+", "/"} if marks & {"+", "/"} else {"-", "_"}
    return f"[0-9{letters}{''.join(sorted(marks, key=lambda mark: (mark == '-', mark)))}]"


def _length(values: Sequence[str]) -> str:
    """A key made from a random number is now and then a character or two shorter."""
    shortest, longest = min(map(len, values)), max(map(len, values))
    room = 2 if shortest >= 9 or shortest != longest else 0
    return f"{{{max(shortest - 2, 1)},{longest + room}}}"


def _clock_pattern(value: str) -> str:
    if re.fullmatch(r"\d\d?(?::\d\d)?\s?[AaPp]\.?[Mm]\.?|noon|midnight", value):
        return r"\d\d?(?::\d\d)?\s?[AaPp]\.?[Mm]\.?|noon|midnight"
    return _outline(value)


def _outline(value: str) -> str:
    """A pattern with the value's punctuation, and any digits and letters between."""
    parts = re.findall(r"\d+|[^\W\d_]+|.", value, re.S)
    return "".join(
        r"\d+" if p.isdigit() else r"[^\W\d_]+" if p.isalpha() else literal(p) for p in parts
    )


def _shape(values: Sequence[str]) -> str:
    """The narrowest pattern that they share. Only sentences of any form need `.+`."""
    if len(outlines := {*map(_outline, values)}) == 1:
        return outlines.pop()
    if len(outlines := {re.sub(r"\w+", "w", value) for value in values}) == 1:
        return literal(outlines.pop()).replace("w", r"\w+")
    return ".+" if any(map(re.compile(r"\s").search, values)) else r"\S+"


def variations(texts: Sequence[str], field: str = "") -> list[Variation]:
    """Empty if the texts differ only where noise has a name already."""
    plain = [NAME.sub(lambda name: "\0" * len(name[0]), text) for text in texts]
    whole = tuple((0, len(text)) for text in texts)
    found = [part for word in _differing(texts, whole, _WORD) for part in _narrowed(texts, word)]
    found = _joined(texts, [_whole(texts, _whole(texts, r, _VERSION), TIME) for r in found])
    result = []
    for index, ranges in enumerate(found):
        if any("\0" in text[a:b] for text, (a, b) in zip(plain, ranges, strict=True)):
            continue
        left = found[index - 1][0][1] if index else 0
        right = found[index + 1][0][0] if index + 1 < len(found) else len(texts[0])
        before = plain[0][left : ranges[0][0]].rpartition("\0")[2]
        after = plain[0][ranges[0][1] : right].partition("\0")[0]
        result.append(Variation(tuple(texts), ranges, before, after, field))
    return result


_Ranges = tuple[_Range, ...]


def _differing(texts: Sequence[str], within: _Ranges, token: re.Pattern[str]) -> Iterator[_Ranges]:
    tokens = [[*token.finditer(text, *at)] for text, at in zip(texts, within, strict=True)]
    words = [[NAME.sub(r"<<\4>>", found[0]) for found in row] for row in tokens]

    def reach(row: int, start: int, end: int) -> _Range:
        at = tokens[row][start].start() if start < len(tokens[row]) else within[row][1]
        return at, tokens[row][end - 1].end() if end > start else at

    pending = [[(0, len(row)) for row in words]]
    while pending:
        cuts = pending.pop()
        rows = [row[a:b] for row, (a, b) in zip(words, cuts, strict=True)]
        if len({*map(len, rows)}) == 1:
            for at, column in enumerate(zip(*rows, strict=True)):
                if len(set(column)) > 1:
                    yield tuple(reach(r, a + at, a + at + 1) for r, (a, _) in enumerate(cuts))
        elif anchor := _anchor(rows):
            places = [a + row.index(anchor) for row, (a, _) in zip(rows, cuts, strict=True)]
            pending.append([(at + 1, b) for at, (_, b) in zip(places, cuts, strict=True)])
            pending.append([(a, at) for at, (a, _) in zip(places, cuts, strict=True)])
        else:
            room = min(map(len, rows)) - 1
            head = min(_shared(rows), max(room, 0))
            tail = min(_shared([row[::-1] for row in rows]), max(room - head, 0))
            yield tuple(reach(r, a + head, b - tail) for r, (a, b) in enumerate(cuts))


def _shared(rows: Sequence[list[str]]) -> int:
    """How many words all versions start with."""
    columns = enumerate(zip(*rows, strict=False))
    return next((at for at, column in columns if len(set(column)) > 1), min(map(len, rows)))


def _anchor(rows: Sequence[list[str]]) -> str | None:
    """A word that every version has exactly once."""
    once = (w for w in rows[0] if len(w) > 1 and all(row.count(w) == 1 for row in rows))
    return next(once, None)


def _narrowed(texts: Sequence[str], word: _Ranges) -> Iterator[_Ranges]:
    """The `17` of `ORD-17` and of `user17`."""
    values = [text[a:b] for text, (a, b) in zip(texts, word, strict=True)]
    if any(" " in value or "<<" in value for value in values):
        yield word
        return
    for ranges in _differing(texts, word, _PART):
        parts = [text[a:b] for text, (a, b) in zip(texts, ranges, strict=True)]
        found = [re.fullmatch(r"([^\W\d_]*)\d+([^\W\d_]*)", part) for part in parts]
        if found[0] and all(other and other.groups() == found[0].groups() for other in found):
            head, tail = map(len, found[0].groups())
            ranges = tuple((a + head, b - tail) for a, b in ranges)
        yield ranges


def _whole(texts: Sequence[str], ranges: _Ranges, unit: re.Pattern[str]) -> _Ranges:
    """When a time's seconds or a version's last number differ, the rest will in a later run."""
    units = [
        next((f.span() for f in unit.finditer(text) if f.start() <= a and b <= f.end()), None)
        for text, (a, b) in zip(texts, ranges, strict=True)
    ]
    return tuple(span for span in units if span) if all(units) else ranges


def _joined(texts: Sequence[str], found: Sequence[_Ranges]) -> list[_Ranges]:
    """Stretches that overlap become one, and so do words that only a space keeps apart."""
    joined: list[_Ranges] = []
    for ranges in found:
        if joined:
            last = joined[-1]
            both = tuple((a[0], max(a[1], b[1])) for a, b in zip(last, ranges, strict=True))
            is_phrase = texts[0][last[0][1] : ranges[0][0]] == " " and all(
                _WORDS.fullmatch(text[a:b]) for text, (a, b) in zip(texts, both, strict=True)
            )
            if is_phrase or ranges[0][0] <= last[0][1]:
                joined[-1] = both
                continue
        joined.append(ranges)
    return joined
