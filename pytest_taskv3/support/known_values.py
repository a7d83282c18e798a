"""Masking values that are known, each by the placeholder that stands for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from pytest_taskv3.support import encodings

SHORTEST = 4
SHORTEST_PART = 8
"""A shorter piece of a secret may well stand in a text by chance."""
_CUT = re.compile(r"…|\.\.\.")
_WITHIN_A_WORD = re.compile(r"[^\s\"'<>](?:…|\.\.\.)[^\s\"'<>]")
_LONGEST_REMNANT = 700
_SMALLEST_NUMBER = 100
"""A code such as 000007, sent as a number, cannot be told from a quantity."""


class KnownValues:
    def __init__(self, owners: Mapping[str, str], kept: str) -> None:
        """`kept` matches the other placeholders, which must stay as they are."""
        self.owners = dict(owners)
        self._longest_first = sorted(owners, key=len, reverse=True)
        self._kept = "|".join([*sorted(set(owners.values()), key=len, reverse=True), kept])
        digits = {re.sub(r"[ -]", "", value): name for value, name in owners.items()}
        # As floats, since JavaScript rounds a long number.
        self._numbers = {
            float(value): name
            for value, name in digits.items()
            if re.fullmatch(r"[0-9]{1,300}(?:\.[0-9]+)?", value)
            and float(value) >= _SMALLEST_NUMBER
        }
        # A page is read many times over, and says mostly the same each time.
        self._mask_cached = lru_cache(20_000)(self._mask)

    def _pattern(self, form: Callable[[str], str], *others: str) -> re.Pattern[str]:
        groups = [f"({form(value)})" for value in self._longest_first]
        return re.compile("|".join([*groups, *others]), re.IGNORECASE)

    @cached_property
    def _usual(self) -> re.Pattern[str]:
        # Placeholders match too and stay as they are, so masking twice changes nothing.
        return self._pattern(encodings.any_form, self._kept)

    @cached_property
    def _decoded(self) -> re.Pattern[str]:
        return self._pattern(encodings.decoded_form, self._kept)

    def _owner(self, group: int) -> str:
        return self.owners[self._longest_first[group - 1]]

    def mask(self, text: str) -> str:
        return self._mask_cached(text) if self.owners and len(text) >= SHORTEST else text

    def _mask(self, text: str) -> str:
        text = self._usual.sub(lambda m: self._owner(m.lastindex) if m.lastindex else m[0], text)
        found = [span for span in encodings.find(self._decoded, text) if span[2]]
        pieces, position = [], 0
        for start, end, group in sorted(found, key=lambda span: (span[0], -span[1])):
            if start >= position:
                pieces += [text[position:start], self._owner(group)]
            position = max(position, end)
        return self.mask_remnants("".join([*pieces, text[position:]]))

    def mask_numbers(self, data: Any) -> Any:
        if not self._numbers:
            return data
        if isinstance(data, Mapping):
            return {key: self.mask_numbers(item) for key, item in data.items()}
        if isinstance(data, list | tuple):
            return [self.mask_numbers(item) for item in data]
        if type(data) in (int, float) and abs(data) < 1e300:
            return self._numbers.get(float(data), data)
        return data

    def mask_remnants(self, text: str, *, is_abridged: bool = False) -> str:
        """Masks the start of a value before an ellipsis, and the end of one after it.

        Chromium's console cuts the middle out of a long string before we get to see it. Unless
        the text `is_abridged` for sure, "Enter password…" is no remnant of `password123`.
        """
        for cut in reversed(list(_CUT.finditer(text))) if self.owners else ():
            before, after = text[: cut.start()], text[cut.end() :]
            is_sure = is_abridged or bool(_WITHIN_A_WORD.match(text, max(cut.start() - 1, 0)))
            head, first = self._remnant(before[-_LONGEST_REMNANT:], is_sure, is_head=True)
            tail, last = self._remnant(after[:_LONGEST_REMNANT], is_sure, is_head=False)
            # One placeholder for both ends, as a value too short to be cut would read.
            middle = first if first and first == last else first + cut[0] + last
            text = before[: len(before) - head] + middle + after[tail:]
        return text

    def _remnant(self, text: str, is_sure: bool, *, is_head: bool) -> tuple[int, str]:
        """The length and the owner of the longest part of a value at the text's cut edge."""
        best = 0, ""
        for form, placeholder in self._spellings:
            for length in range(min(len(form), len(text)), max(best[0], SHORTEST - 1), -1):
                part = text[-length:] if is_head else text[:length]
                if (form.startswith if is_head else form.endswith)(part.lower()):
                    is_word = length < 2 * SHORTEST_PART and re.fullmatch("[A-Z]?[a-z]+", part)
                    if is_sure or (length >= SHORTEST_PART and not is_word):
                        best = length, placeholder
                    break
        return best

    @cached_property
    def _spellings(self) -> list[tuple[str, str]]:
        return [
            (form.lower(), placeholder)
            for value, placeholder in self.owners.items()
            for form in encodings.spellings(value)
        ]
