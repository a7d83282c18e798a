"""A call and its result in a line, from their facts: no refs, and none of the built-in wording."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.transcript import Answered, Entry, Noted
from pytest_taskv3.page.element import parse_line, quote
from pytest_taskv3.report.facts import url_in
from pytest_taskv3.support.jsondata import strings_in
from pytest_taskv3.support.text import count, one_line, spelled_out
from pytest_taskv3.support.urls import LOOPBACK

_HANDLE = re.compile(r"\b(?:ref|mark)=\d+ ?")
OWN_SITE = re.compile(rf"(?:https?://{LOOPBACK}:(?:\d+|<<port\d+>>)|<<site\d+>>)(?=/)")
_ENTERED = ("text", "value", "label", "values", "labels", "file", "key", "url")
_DETAILS = ("dialogs", "download", "failed_requests", "page_errors")
_BRIEF_LINES = 10


class Narrator:
    """Tells a run's calls in order. It remembers the controls seen, to name what a ref meant."""

    def __init__(self) -> None:
        self._controls: dict[str, str] = {}
        self._parsed = cache(parse_line)

    def control(self, args: Mapping[str, Any], facts: Mapping[str, Any]) -> str | None:
        """The target as `button "Save"`, or as the selector that the model gave."""
        named = args.get("selector") or (args.get("mark") and f"mark={args['mark']}")
        return facts.get("target") or (
            self._controls.get(str(named), str(named)) if named else None
        )

    def tell(self, call: ToolCall, seen: Event) -> list[str]:
        """The call's line, then what appeared or went wrong, indented."""
        lines = [f"{self.request(call, seen.facts)}{_result(seen)}"]
        lines += [f"  + {text}" for text in seen.facts.get("appeared", ())]
        for key in _DETAILS:
            lines += [f"  {key}: {text}" for text in _texts(seen.facts.get(key))]
        # Most lines of a page are the same at each reading.
        for text in "\n".join(strings_in(seen.facts)).split("\n"):
            if (line := self._parsed(text)) and line.handle:
                self._controls[line.handle] = line.label
        return [OWN_SITE.sub("", _HANDLE.sub("", line)) for line in lines]

    def request(self, call: ToolCall, facts: Mapping[str, Any]) -> str:
        if call.malformed is not None:
            return f"{call.name} (broken arguments)"
        args = dict(call.args)
        if call.name == "finish":
            return f"finish {args.get('status')}: {args.get('reason', '')}".rstrip(": ")
        words = [call.name, *filter(None, [_short(self.control(args, facts))])]
        for key in _ENTERED:
            if key in args:
                value = args.pop(key)
                arrow = [] if key in ("key", "url") else ["←"]
                words += [*arrow, value if isinstance(value, str) and value else quote(value)]
        for key, value in args.items():
            if key not in ("selector", "mark"):
                control = isinstance(value, str) and self._controls.get(value)
                words.append(f"{key}={_short(control) if control else quote(value)}")
        return " ".join(words)


def _short(control: str | None) -> str | None:
    """The label says enough; the role is given only for a control without one."""
    line = parse_line(control or "")
    if not line:
        return control
    name = quote(line.name) if line.name else line.role
    return f"{name} in {quote(line.within)}" if line.within else name


def _result(seen: Event) -> str:
    facts = seen.facts
    if seen.kind != "ok":
        cause = facts.get("error") or facts.get(seen.kind)
        return f" → {seen.kind} ({cause})" if isinstance(cause, str) else f" → {seen.kind}"
    if "text" in facts:
        return f" → {spelled_out(str(facts['text']), 200)}"
    if url := url_in(facts):
        status = facts.get("status")
        return f" → {url}" + (f" ({status})" if isinstance(status, int) and status >= 400 else "")
    if "checked" in facts:
        return " → checked" if facts["checked"] else " → unchecked"
    return " → nothing changed" if facts.get("unchanged") else ""


def _texts(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value] if value else []
    return [item if isinstance(item, str) else quote(item) for item in items]


def call_lines(transcript: Sequence[Entry]) -> Iterator[str]:
    narrator = Narrator()
    for entry in transcript:
        if isinstance(entry, Answered):
            yield from narrator.tell(entry.call, Event.of_entry(entry))
        elif isinstance(entry, Noted):
            yield f"(note to the model: {entry.kind})"


def brief(outcome: LoopOutcome) -> list[str]:
    """How a run ended and its last calls, for a failed assertion."""
    calls = list(call_lines(outcome.transcript))
    lines = [f"{outcome.status} after {count(outcome.turns, 'turn')}: {outcome.reason}"]
    if outcome.guard_firings:
        lines.append(f"firings: {'; '.join(map(str, outcome.guard_firings[-6:]))}")
    lines += ["  …"] * (len(calls) > _BRIEF_LINES) + [f"  {line}" for line in calls[-_BRIEF_LINES:]]
    return [one_line(line, 160) for line in lines]
