"""Secrets: placeholders on the way out of the page, real values on the way in.

A *declared* secret is one that the test named. A *given* credential stands undeclared in the task,
so a replay has it too. A *found* one turned up in the page or in what the page sent.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from pytest_taskv3.support import credentials
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.jsondata import leaves_in, map_strings, map_values
from pytest_taskv3.support.known_values import SHORTEST, KnownValues

PREFIX = "placeholder_"
PLACEHOLDER = re.compile(PREFIX + r"[A-Za-z0-9_]+")
_GIVEN, _FOUND = PREFIX + "given_", PREFIX + "found_"
UNDECLARED = rf"(?:{_GIVEN}|{_FOUND})(?:{'|'.join(credentials.KINDS)})(?:_\d+)?"
_CONTEXT, _MOST_FOUND = 100, 500


class Secrets:
    def __init__(
        self, secrets: Mapping[str, str] | None = None, earlier: Secrets | None = None
    ) -> None:
        """The secrets of `earlier` stay masked, since the page may still show them."""
        self.as_format1 = False
        """Masks only what release 0.1 masked, as its cassettes and snapshots expect the rest."""
        self.typed_passwords: set[str] = set()
        """What the agent has typed into password boxes."""
        self._values: dict[str, str] = {}
        self._renewals: dict[str, Callable[[], str] | None] = {}
        self._held: dict[str, str] = dict(earlier._held) if earlier else {}
        """The placeholder of every value ever held, so that a spent one-time code stays masked."""
        self._learned: dict[str, str] = {
            value: _FOUND + "password" if name.startswith(_GIVEN) else name
            for value, name in (earlier._learned.items() if earlier else ())
        }
        """The same for the undeclared values that are masked wherever they stand."""
        self._passwords: set[str] = set(earlier._passwords if earlier else ())
        self._given: dict[str, str] = {}
        self._found: dict[str, dict[tuple[str, str], str]] = earlier._found if earlier else {}
        """A placeholder's values, by the text around each. Numbers would depend on the pace."""
        self._compile()
        for name, value in (secrets or {}).items():
            self.add(name, value)

    def __repr__(self) -> str:
        return f"Secrets({self.placeholders})"

    @property
    def placeholders(self) -> list[str]:
        """Of the declared secrets."""
        return list(self._values)

    @property
    def has_secrets(self) -> bool:
        """Whether any value is known so far, an earlier run's too."""
        return bool(self._held or (not self.as_format1 and (self._learned or self._found)))

    def add(self, name: str, value: str, renew: Callable[[], str] | None = None) -> str:
        """Keeps a secret, replacing any of that name, and returns its placeholder.

        `renew` gives the value afresh each time it is typed, so that a timed code never expires.
        """
        __tracebackhide__ = True
        if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9_]+", name):
            raise Taskv3Error(f"Name the secret {name!r} with letters, digits and _ only.")
        if not isinstance(value, str) or len(value.strip()) < SHORTEST:
            raise Taskv3Error(
                f"The secret {name!r} must be text of at least {SHORTEST} characters: a shorter "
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
        self._declared = KnownValues(self._held, UNDECLARED)
        self._all = KnownValues(self._learned | self._held, UNDECLARED)

    def learn_passwords(self, values: Iterable[str]) -> None:
        """Takes note of what the test has put into password boxes."""
        for value in set(values) - {""}:
            self._passwords.add(value)
            self._learn(value, _FOUND + "password")

    def _learn(self, value: str, placeholder: str) -> None:
        is_given = self._learned.get(value, "").startswith(_GIVEN)
        if not is_given and credentials.is_distinctive(value):
            self._learned[value] = placeholder
            self._compile()

    def mask_given(self, data: Any) -> Any:
        """Masks what the test gives the model. Each credential in it can still be typed."""
        declared = self._declared.mask_numbers(map_strings(data, self._declared.mask))
        masked = self._hide_fields(declared, self._give)

        def hide(text: str) -> str:
            text = credentials.JWT.sub(lambda found: self._give("jwt", found[0]), text)
            text = credentials.hide_in_prose(credentials.hide_in_text(text, self._give), self._give)
            # What is masked already, in any wording, must now become one that can be typed.
            for value, name in sorted(self._learned.items(), key=lambda pair: text.find(pair[0])):
                if name.startswith(_FOUND) and value in text:
                    text = text.replace(value, self._give(name.removeprefix(_FOUND), value))
            return text

        masked = map_values(masked, hide)
        # A password that is also the user's name must be left in the page, to be found there.
        for text in leaves_in(declared):
            if text in self._learned and text in leaves_in(masked):
                del self._learned[text]
                self._compile()
        return self.mask_data(data if self.as_format1 else masked)

    def _give(self, kind: str, value: str) -> str:
        if PREFIX in value:
            return value
        for placeholder, known in self._given.items():
            if known == value:
                return placeholder
        earlier = sum(name.startswith(_GIVEN + kind) for name in self._given)
        placeholder = _GIVEN + kind + (f"_{earlier + 1}" if earlier else "")
        self._given[placeholder] = value
        self._learn(value, placeholder)
        return placeholder

    def _find(self, text: str, kind: str, value: str) -> str:
        if PREFIX not in value:
            values = self._found.setdefault(_FOUND + kind, {})
            before, _, after = text.partition(value)
            around = before[-_CONTEXT:], after[:_CONTEXT]
            values.pop(around, None)
            values[around] = value
            if len(values) > _MOST_FOUND:
                del values[next(iter(values))]
        return _unnamed(kind, value)

    def _found_value(self, place: re.Match[str]) -> str:
        """The one that stood in the most similar text, such as the same link, or the latest."""
        before, after = place.string[: place.start()][::-1], place.string[place.end() :]

        def likeness(around: tuple[str, str]) -> int:
            return _shared_start(around[0][::-1], before) + _shared_start(around[1], after)

        values = self._found.get(place[0])
        return values[max(reversed(values), key=likeness)] if values else place[0]

    def mask(self, text: str) -> str:
        """Replaces every secret and credential. Mask before cutting, or a prefix leaks."""
        if self.as_format1:
            return self._declared.mask_once(text)
        return self._mask(text, partial(self._find, text))

    def _mask(self, text: str, hide: credentials.Hide) -> str:
        if "eyJ" in text:
            # First, since a secret inside a token would leave the rest of it standing.
            text = credentials.JWT.sub(
                lambda found: self._all.owners.get(found[0]) or hide("jwt", found[0]), text
            )
        return credentials.hide_in_text(self._all.mask(text), hide)

    def mask_data(self, data: Any) -> Any:
        """Masks the keys, the text and the numbers of JSON data, at any depth."""
        masked = map_strings(data, self.mask)
        return masked if self.as_format1 else self._all.mask_numbers(masked)

    def mask_fields(self, fields: Any) -> Any:
        """For what a page sends, where a field's name also tells that it holds a credential."""
        masked = self.mask_data(fields)
        if self.as_format1:
            return masked
        masked = self._hide_fields(masked, _unnamed)
        return map_values(masked, lambda v: _FOUND + "password" if v in self._passwords else v)

    def _hide_fields(self, data: Any, hide: credentials.Hide, name: object = None) -> Any:
        if isinstance(data, Mapping):
            return {key: self._hide_fields(item, hide, key) for key, item in data.items()}
        if isinstance(data, list | tuple):
            return [self._hide_fields(item, hide, name) for item in data]
        kind = credentials.kind_of_field(name, data)
        return hide(kind, str(data)) if kind else data

    def mask_reply(self, data: Any) -> Any:
        """Masks only what a replay can put back, since a reply is acted on."""
        if self.as_format1:
            return map_strings(data, self._declared.mask_once)
        given = {value: name for name, value in self._given.items() if value in self._learned}
        return map_values(map_strings(data, self._declared.mask), partial(_swap, given))

    def mask_found(self, data: Any) -> Any:
        """For a format 1 reply, whose model was shown the page's tokens as they are."""
        found = {
            value: placeholder
            for placeholder, values in self._found.items()
            for value in values.values()
            if credentials.is_distinctive(value)
        }
        return map_values(data, partial(_swap, found))

    def redact(self, text: str) -> str:
        """For text that is shown and never compared, whatever the cassette's format."""
        text = self._all.mask_remnants(self._mask(text, _unnamed))
        return credentials.hide_random_parameters(text, _unnamed)

    def mask_abridged(self, text: str) -> str:
        """Also the ends of a secret that are left where a value was cut with `...`."""
        return self._declared.mask_remnants(self.mask(text))

    def would_mask(self, data: Any) -> bool:
        """Whether data from a format 1 cassette holds something that is masked today."""
        masked = map_strings(self._hide_fields(data, _unnamed), partial(self._mask, hide=_unnamed))
        return bool(masked != data)

    def restore(self, data: Any) -> Any:
        """Puts the given credentials back. The test handed them out, so they may go anywhere."""
        return map_values(data, partial(_swap, self._given)) if self._given else data

    def restore_output(self, data: Any) -> Any:
        """For the test itself, which may have asked for a token that the page shows."""

        def hand_out(place: re.Match[str]) -> str:
            value = self._found_value(place)
            if value != place[0]:
                # The test may put it into a snapshot or a goal, with nothing around it.
                self._learn(value, place[0])
            return value

        if self._found:
            data = map_values(data, partial(re.sub, UNDECLARED, hand_out))
        return self.restore(data)

    def reveal(self, text: str) -> str:
        """Replaces known placeholders with their values, for an allowed origin alone."""
        return PLACEHOLDER.sub(self._value_of, text)

    def _value_of(self, place: re.Match[str]) -> str:
        placeholder = place[0]
        if renew := self._renewals.get(placeholder):
            self.add(placeholder.removeprefix(PREFIX), renew(), renew)
        known = self._values.get(placeholder) or self._given.get(placeholder)
        return known or self._found_value(place)

    def unknown_in(self, text: str) -> list[str]:
        """With no secret declared, `placeholder_image` is just text."""
        known = {*self._found, *self._given, *self._values}
        return [
            found
            for found in PLACEHOLDER.findall(text)
            if found not in known and (self._held or re.fullmatch(UNDECLARED, found))
        ]


def _unnamed(kind: str, value: str) -> str:
    return value if PREFIX in value else _FOUND + kind


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _swap(pairs: Mapping[str, str], text: str) -> str:
    if not any(old in text for old in pairs):
        return text
    olds = "|".join(map(re.escape, sorted(pairs, key=len, reverse=True)))
    return re.sub(olds, lambda found: pairs[found[0]], text)
