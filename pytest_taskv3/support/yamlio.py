"""YAML for files that people read, edit and merge: plain JSON data, with line numbers.

Only `true`, `false`, `null` and plain numbers are typed, so an unquoted date or `no` stays text.
Aliases, tags and repeated keys are refused. Nothing written depends on trailing spaces.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from pytest_taskv3.support.errors import Taskv3Error

MAX_DEPTH = 100
_Place = tuple[str | int, ...]
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,3999}")
_FLOAT = re.compile(r"-?[0-9]+\.[0-9]+(?:e[+-][0-9]+)?")
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.MULTILINE)
_NEEDS_ESCAPES = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]|[^\S\n]$|\n\Z", re.M)
_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_TAG = "!json"
"""Marks text with a lone surrogate, which a page can hold and libyaml cannot."""


class YamlError(Taskv3Error):
    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(f"{source}, line {line}: {problem}")


@dataclass
class Document:
    source: str
    data: Any = None
    lines: dict[_Place, int] = field(default_factory=dict)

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
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise YamlError(str(path), line, "this is not UTF-8. Save the file as UTF-8.") from None
    except OSError as error:
        raise Taskv3Error(f"Cannot read {path}: {error.strerror}.") from None


def load(text: str, source: str) -> Document:
    if conflict := _CONFLICT.search(text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise YamlError(source, line, "a merge conflict is left in the file.")
    document = Document(source)
    try:
        events = yaml.parse(text, Loader=_PARSER)
        started = False
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                if started:
                    raise YamlError(source, _line(event), "a second document starts here.")
                started, document.data = True, _build(event, events, (), document)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(source, line, f"this is not valid YAML ({error.problem}).") from None
    except (yaml.YAMLError, UnicodeError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        raise YamlError(source, line, "it holds a character that YAML does not allow.") from None
    return document


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _build(event: Any, events: Iterator[Any], place: _Place, document: Document) -> Any:
    document.lines.setdefault(place, _line(event))
    if isinstance(event, yaml.AliasEvent):
        raise document.error(place, "aliases (*name) are not allowed. Write the value out.")
    if len(place) > MAX_DEPTH:
        raise document.error(place, f"nested more than {MAX_DEPTH} levels deep.")
    if isinstance(event, yaml.ScalarEvent):
        return _scalar(event, document)
    if isinstance(event, yaml.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            items.append(_build(event, events, (*place, len(items)), document))
        return items
    mapping: dict[str, Any] = {}
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        if not isinstance(event, yaml.ScalarEvent):
            raise YamlError(document.source, _line(event), "a key must be text. Quote the value.")
        key = _scalar(event, document) if event.tag else event.value
        if key in mapping:
            raise YamlError(document.source, _line(event), f"the key {key!r} is given twice.")
        document.lines[(*place, key)] = _line(event)
        mapping[key] = _build(next(events), events, (*place, key), document)
    return mapping


def _scalar(event: yaml.ScalarEvent, document: Document) -> Any:
    text = event.value
    if event.tag:
        try:
            if event.tag == _JSON_TAG:
                return str(json.loads(f'"{text}"'))
        except ValueError:
            pass
        raise YamlError(document.source, _line(event), f"the tag {event.tag} is not allowed.")
    if event.style:
        return text
    if text.lower() in _WORDS and text in (text.lower(), text.upper(), text.title()):
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def _text(self, text: str) -> yaml.Node:
        if _SURROGATE.search(text):
            return self.represent_scalar(_JSON_TAG, json.dumps(text)[1:-1], "'")
        style = '"' if _NEEDS_ESCAPES.search(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def _mapping(self, data: dict[str, Any]) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", data, _fits_a_line(data))

    def _list(self, data: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, _fits_a_line(data))


def _fits_a_line(data: dict[str, Any] | list[Any]) -> bool:
    values = list(data.values()) if isinstance(data, dict) else data
    if any(isinstance(value, dict | list) for value in values):
        return False
    return len(str(data)) < 90 and not any("\n" in str(value) for value in values)


_Dumper.add_representer(str, _Dumper._text)
_Dumper.add_representer(dict, _Dumper._mapping)
_Dumper.add_representer(list, _Dumper._list)


def dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**31)
