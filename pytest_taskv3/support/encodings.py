"""Finding a known value in text, however it was escaped or encoded on its way there."""

from __future__ import annotations

import base64
import html
import html.entities
import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import quote, quote_plus

_SHORTEST_BASE64 = 8
_MOST_LAYERS = 3
_FEWEST_TO_ALTER, _FEWEST_TO_SQUEEZE = 6, 10
"""Letters and digits that tell a value whose other characters were replaced, or dropped."""


def any_form(value: str) -> str:
    """Matches the value under URL, HTML or JSON escaping, and as base64 or hex."""
    spelled = "".join(
        r"(?:\s|\+|%(?:25)?(?:20|0A|0D|09)|&nbsp;|\\[nrt])+" if part.isspace() else _escaped(part)
        for part in re.findall(r"\s+|.", value.strip())
    )
    raw = value.encode("utf-8", "surrogatepass")
    return "|".join([spelled, raw.hex(), *_base64_forms(raw)])


def spellings(value: str) -> list[str]:
    """The commonest of those forms as plain text, for finding a part of the value."""
    raw = value.encode("utf-8", "surrogatepass")
    forms = [value, " ".join(value.split()), html.escape(value), raw.hex()]
    forms += [json.dumps(value, ensure_ascii=flag)[1:-1] for flag in (True, False)]
    forms += [quote(raw, safe=""), quote(raw, safe="!'()*"), quote_plus(raw)]
    return list(dict.fromkeys([*forms, base64.b64encode(raw).decode()]))


def _escaped(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    code = ord(character)
    utf8 = character.encode("utf-8", "surrogatepass")
    utf16 = character.encode("utf-16-be", "surrogatepass").hex()
    forms = [
        "".join(f"%(?:25)*{byte:02x}" for byte in utf8),
        rf"&(?:amp;)?#(?:0*{code}|x0*{code:x});",
        "".join(rf"\\+u{utf16[at : at + 4]}" for at in range(0, len(utf16), 4)),
        rf"\\+x{code:02x}",
    ]
    entity = "apos" if character == "'" else html.entities.codepoint2name.get(code)
    if entity:
        forms.append(f"&(?:amp;)?{entity};")
    forms.append(r"\\{0,3}" + re.escape(character))
    return f"(?:{'|'.join(forms)})"


def _base64_forms(raw: bytes) -> list[str]:
    """The value encoded alone, and at each alignment inside a longer encoded text."""
    whole = base64.b64encode(raw).decode().rstrip("=")
    forms = [_either_alphabet(whole) + "(?:=|%3D){0,2}"]
    for offset in range(3):
        encoded = base64.b64encode(bytes(offset) + raw).decode()
        core = encoded[(offset * 8 + 5) // 6 : (offset + len(raw)) * 8 // 6]
        if len(core) >= _SHORTEST_BASE64:
            forms.append(_either_alphabet(core))
    return forms


def _either_alphabet(encoded: str) -> str:
    return "".join({"+": r"(?:[+-]|%2B)", "/": r"(?:[/_]|%2F)"}.get(c, c) for c in encoded)


def decoded_form(value: str) -> str:
    """Matches the value as `find` uncovers it, and as a file name or a slug would alter it."""
    value = value.strip()
    letters = len(re.findall(r"[A-Za-z0-9]", value))
    pattern = ""
    for plain, other in re.findall(r"([A-Za-z0-9]+)|([^A-Za-z0-9]+)", value):
        exact = "".join(map(_as_decoded, re.findall(r"\s+|.", other)))
        if other and letters >= _FEWEST_TO_ALTER:
            least = int(letters < _FEWEST_TO_SQUEEZE)
            exact = f"(?:{exact}|[_-]{{{least},{len(other.encode('utf-8', 'replace'))}}})"
        pattern += plain + exact
    return pattern


def _as_decoded(character: str) -> str:
    """Decoding gives one character for each byte, and two for the halves of an emoji."""
    as_bytes = character.encode("utf-8", "surrogatepass").decode("latin-1")
    if character.isspace():
        return rf"(?:{re.escape(as_bytes)}|[\s+]+)"
    units = character.encode("utf-16-be", "surrogatepass").hex()
    halves = "".join(chr(int(units[at : at + 4], 16)) for at in range(0, len(units), 4))
    forms = dict.fromkeys([as_bytes, halves, character, character.upper()])
    return f"(?:{'|'.join(map(re.escape, forms))})"


_LETTER_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}


def _unslashed(escape: str) -> str:
    if len(escape) > 2:
        return chr(int(escape[2:], 16))
    return _LETTER_ESCAPES.get(escape[1], escape[1])


@dataclass(frozen=True)
class _Escaping:
    pattern: re.Pattern[str]
    undo: Callable[[str], str]

    def decode(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.undo(found[0]), text)

    def places(self, text: str) -> Callable[[int], int]:
        """Gives the place in `text` of each place in its decoded form."""
        starts, shifts = [0], [0]
        for found in self.pattern.finditer(text):
            shifts.append(shifts[-1] + len(found[0]) - len(self.undo(found[0])))
            starts.append(found.end() - shifts[-1])
        return lambda place: place + shifts[bisect_right(starts, place) - 1]


_ESCAPINGS = (
    _Escaping(re.compile(r"%[0-9A-Fa-f]{2}"), lambda escape: chr(int(escape[1:], 16))),
    _Escaping(re.compile(r"&(?:#\d{1,7}|#[xX][0-9A-Fa-f]{1,6}|\w{2,31});"), html.unescape),
    _Escaping(
        re.compile(r"\\(?:x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5}|.)"), _unslashed
    ),
)
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{8,}")
_WORDS = re.compile(r"(?:[/_-]*+[A-Z]?[a-z]{2,}+)++[/_-]*")
_HEX = re.compile(r"[0-9A-Fa-f]{8,}")
_READABLE = re.compile(rb"[\t\n\r -~\x80-\xf4]{4,}")
_MAY_BE_ENCODED = re.compile(r"[%&\\]|[A-Za-z0-9+/_-]{8}")

DecodedSpan = tuple[int, int, int]
"""A start, an end, and the number of the pattern's group that matched."""


def find(pattern: re.Pattern[str], text: str) -> list[DecodedSpan]:
    """Where the pattern matches, in the text itself or under up to three layers of encoding."""
    return list(_find(pattern, text, _MOST_LAYERS, {}))


def _find(
    pattern: re.Pattern[str], text: str, layers: int, tried: dict[str, int]
) -> Iterator[DecodedSpan]:
    """`tried` holds the texts in which nothing was found, since many routes lead to each."""
    if tried.get(text, -1) >= layers:
        return
    found = [(*match.span(), match.lastindex or 0) for match in pattern.finditer(text)]
    if layers and _MAY_BE_ENCODED.search(text):
        for escaping in _ESCAPINGS:
            decoded = escaping.decode(text)
            if decoded != text and (inner := list(_find(pattern, decoded, layers - 1, tried))):
                place = escaping.places(text)
                found += [(place(start), place(end), group) for start, end, group in inner]
        for start, end, decoded in _encoded_runs(text):
            # All of the run goes, as its edges hold bits of the value.
            found += [(start, end, g) for _, _, g in _find(pattern, decoded, layers - 1, tried)]
    if not found:
        tried[text] = layers
    yield from found


def _encoded_runs(text: str) -> Iterator[tuple[int, int, str]]:
    """What each run of base64 or hex says, from every place at which the encoding may start."""
    for run in _BASE64.finditer(text):
        if _WORDS.fullmatch(run[0]):
            continue
        # A last character that stands alone holds no whole byte.
        tails = (run[0][skip:] for skip in range(4))
        readings = [
            base64.urlsafe_b64decode(tail[: len(tail) - (len(tail) % 4 == 1)] + "==")
            for tail in tails
        ]
        for digits in _HEX.findall(run[0]):
            starts = (digits, digits[1:])
            readings += [bytes.fromhex(tail[: len(tail) // 2 * 2]) for tail in starts]
        if readable := _READABLE.findall(b"\0".join(readings)):
            yield run.start(), run.end(), b"\0".join(readable).decode("latin-1")
