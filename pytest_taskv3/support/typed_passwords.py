"""The passwords that the agent types in clear, each of which a cassette holds as a placeholder.

A placeholder tells only a length and classes of characters: `placeholder_typed_1_12_lower_digit` is
the run's first password, of 12 small letters and digits. A replay takes the password from where
the recording had it, such as the goal, and otherwise makes one up.
"""

from __future__ import annotations

import re
from random import Random

from pytest_taskv3.support.credentials import is_distinctive
from pytest_taskv3.support.known_values import SHORTEST

PREFIX = "placeholder_typed"
_ALPHABETS = {
    "upper": "BCDFGHJKLMNPQRSTVWXZ",
    "lower": "bcdfghjkmnpqrstvwxz",
    "digit": "23456789",
    "other": "!@",
}
PLACEHOLDER = rf"{PREFIX}_\d+_\d{{1,4}}(?:_(?:{'|'.join(_ALPHABETS)}))+"
"""It is spelled in words, or it would pass for a random token and be stored under a name."""
_USE = re.compile(rf"({PLACEHOLDER})(?:_key_(\d+))?")
_CONTEXT = 30
_VARYING = re.compile(r"<<[^<>]*>>|placeholder_\w+")


class TypedPasswords:
    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        """By placeholder."""
        self.task = ""
        """What the test has given the model."""
        self.seen: str | None = None
        """What a live model has been shown of the site. None as long as none has been asked."""
        self.in_the_open = ""
        """What was typed into other boxes, where the page shows it."""
        self.stored: set[str] = set()
        """Every text of the cassette that is being replayed."""
        self.scripted: list[str] = []
        """The texts in the steps of the test's own script."""
        self._sources: list[tuple[str, str, re.Pattern[str]]] = []

    def add(self, value: str) -> dict[str, str]:
        """Returns its placeholder with the value, or nothing if there is no hiding it.

        That is so for a plain word that the model has read on a page, where it cannot be masked.
        """
        is_copied = _word(value).search(self.seen or "") and not _word(value).search(self.task)
        if value in self.stored or (is_copied and not is_distinctive(value)):
            return {}
        name = self.name_of(value) or f"{PREFIX}_{len(self.values) + 1}_{_shape(value)}"
        self.values[name] = value
        return {name: value}

    def name_of(self, value: str) -> str | None:
        return next((name for name, other in self.values.items() if other == value), None)

    def awaits_page(self, text: str) -> bool:
        """Whether the text uses a password that the page has yet to show."""
        return any(
            name in _names_in(text) and name not in self.values for name, _, _ in self._sources
        )

    def expect(self, text: str, key: str, entered: str) -> None:
        """Notes how a recorded text held a password before it was typed, to find it there again.

        `key` is that of the text in a task's data, and empty for a page's text. The
        placeholders in `entered` have been typed already, so the text only repeats them.
        """
        for found in (found for found in _USE.finditer(text) if found[1] not in _names_in(entered)):
            before = _VARYING.split(text[: found.start()])[-1][-_CONTEXT:]
            after = _VARYING.split(text[found.end() :])[0][:_CONTEXT]
            start = "^" if text[: found.start()] == before else ""
            end = r"\Z" if text[found.end() :] == after else ""
            value = "(.+?)" if key and (start or before) and (end or after) else r"(\S+?)"
            source = start + re.escape(before) + value + re.escape(after) + end
            source += "" if end or after else r"(?!\S)"
            self._sources.append((found[1], key, re.compile(source)))

    def find_in(self, text: str, key: str = "") -> dict[str, str]:
        """The expected passwords that this text turns out to hold, by placeholder."""
        new = {}
        for name, wanted, source in self._sources:
            found = name not in self.values and wanted == key and source.search(text)
            # A page has many texts that could pass for it, so there its shape must fit too.
            if found and "placeholder_" not in found[1] and (key or self._fits(name, found[1])):
                new[name] = self.values[name] = found[1]
        return new

    def _fits(self, name: str, value: str) -> bool:
        is_free = value not in self.stored and value not in self.values.values()
        return is_free and name.endswith(f"_{_shape(value)}")

    def settle(self, text: str) -> dict[str, str]:
        """Gives a value to each placeholder that has none: the script's, or one that is made up."""
        new = {}
        for name in _names_in(text):
            if name not in self.values:
                fitting = (value for value in self.scripted if self._fits(name, value))
                new[name] = self.values[name] = next(fitting, None) or _made_up(name)
        return new

    def restore(self, text: str) -> str:
        def value_of(found: re.Match[str]) -> str:
            value = self.values.get(found[1])
            if value is None:
                return found[0]
            return value[int(found[2]) - 1 : int(found[2])] if found[2] else value

        return _USE.sub(value_of, text)

    def hide(self, text: str) -> str:
        """Replaces whole words, so it also serves for a password too common to mask on a page."""
        for name, value in sorted(self.values.items(), key=lambda pair: -len(pair[1])):
            is_telling = len(value) >= SHORTEST or text == value
            if is_telling and value in text and not _word(value).search(self.in_the_open):
                text = _word(value).sub(name, text)
        return text


def _names_in(text: str) -> list[str]:
    return [found[1] for found in _USE.finditer(text)]


def _word(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")


def _class_of(character: str) -> str:
    if character.isalpha():
        return "upper" if character.isupper() else "lower"
    return "digit" if character.isdigit() else "other"


def _shape(value: str) -> str:
    classes = set(map(_class_of, value))
    return f"{len(value)}_{'_'.join(name for name in _ALPHABETS if name in classes)}"


def _made_up(placeholder: str) -> str:
    """The same on every run. Its first characters are one of each class."""
    _, _, _, length, *classes = placeholder.split("_")
    random = Random(placeholder)
    return "".join(
        random.choice(_ALPHABETS[classes[at % len(classes)]]) for at in range(int(length))
    )
