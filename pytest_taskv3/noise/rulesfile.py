"""`__taskv3__/noise.yaml`: the rules that were learned or chosen, which people commit and edit."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from pytest_taskv3.noise.spans import Span
from pytest_taskv3.page.changes import ChangeKind, PageChange
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error, nearest

if TYPE_CHECKING:
    import regex

MAX_BYTES = 1_000_000
SECTIONS = ("identifiers", "quantities", "unordered", "ignored")
_MATCH_SECONDS = 2.0
_ATOM = r"(?:\\.|\[(?:\\.|[^]\\])+\]|[^\\()\[|])"
_NESTED_REPEAT = re.compile(rf"(?<!\\)\((?:\?:)?{_ATOM}[+*]\??(?:{_ATOM}[?*])*\)(?:[+*]|\{{\d*,)")
_TOO_SLOW = (
    "this pattern can take unbounded time, because it can match the same text in many ways. "
    r"Repeat single characters, as in `[\w ]+`, rather than groups, as in `(\w+ ?)+`."
)


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    # Unlike `re`, this engine can be stopped. Most projects have no rules and never import it.
    import regex

    return regex.compile(pattern)


@dataclass(frozen=True)
class PatternRule:
    pattern: str
    """Each group is noise, or the whole match if there is no group."""
    binds: bool = False
    field: str = ""
    """Such as `request:meta.key`. A rule without one is for every text but such fields."""
    source: str = dataclasses.field(default="A noise rule", compare=False)

    def applies_to(self, field: str) -> bool:
        if field.startswith("?:"):
            # In a snapshot, only the last key of a field can be told.
            return not self.field or re.split("[:.]", self.field.replace(".*", ""))[-1] == field[2:]
        return self.field == field if self.field else True

    def spans(self, text: str, field: str = "") -> Iterator[Span]:
        if not self.applies_to(field):
            return
        try:
            matches = list(_compiled(self.pattern).finditer(text, timeout=_MATCH_SECONDS))
        except TimeoutError:
            raise Taskv3Error(f"{self.source}: {_TOO_SLOW}") from None
        for found in matches:
            for start, end in found.regs[1:] or found.regs:
                if end > start:
                    yield Span(start, end, "value" if self.binds else "any")


@dataclass(frozen=True)
class RulesFile:
    patterns: tuple[PatternRule, ...] = ()
    unordered: tuple[str, ...] = ()
    ignored: tuple[PageChange, ...] = ()


def read(path: Path) -> RulesFile:
    return parse(yamlio.read_text(path, MAX_BYTES), str(path)) if path.exists() else RulesFile()


@lru_cache(maxsize=16)
def parse(text: str, source: str) -> RulesFile:
    document = yamlio.load(text, source)
    data = {} if document.data is None else document.data
    if not isinstance(data, dict):
        raise document.error((), f"the file must hold sections: {', '.join(SECTIONS)}.")
    found: dict[str, list[Any]] = {section: [] for section in SECTIONS}
    for section, entries in data.items():
        if section not in SECTIONS:
            raise document.error([section], f"no such section. {nearest(section, SECTIONS)}")
        if not isinstance(entries, list | None):
            raise document.error([section], "this must be a list. Start each rule with `- `.")
        for index, entry in enumerate(entries or ()):
            found[section].append(_entry(document, section, index, entry))
    patterns = (*found["identifiers"], *found["quantities"])
    return RulesFile(patterns, tuple(found["unordered"]), tuple(found["ignored"]))


def _entry(document: yamlio.Document, section: str, index: int, entry: Any) -> Any:
    place = (section, index)
    if section == "unordered":
        if not isinstance(entry, str) or not entry.strip():
            raise document.error(place, "this must be a CSS selector in quotes, such as '#tags'.")
        return entry
    keys = ("kind", "before", "after") if section == "ignored" else ("pattern", "field")
    entry = entry if isinstance(entry, dict) else {keys[0]: entry}
    for key, value in {keys[0]: None, **entry}.items():
        if key not in keys:
            problem = f"no such key. {nearest(key, keys)} Put a pattern with `: ` in single quotes."
            raise document.error((*place, key), problem)
        if not isinstance(value, str):
            raise document.error((*place, key), f"`{key}` must be a text in single quotes.")
    if section == "ignored":
        if entry["kind"] not in (kinds := get_args(ChangeKind)):
            raise document.error((*place, "kind"), f"no such kind. {nearest(entry['kind'], kinds)}")
        return PageChange(entry["kind"], entry.get("before", ""), entry.get("after", ""))
    if problem := _fault_of(entry["pattern"], "field" in entry):
        raise document.error((*place, "pattern"), problem)
    source = f"{document.source}, line {document.lines[place]}"
    return PatternRule(entry["pattern"], section == "identifiers", entry.get("field", ""), source)


def _fault_of(pattern: str, has_field: bool) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        return f"this is not a regular expression: {error}."
    if _NESTED_REPEAT.search(pattern) or re.search(r"\{\d*,?\d{5,}", pattern):
        return _TOO_SLOW
    compiled = _compiled(pattern)
    try:
        for character in {*pattern, "a", "0", " "}:
            compiled.search(character * 48 + "\0", timeout=_MATCH_SECONDS / 4)
    except TimeoutError:
        return _TOO_SLOW
    sample = "Any text: 12, at all."
    found = compiled.search(sample)
    if not has_field and found and (0, len(sample)) in (found.regs[1:] or found.regs):
        return "this pattern matches every text, so nothing would be compared. Add its neighbours."
    return ""
