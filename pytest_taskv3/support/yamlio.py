"""YAML for files that people read, edit and merge: plain JSON data, with line numbers.

Only `true`, `false`, `null` and plain numbers are typed, so an unquoted date or `no` stays text.
Aliases, tags and repeated keys are refused. What is written reads back the same, also after an
editor has trimmed it or a formatter such as Prettier or yamlfmt has laid it out again.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from pytest_taskv3.support.errors import Taskv3Error

MAX_DEPTH = 100
_Place = tuple[str | int, ...]
_PARSER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_EMITTER: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_WORDS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.upper(), word.title())
}
_NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,3999})|-?[0-9]+\.[0-9]+(?:e[+-][0-9]+)?")
_CONFLICT = re.compile(r"\n(?:<{7}|>{7})(?: |\r?$)", re.MULTILINE)
_LFS_POINTER = "version https://git-lfs.github.com/spec/"
_NEEDS_ESCAPES = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")
_LOOSE_SPACE = re.compile(r"\A\s|[^\S\n]\n|\s\Z")
"""Editors trim it, and formatters get the indentation of a block that starts with it wrong."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_TO_DISGUISE = re.compile("[\uf8ff\U00010000-\U0010fffd]")
_DISGUISED = re.compile("\uf8ff(.{6})")
"""libyaml escapes an emoji, and for that would put a whole page on one line."""
_JSON_TAG = "!json"
"""Marks text with a lone surrogate, which a page can hold and libyaml cannot."""


class YamlError(Taskv3Error):
    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(f"{source}, line {line}: {problem}")


@dataclass
class Document:
    source: str
    data: Any
    text: str = field(repr=False)

    @cached_property
    def lines(self) -> dict[_Place, int]:
        """The line of each value. Only an error needs it, so the text is parsed again for it."""
        events = yaml.parse(self.text, Loader=_PARSER)
        root = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return dict(_lines_from(root, root, events, ())) if root else {}

    def error(self, place: Sequence[str | int], problem: str) -> YamlError:
        """An error at the line of `place`, or of the nearest thing that holds it."""
        place = tuple(place)
        while place and place not in self.lines:
            place = place[:-1]
        return YamlError(self.source, self.lines.get(place, 1), problem)


def read_text(path: Path, max_bytes: int) -> str:
    try:
        if path.stat().st_size > max_bytes:
            raise Taskv3Error(f"{path} is over the limit of {max_bytes / 1e6:g} MB.")
        raw = path.read_bytes()
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise YamlError(str(path), line, "this is not UTF-8. Save the file as UTF-8.") from None
    except OSError as error:
        raise Taskv3Error(f"Cannot read {path}: {error.strerror}.") from None
    if text.startswith(_LFS_POINTER):
        problem = "this is a Git LFS pointer, not the file itself. Fetch it with `git lfs pull`."
        raise YamlError(str(path), 1, problem)
    return text


def refuse_conflict(text: str, source: str, remedy: str = "") -> None:
    if conflict := _CONFLICT.search("\n" + text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise YamlError(source, line, f"a merge conflict is left in the file. {remedy}".strip())


def load(text: str, source: str) -> Document:
    refuse_conflict(text, source)
    try:
        return Document(source, _Builder(_PARSER(text).get_event, source).document(), text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(source, line, f"this is not valid YAML ({error.problem}).") from None
    except (yaml.YAMLError, UnicodeError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        raise YamlError(source, line, "it holds a character that YAML does not allow.") from None


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _lines_from(
    label: Any, event: Any, events: Iterator[Any], place: _Place
) -> Iterator[tuple[_Place, int]]:
    """A value in a mapping is labelled by its key, and any other by itself."""
    yield place, _line(label)
    if isinstance(event, yaml.ScalarEvent):
        return
    for number, inner in enumerate(events):
        if isinstance(inner, yaml.CollectionEndEvent):
            return
        if isinstance(event, yaml.MappingStartEvent):
            yield from _lines_from(inner, next(events), events, (*place, inner.value))
        else:
            yield from _lines_from(inner, inner, events, (*place, number))


class _Builder:
    """Builds data straight from the parser's events, at a few times the speed of a loader."""

    def __init__(self, next_event: Callable[[], Any], source: str) -> None:
        self._next, self._source = next_event, source

    def document(self) -> Any:
        data, started = None, False
        for event in iter(self._next, None):
            if isinstance(event, yaml.NodeEvent):
                if started:
                    raise self._error(event, "a second document starts here.")
                data, started = self._value(event, 0), True
        return data

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep.")
        if kind is yaml.ScalarEvent:
            if event.tag:
                return self._tagged(event)
            return event.value if event.style else _typed(event.value)
        if kind is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        if kind is yaml.AliasEvent:
            raise self._error(event, "aliases (*name) are not allowed. Write the value out.")
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is yaml.ScalarEvent:
            key = self._tagged(event) if event.tag else event.value
            if key in mapping:
                raise self._error(event, f"the key {key!r} is given twice.")
            mapping[key] = self._value(self._next(), depth)
        if type(event) is not yaml.MappingEndEvent:
            raise self._error(event, "a key must be text. Quote the value.")
        return mapping

    def _tagged(self, event: Any) -> str:
        if event.tag == _JSON_TAG:
            with suppress(ValueError):
                return str(json.loads(f'"{event.value}"'))
        raise self._error(event, f"the tag {event.tag} is not allowed.")

    def _error(self, event: Any, problem: str) -> YamlError:
        return YamlError(self._source, _line(event), problem)


def _typed(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] else float(text)
    return text


def dump(data: Any) -> str:
    """Refuses what `load` would refuse or read as something else."""
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(data, events, 0)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    text: str = yaml.emit(events, Dumper=_EMITTER, allow_unicode=True, width=2**30)
    return _DISGUISED.sub(lambda found: chr(int(found[1], 16)), text)


def _add_events(data: Any, events: list[yaml.Event], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Taskv3Error(
            f"Cannot store data that is nested more than {MAX_DEPTH} levels deep. "
            "Flatten the output, the data or the tool's result that holds it."
        )
    if isinstance(data, str):
        events.append(_text_event(data) if len(data) > 80 else _common_text_event(data))
    elif isinstance(data, dict):
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=_fits_a_line(data)))
        for key, value in data.items():
            if not isinstance(key, str):
                raise Taskv3Error(f"Cannot store the key {key!r:.60}. Keys must be text.")
            events.append(_common_text_event(key))
            _add_events(value, events, depth + 1)
        events.append(yaml.MappingEndEvent())
    elif isinstance(data, list | tuple):
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=_fits_a_line(data)))
        for value in data:
            _add_events(value, events, depth + 1)
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(yaml.ScalarEvent(None, None, (True, False), _spelled(data)))


def _spelled(value: Any) -> str:
    text = json.dumps(value) if value is None or isinstance(value, int | float) else ""
    if "." not in text and isinstance(value, float):
        text = text.replace("e", ".0e")
    if _typed(text) != value:
        raise Taskv3Error(f"Cannot store {value!r:.60}. It must be JSON data.")
    return text


def _text_event(text: str) -> yaml.ScalarEvent:
    if _SURROGATE.search(text):
        return yaml.ScalarEvent(None, _JSON_TAG, (False, False), json.dumps(text)[1:-1], style="'")
    style = None
    if _NEEDS_ESCAPES.search(text) or _LOOSE_SPACE.search(text):
        style = '"'
    elif "\n" in text:
        style = "|"
    # Other readers take an unquoted date or `no` for something else than text.
    may_be_bare = _resolve(yaml.ScalarNode, text, (True, False)).endswith(":str")
    text = _TO_DISGUISE.sub(lambda found: f"\uf8ff{ord(found[0]):06x}", text)
    return yaml.ScalarEvent(None, None, (may_be_bare, True), text, style=style)


_resolve: Callable[..., str] = yaml.resolver.Resolver().resolve
_common_text_event = lru_cache(4096)(_text_event)


def _fits_a_line(data: Any) -> bool:
    for value in data.values() if isinstance(data, dict) else data:
        if isinstance(value, dict | list | tuple) or (isinstance(value, str) and "\n" in value):
            return False
    return len(str(data)) < 90
