"""Walking plain JSON data."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any


def map_strings(data: Any, change: Callable[[str], str]) -> Any:
    """A copy with every string changed, keys too."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, Mapping):
        return {map_strings(key, change): map_strings(item, change) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [map_strings(item, change) for item in data]
    return data


def map_values(data: Any, change: Callable[[str], Any]) -> Any:
    """A copy with every string value changed, and the keys as they are."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, Mapping):
        return {key: map_values(item, change) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [map_values(item, change) for item in data]
    return data


def strings_in(data: Any) -> Iterator[str]:
    """Every string value, in order."""
    return (leaf for leaf in leaves_in(data) if isinstance(leaf, str))


def leaves_in(data: Any) -> Iterator[Any]:
    """Every value that is not a list or an object, in order."""
    if isinstance(data, Mapping):
        for item in data.values():
            yield from leaves_in(item)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from leaves_in(item)
    else:
        yield data


def is_deeper_than(data: Any, levels: int) -> bool:
    if not isinstance(data, Mapping | list | tuple):
        return False
    items = data.values() if isinstance(data, Mapping) else data
    return levels == 0 or any(is_deeper_than(item, levels - 1) for item in items)


def plain(value: Any) -> Any:
    """The value as JSON data: models, dataclasses, dates and decimals too."""
    try:
        text = json.dumps(value)
    except TypeError:
        # Imported late, as most runs never need it.
        from pydantic_core import to_jsonable_python

        text = json.dumps(to_jsonable_python(_sets_sorted(value)))
    return json.loads(text, parse_constant=str)


def _sets_sorted(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _sets_sorted(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_sets_sorted(item) for item in value]
    return sorted(value, key=str) if isinstance(value, set | frozenset) else value
