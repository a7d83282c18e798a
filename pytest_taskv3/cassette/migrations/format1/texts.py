"""Compares what release 0.1 stored with what the site says now.

That release divided a page into lines by other rules, so the two are compared word by word.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import Any

from pytest_taskv3.noise.bindings import alone
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.spans import digest
from pytest_taskv3.page.element import parse_line, quote
from pytest_taskv3.page.state import LIVE
from pytest_taskv3.support.credentials import is_distinctive
from pytest_taskv3.support.jsondata import map_values
from pytest_taskv3.support.secrets import UNDECLARED

_NAME = re.compile(r"<<(!*)(#?)((?:value|site|port|uuid|token|time|date)\d+)>>")
_QUANTITIES = ("time", "date")
_WORD = re.compile(rf"{UNDECLARED}|\w+|[^\w\s|]")
_UNSAID = ("within", "ticking", "sort", "multiline")
"""The attributes that tell controls apart, or that the two releases do not read alike."""


class Texts:
    """Knows this run's value for each name in the old cassette, such as `<<port1>>`."""

    def __init__(self, noise: Noise, literals: Collection[str]) -> None:
        self._noise, self._literals = noise, literals
        self._values: dict[str, str] = {}
        self._placeholders: dict[str, str] = {}
        """For the credentials that were stored in clear, and that this run masks."""

    def fill(self, data: Any) -> Any:
        """A part of a reply, as the model would give it on this run."""

        def fill(text: str) -> Any:
            whole, text = _NAME.fullmatch(text), self._filled(text)
            for credential, placeholder in self._placeholders.items():
                text = text.replace(credential, placeholder)
            return int(text) if whole and whole[2] and text.isdecimal() else text

        return map_values(data, fill)

    def has_values(self, data: Any) -> bool:
        return all(name[1] or name[3] in self._values for name in _NAME.finditer(quote(data)))

    def _filled(self, text: str) -> str:
        return _NAME.sub(
            lambda n: n[0].replace("!", "", 1) if n[1] else self._values.get(n[3], n[0]), text
        )

    def differences(self, old: Sequence[str], new: Sequence[str]) -> list[str]:
        """The lines that differ, after `-` or `+`. Names get their values only if none does."""
        before = dict(self._values)
        self._bind(old, new)
        then, then_lines = self._words([*map(self._filled, old)])
        now, now_lines = self._words(new)
        lost: set[int] = set()
        gained: set[int] = set()
        for tag, a, b, c, d in _opcodes(then, now):
            if tag != "equal" and not self._stands_for("".join(then[a:b]), "".join(now[c:d])):
                lost.update(_touched(then_lines, a, b, now_lines, c, d))
                gained.update(_touched(now_lines, c, d, then_lines, a, b))
        found = [f"- {self._filled(old[at])}" for at in sorted(lost)]
        if lost or gained:
            self._values = before
        return found + [f"+ {new[at]}" for at in sorted(gained)]

    def is_among(self, old: str, new: Sequence[str]) -> bool:
        """Whether these words stand anywhere in those lines."""
        self._bind([old], new, anywhere=True)
        wanted, words = self._words([self._filled(old).removesuffix("…")])[0], self._words(new)[0]
        if f" {' '.join(wanted)} " in f" {' '.join(words)} " or not wanted:
            return True
        return any(not self.differences([old], [line]) for line in new if _is_vague(old + line))

    def _stands_for(self, then: str, now: str) -> bool:
        if then and re.fullmatch(UNDECLARED, now):
            if is_distinctive(then):
                self._placeholders[then] = now
            return True
        return LIVE in (then, now)

    def _bind(self, old: Sequence[str], new: Sequence[str], *, anywhere: bool = False) -> None:
        """Each line with a name takes its values from the first free line that it fits."""
        free = [*map(_said, new)]
        for line in (_said(line) for line in old if _NAME.search(line)):
            pattern, names, end = "", [], 0
            for name in _NAME.finditer(line):
                known = self._filled(name[0]) if self.has_values(name[0]) else None
                pattern += re.escape(line[end : name.start()])
                pattern += "(.+?)" if known is None else re.escape(known)
                names += [name[3]] * (known is None)
                end = name.end()
            pattern += re.escape(line[end:].removesuffix("…"))
            pattern = f"{pattern}.*" if line.endswith("…") else pattern
            for text in free:
                found = re.fullmatch(pattern, text)
                if found and self._take([*zip(names, found.groups(), strict=True)], text):
                    if not anywhere:
                        free.remove(text)
                    break

    def _take(self, pairs: list[tuple[str, str]], text: str) -> bool:
        """Only noise may stand for a name, and no two identifiers may share a value."""
        values, scrubbed = dict(self._values), self._noise.scrub(text)
        for name, value in pairs:
            is_masked = bool(re.fullmatch(UNDECLARED, value))
            is_noise = scrubbed.count(value) < text.count(value) or digest(value) in self._literals
            is_free = name.startswith(_QUANTITIES) or value not in values.values()
            if values.get(name) != value and not (is_masked or (is_noise and is_free)):
                return False
            if values.setdefault(name, value) != value:
                return False
        self._values = values
        return True

    def _words(self, lines: Sequence[str]) -> tuple[list[str], list[int]]:
        """The words without their noise, and the position of each one's line."""
        words, places = [], []
        for at, text in enumerate(map(_said, lines)):
            for name, value in self._values.items():
                # Scrubbing would make one identifier look like another.
                if name.startswith(("value", "uuid", "token")) and not _is_vague(value):
                    text = alone(value).sub(name, text)
            found = _WORD.findall(re.sub(r"(<<[a-z]+)\d+>>", r"\1>>", self._scrubbed(text)))
            words += found
            places += [at] * len(found)
        return words, places

    def _scrubbed(self, text: str) -> str:
        """A name that found no value is left out of this, so that it equals nothing."""
        return self._noise.scrub(_NAME.sub(r"<\3>", text))


def _is_vague(text: str) -> bool:
    return bool(re.search(f"{UNDECLARED}|{LIVE}", text))


def _said(line: str) -> str:
    """What a line says, whatever its role and its handle."""
    element = parse_line(line)
    if not element:
        return re.sub(r"\b(ref|mark)=\d+", r"\1", line)
    state = (
        key if value is True else f"{key}={quote(value)}"
        for key, value in element.attributes.items()
        if key not in _UNSAID
    )
    name = element.name.replace("#", LIVE) if "ticking" in element.attributes else element.name
    return " ".join([name, *state])


def _touched(lines: list[int], a: int, b: int, others: list[int], c: int, d: int) -> list[int]:
    """The lines of the words from `a` to `b`, or the one to which the other side added words."""
    is_within_a_line = 0 < c < d and others[c - 1] == others[c]
    return lines[a:b] or (lines[a - 1 : a] if is_within_a_line else [])


def _opcodes(then: list[str], now: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return [] if then == now else SequenceMatcher(None, then, now, autojunk=False).get_opcodes()
