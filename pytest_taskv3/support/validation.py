"""Checks data from a file against a pydantic model, and words the first mistake for a person."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pytest_taskv3.support.errors import nearest

Place = tuple[str | int, ...]
"""The keys and positions that lead to a value."""
M = TypeVar("M", bound=BaseModel)

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "string": "text",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "dict": "a mapping",
    "model": "a mapping",
    "dataclass": "a mapping",
}


def validated(model: type[M], data: Any, error: Callable[[Place, str], Exception]) -> M:
    """Raises what `error` makes of the mistake's place and its description."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        # A misspelt key is also a missing one, and the spelling is the cause.
        found = min(failure.errors(), key=lambda each: each["type"] not in _UNKNOWN_KEY)
    place, kind = tuple(found["loc"]), found["type"]
    if kind in _UNKNOWN_KEY:
        key = str(place[-1])
        problem = f"unknown key {key!r}. {nearest(key, sorted(set(_keys_of(model))))}"
    elif kind == "missing":
        problem = f"`{place[-1]}` is missing."
    elif expected := _EXPECTED.get(kind.partition("_")[0]):
        problem = f"expected {expected}."
    else:
        problem = f"{found['msg'].replace('Input should be', 'expected')}."
    raise error(place, problem)


def _keys_of(model: type[BaseModel]) -> Iterator[str]:
    schema = model.model_json_schema()
    for definition in (schema, *schema.get("$defs", {}).values()):
        yield from definition.get("properties", ())
