"""Checks data from a file against a shape. pydantic would add its import to every replay.

A shape is a type, `[shape]` for a list, a tuple of types to choose from, or a mapping of keys to
shapes. There `key!` must be present, and `*` stands for any other key.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pytest_taskv3.support.errors import nearest

Place = tuple[str | int, ...]

_NAMES = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a mapping",
    type(None): "null",
}


class Misshapen(ValueError):
    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(problem)
        self.place = place


class BadLine(ValueError):
    """A line of a block of text cannot be followed."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


@contextmanager
def placed_at(origins: Sequence[int]) -> Iterator[None]:
    """For lines that were made from others: `origins` has the line that gave each."""
    try:
        yield
    except BadLine as error:
        raise BadLine(origins[error.index], str(error)) from None


def check(data: Any, shape: Any, place: Place = ()) -> None:
    kinds = (type(shape),) if isinstance(shape, list | dict) else shape
    kinds = kinds if isinstance(kinds, tuple) else (kinds,)
    if type(data) not in kinds:
        raise Misshapen(place, f"expected {' or '.join(_NAMES[kind] for kind in kinds)}.")
    if isinstance(shape, list):
        for number, item in enumerate(data):
            check(item, shape[0], (*place, number))
    elif isinstance(shape, dict):
        for key, item in data.items():
            inner = shape.get(key) or shape.get(f"{key}!") or shape.get("*")
            if inner is None:
                known = [name.rstrip("!") for name in shape]
                raise Misshapen((*place, key), f"unknown key {key!r}. {nearest(key, known)}")
            check(item, inner, (*place, key))
        for key in shape:
            if key.endswith("!") and key[:-1] not in data:
                raise Misshapen(place, f"`{key[:-1]}` is missing.")
