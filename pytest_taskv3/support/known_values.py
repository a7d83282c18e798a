"""Masking values that are known, each by the placeholder that stands for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from pytest_taskv3.support import encodings

SHORTEST = 4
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

    def mask_once(self, text: str) -> str:
        """Under one layer of encoding."""
        if not self.owners:
            return text
        return self._usual.sub(lambda m: self._owner(m.lastindex) if m.lastindex else m[0], text)

    def mask(self, text: str) -> str:
        return self._mask_cached(text) if self.owners and len(text) >= SHORTEST else text

    def _mask(self, text: str) -> str:
        text = self.mask_once(text)
        found = [span for span in encodings.find(self._decoded, text) if span[2]]
        pieces, position = [], 0
        for start, end, group in sorted(found, key=lambda span: (span[0], -span[1])):
            if start >= position:
                pieces += [text[position:start], self._owner(group)]
            position = max(position, end)
        return "".join([*pieces, text[position:]])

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

    def mask_remnants(self, text: str) -> str:
        for value, placeholder in self.owners.items() if "..." in text else ():
            for length in range(min(len(value), _LONGEST_REMNANT), SHORTEST - 1, -1):
                text = text.replace(f"{value[:length]}...", f"{placeholder}...")
                text = text.replace(f"...{value[-length:]}", f"...{placeholder}")
        return text
