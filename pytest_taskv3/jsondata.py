"""Walking plain JSON data."""

from __future__ import annotations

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


def strings_in(data: Any) -> Iterator[str]:
    """Every string value, in order."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping):
        for item in data.values():
            yield from strings_in(item)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from strings_in(item)
