"""Secrets: placeholders on the way out of the page, real values on the way in."""

from __future__ import annotations

import base64
import html.entities
import re
from collections.abc import Callable, Mapping
from typing import Any

from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.jsondata import map_strings

PREFIX = "placeholder_"
PLACEHOLDER = re.compile(PREFIX + r"[A-Za-z0-9_]+")
_SHORTEST = 4
_SHORTEST_BASE64 = 8
_LONGEST_REMNANT = 700


class Secrets:
    def __init__(
        self, secrets: Mapping[str, str] | None = None, earlier: Secrets | None = None
    ) -> None:
        """The secrets of `earlier` stay masked, since the page may still show them."""
        self._values: dict[str, str] = {}
        self._renewals: dict[str, Callable[[], str] | None] = {}
        self._held: dict[str, str] = dict(earlier._held) if earlier else {}
        """The placeholder of every value ever held, so that a spent one-time code stays masked."""
        self._pattern: re.Pattern[str] | None = None
        self._owners: list[str] = []
        self._compile()
        for name, value in (secrets or {}).items():
            self.add(name, value)

    def __repr__(self) -> str:
        return f"Secrets({self.placeholders})"

    @property
    def placeholders(self) -> list[str]:
        return list(self._values)

    @property
    def has_secrets(self) -> bool:
        """Whether there is anything to mask, an earlier run's secrets too."""
        return bool(self._held)

    def add(self, name: str, value: str, renew: Callable[[], str] | None = None) -> str:
        """Keeps a secret, replacing any of that name, and returns its placeholder.

        `renew` gives the value afresh each time it is typed, so that a timed code never expires.
        """
        __tracebackhide__ = True
        if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9_]+", name):
            raise Taskv3Error(f"Name the secret {name!r} with letters, digits and _ only.")
        if not isinstance(value, str) or len(value.strip()) < _SHORTEST:
            raise Taskv3Error(
                f"The secret {name!r} must be text of at least {_SHORTEST} characters: a shorter "
                "one cannot be told from the page's own text. Lengthen it, or pass it in `data`."
            )
        placeholder = PREFIX + name
        self._values[placeholder] = value
        self._renewals[placeholder] = renew
        if self._held.get(value) != placeholder:
            self._held[value] = placeholder
            self._compile()
        return placeholder

    def _compile(self) -> None:
        longest_first = sorted(self._held, key=len, reverse=True)
        self._owners = [self._held[value] for value in longest_first]
        # Placeholders match too and stay as they are, so masking twice changes nothing.
        groups = [f"({_any_form(value)})" for value in longest_first]
        kept = sorted(set(self._owners), key=len, reverse=True)
        self._pattern = re.compile("|".join([*groups, *kept]), re.IGNORECASE) if groups else None

    def mask(self, text: str) -> str:
        """Replaces every form of every secret. Mask before cutting, or a prefix leaks."""
        if self._pattern is None:
            return text
        return self._pattern.sub(
            lambda found: self._owners[found.lastindex - 1] if found.lastindex else found[0], text
        )

    def mask_abridged(self, text: str) -> str:
        """Also the ends of a secret that are left where pytest cut a value with `...`."""
        text = self.mask(text)
        for value, placeholder in self._held.items() if "..." in text else ():
            for length in range(min(len(value), _LONGEST_REMNANT), _SHORTEST - 1, -1):
                text = text.replace(f"{value[:length]}...", f"{placeholder}...")
                text = text.replace(f"...{value[-length:]}", f"...{placeholder}")
        return text

    def mask_data(self, data: Any) -> Any:
        return map_strings(data, self.mask) if self._pattern else data

    def reveal(self, text: str) -> str:
        """Replaces known placeholders with their values, for the page alone."""
        return PLACEHOLDER.sub(lambda found: self._value_of(found[0]), text)

    def _value_of(self, placeholder: str) -> str:
        if renew := self._renewals.get(placeholder):
            self.add(placeholder.removeprefix(PREFIX), renew(), renew)
        return self._values.get(placeholder, placeholder)

    def unknown_in(self, text: str) -> list[str]:
        return [found for found in PLACEHOLDER.findall(text) if found not in self._values]


def _any_form(value: str) -> str:
    """Matches the value under any mix of URL, HTML and JSON escaping, and as base64 or hex."""
    spelled = "".join(
        r"(?:\s|\+|%(?:25)?(?:20|0A|0D|09)|&nbsp;|\\[nrt])+" if part.isspace() else _escaped(part)
        for part in re.findall(r"\s+|.", value.strip())
    )
    raw = value.encode("utf-8", "surrogatepass")
    return "|".join([spelled, raw.hex(), *_base64_forms(raw)])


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
