"""How a setting is declared. pytest imports this in every run, so it must stay light."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pytest_taskv3.support.errors import Taskv3Error, nearest


class ValueType:
    """What a setting may hold, and how that is written in an ini file."""

    def __init__(
        self,
        expected: str,
        accepts: Callable[[Any], bool],
        *,
        ini_type: Any = "string",
        parse: Callable[[Any], Any] = lambda text: text,
        choices: Callable[[], Collection[str]] | None = None,
    ) -> None:
        self.expected = expected
        """Completes the sentence "It must be ..."."""
        self.accepts = accepts
        self.ini_type = ini_type
        """The `type` that pytest's `addini` is given."""
        self.parse = parse
        """Turns what pytest read into the value. It may raise `ValueError`."""
        self.choices = choices
        """Gives the words that are allowed. It is a function so that it can import them late."""


class Setting:
    """All that there is to say about one argument of a run, or one ini key."""

    def __init__(
        self,
        name: str,
        type: ValueType,
        default: Any = None,
        *,
        ini_help: str = "",
        in_environment: bool = False,
    ) -> None:
        self.name = name
        self.type = type
        self.default = default
        """None leaves the choice to the code that reads the setting."""
        self.ini_help = ini_help
        """A setting that has this text for `pytest --help` can be given in the ini file."""
        self.ini_key = f"taskv3_{name}" if ini_help else ""
        self.variable = self.ini_key.upper() if in_environment else ""
        """The environment variable that sets it, if there is one."""

    def check(self, value: Any, called: str) -> None:
        """Raises if the value is wrong. `called` is the name by which the user gave it."""
        __tracebackhide__ = True
        if not self.type.accepts(value):
            shown = type(value).__name__ if "secret" in self.name else f"{value!r:.80}"
            raise Taskv3Error(f"`{called}` must be {self.type.expected}, not {shown}.")
        if self.type.choices:
            choices = self.type.choices()
            for word in [value] if isinstance(value, str) else sorted(value):
                if word not in choices:
                    raise Taskv3Error(
                        f"`{called}` has no choice {word!r}. {nearest(word, choices)}"
                    )


def is_list(value: Any, *types: type) -> bool:
    """Whether it is a collection other than a string or a dict, with items of these types."""
    is_plain = isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)
    return is_plain and all(isinstance(item, types or object) for item in value)


def _is_positive(value: Any) -> bool:
    return type(value) in (int, float) and value > 0


def _are_paths(value: Any) -> bool:
    return is_list(list(value.values()) if isinstance(value, Mapping) else value, str, os.PathLike)


ANYTHING = ValueType("anything", lambda value: True)
TEXT = ValueType("text, not empty", lambda value: isinstance(value, str) and bool(value.strip()))
TEXTS = ValueType("a list of strings", lambda value: is_list(value, str), ini_type="linelist")
LIST = ValueType("a list", is_list)
PATHS = ValueType("a list of paths, or a dict of names and paths", _are_paths)
FLAG = ValueType("True or False", lambda value: isinstance(value, bool), ini_type="bool")
FUNCTION = ValueType("a function", callable)
SECONDS = ValueType("seconds above 0", _is_positive, parse=float)
FACTOR = ValueType("a number above 0", _is_positive, parse=float)


def whole_number(least: int) -> ValueType:
    return ValueType(
        f"a whole number from {least}",
        lambda value: type(value) is int and value >= least,
        parse=int,
    )


def dict_of(what: str) -> ValueType:
    return ValueType(f"a dict of {what}", lambda value: isinstance(value, Mapping))


def one_of(*words: str) -> ValueType:
    listed = f"{', '.join(map(repr, words[:-1]))} or {words[-1]!r}"
    return ValueType(listed, TEXT.accepts, choices=lambda: words)


def some_of(choices: Callable[[], Collection[str]]) -> ValueType:
    """A list of known words, which an ini file separates by commas or spaces."""
    return ValueType(
        TEXTS.expected,
        TEXTS.accepts,
        parse=lambda text: frozenset(text.replace(",", " ").split()),
        choices=choices,
    )
