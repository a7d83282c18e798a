"""A line of `bookkeeping`, which is a JSON object or else reads like this:

    [2156,14] 0.name="q" 0.form=^ f=-+ i=-+ 0:url_moved 1:invalid=1 echo={"id":"a"}

That is the token counts; hints to the first call's target, where `^` repeats that hint's last
value; whether the page's fingerprint and identity stayed (-) or moved (+); notes on events; and
any other key.
"""

from __future__ import annotations

import json
import re
from typing import Any

_DECODER = json.JSONDecoder()
_PROBES = {"f": "fingerprint", "i": "identity"}
_READINGS = {"-": "same", "+": "new"}
_WORD = re.compile(r" *(?:([fi])=([-+]+)(?= |$)|(\d{1,6})([.:])(\w+)(=\^|=)?|(\w+)=|(?=\[))")
_NOTHING = "-"
SELECTOR = "selector"


class Shorthand:
    """For the lines of one cassette, in order."""

    def __init__(self) -> None:
        self._hints: dict[str, Any] = {}

    def read(self, line: str, aimed: list[int]) -> Any:
        """`aimed` has the positions of the calls whose selector names a control."""
        try:
            return json.loads(line) if line.startswith("{") else self._read(line, aimed)
        except (ValueError, RecursionError, LookupError, TypeError):
            raise ValueError("this is not a line of `bookkeeping`.") from None

    def _read(self, line: str, aimed: list[int]) -> dict[str, Any]:
        data: dict[str, Any] = {}
        hints: dict[int, dict[str, Any]] = {position: {} for position in aimed}
        probes = {}
        at = len(line) if line == _NOTHING else 0
        while at < len(line):
            if not (word := _WORD.match(line, at)):
                raise ValueError
            letter, readings, position, sign, key, equals, name = word.groups()
            value: Any = self._hints[key] if equals == "=^" else True
            at = word.end()
            if equals == "=" or not (letter or sign):
                value, at = _DECODER.raw_decode(line, at)
            if letter:
                probes[_PROBES[letter]] = [_READINGS[reading] for reading in readings]
            elif sign == ".":
                hints[int(position)][key] = self._hints[key] = value
            elif sign:
                data.setdefault("events", {}).setdefault(position, {})[key] = value
            else:
                data[name or "usage"] = value
        if probes:
            data["probes"] = probes | data.get("probes", {})
        if hints:
            data["targets"] = [[position, SELECTOR, own] for position, own in hints.items()]
        return data
