"""A text that is too long to store, in a form that still shows a change anywhere in it.

A checksum alone would also show every date and id, which no noise rule could then forgive. So
the parts that may be noise are lifted out and listed, and the checksum covers the rest.
"""

from __future__ import annotations

import re
import zlib
from typing import Any

from pytest_taskv3.page.cutting import cut, measure

_START = 200
_MOST_LISTED = 4000
_WORD = re.compile(r"\S+")
_NEIGHBOURS = 2
"""The words around a number belong to it, as in "Dec 25" and "2 minutes ago"."""
_DATE_OR_ID = re.compile(
    r"(?<![\w-])(?:"
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)?)?"
    r"|\d\d?:\d\d[\d:.]*"
    r"|(?:127\.0\.0\.1|localhost):\d+"
    r"|(?=[a-z_-]{0,127}\d)[\w-]{10,128}"
    r")(?![\w-])",
    re.IGNORECASE | re.ASCII,
)
_DIGIT = re.compile(r"\d")


def condensed(text: str) -> dict[str, Any]:
    """Its start, its `variable` parts and a `checksum` of the rest.

    The variable parts are the phrases with a number in them. In a table those are too many, so
    they are its dates and ids. If these are too many as well, they get a checksum of their own,
    which a noise rule can free while the rest is still compared.
    """
    spans = _phrases_with_numbers(text)
    if not _fit(text, spans):
        spans = [found.span() for found in _DATE_OR_ID.finditer(text)]
    parts = [text[start:end] for start, end in spans]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return {
        "start": cut(text[: spans[0][0]] if spans else text, _START),
        "variable": parts if _fit(text, spans) else _checksum(parts),
        "checksum": _checksum(rest),
    }


def _phrases_with_numbers(text: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for line in re.finditer(r".+", text):
        words = [word.span() for word in _WORD.finditer(text, *line.span())]
        for index, word in enumerate(words):
            if not _DIGIT.search(text, *word):
                continue
            start = words[max(index - _NEIGHBOURS, 0)][0]
            end = words[min(index + _NEIGHBOURS, len(words) - 1)][1]
            if spans and start <= spans[-1][1]:
                start = spans.pop()[0]
            spans.append((start, end))
    return spans


def _fit(text: str, spans: list[tuple[int, int]]) -> bool:
    return measure(" ".join(text[start:end] for start, end in spans)) <= _MOST_LISTED


def _checksum(parts: list[str]) -> int:
    """A small number, because a long hexadecimal one would pass for a generated id."""
    return zlib.crc32("\0".join(parts).encode("utf-8", "surrogatepass")) % 10**7
