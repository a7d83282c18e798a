"""The Markdown of a snapshot. Whatever came from a page or a model stands inside a code fence."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from pathlib import Path
from typing import Any

from pytest_taskv3.checks import CHECKS
from pytest_taskv3.loop.outcome import GuardFiring, LoopOutcome, PageRequest
from pytest_taskv3.loop.transcript import Answered, Noted, Replied
from pytest_taskv3.page.state import Effect
from pytest_taskv3.report.narration import OWN_SITE, call_lines
from pytest_taskv3.support.jsondata import map_strings, plain
from pytest_taskv3.support.text import spelled_out

Clean = Callable[[str], str]
"""Masks secrets and names volatile values."""
Section = tuple[str, Iterable[str]]

CALLS = "Calls"
"""Sections whose titles start so are updated by recording and healing. The rest need consent."""
_CALLS_SECTION = re.compile(rf"^## {CALLS}.*\n\n(`{{3,}})text\n(?:.*\n)*?\1\n\n?", re.MULTILINE)


def render(data: Any, title: str, clean: Clean) -> str:
    parts = [f"# {_as_heading(clean(title))}\n"]
    for heading, lines in sections(data, clean):
        lines = map(clean, lines)
        if heading.startswith(CALLS):
            lines = (OWN_SITE.sub("", line) for line in lines)
        body = "".join(f"{spelled_out(line).rstrip()}\n" for line in lines)
        if body:
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
            parts.append(f"## {_as_heading(heading)}\n\n{fence}text\n{body}{fence}\n")
    return "\n".join(parts)


def _as_heading(text: str) -> str:
    text = spelled_out(" ".join(text.split()), 200)
    return re.sub(r"[\\`*\[\]<>&|~#]|(?<!\w)_|_(?!\w)", r"\\\g<0>", text)


@singledispatch
def sections(data: Any, clean: Clean) -> list[Section]:
    """The titled parts of a snapshot of `data`."""
    if isinstance(data, list | tuple) and data:
        if all(isinstance(item, GuardFiring) for item in data):
            return [("Guard firings", [f"turn {firing}" for firing in data])]
        if all(isinstance(item, PageRequest) for item in data):
            return [("Requests", [request.line for request in data])]
        if all(isinstance(item, Path) for item in data):
            return [("Downloads", [path.name for path in data])]
        if all(isinstance(item, Answered | Noted | Replied) for item in data):
            return [(CALLS, call_lines(data))]
    return [("Value", json_lines(data, clean))]


@sections.register
def _of_outcome(outcome: LoopOutcome, clean: Clean) -> list[Section]:
    fields = ("status", "guard", "cap_trip", "converted_from")
    output = outcome.extracted_output
    return [
        ("Outcome", [f"{name}: {value}" for name in fields if (value := getattr(outcome, name))]),
        ("Output", [] if output is None else json_lines(output, clean)),
        ("Guard firings", [f"turn {firing}" for firing in outcome.guard_firings]),
        (CALLS, call_lines(outcome.transcript)),
        ("Requests", [request.line for request in outcome.requests]),
        ("Page errors", outcome.page_errors),
        ("Downloads", [path.name for path in outcome.downloads]),
        *evidence_sections(outcome.recorded_evidence),
    ]


def evidence_sections(evidence: Sequence[Effect]) -> list[Section]:
    return [
        (
            check.section,
            check.snapshot_lines([effect for effect in evidence if effect.kind == kind]),
        )
        for kind, check in CHECKS.items()
        if check.section
    ]


def json_lines(value: Any, clean: Clean) -> list[str]:
    data = map_strings(plain(value), clean)
    return json.dumps(data, indent=2, ensure_ascii=False, sort_keys=True).split("\n")


def normalized(text: str) -> str:
    """The same text whatever a checkout or an editor did to its line ends."""
    return "".join(f"{line.rstrip()}\n" for line in text.rstrip().replace("\r\n", "\n").split("\n"))


def without_calls(text: str) -> str:
    return _CALLS_SECTION.sub("", text.partition("\n")[2]).strip()


def without_effects(text: str) -> list[str]:
    """What no accepted change can alter: how the run ended, its output and its firings."""
    kept = r"^## [^\n]*(?:Outcome|Output|Guard firings|Value)\n\n(`{3,})text\n(.*?)^\1$"
    bodies = (found[2] for found in re.finditer(kept, text, re.MULTILINE | re.DOTALL))
    return [re.sub(r"(<<[a-z]+)\d+>>", r"\1>>", body) for body in bodies]


def verdict(text: str) -> list[str]:
    """The `status` and `guard` lines: all that a live run must share with the snapshot."""
    outcome = re.search(r"^## Outcome\n\n`+text\n((?:[^`].*\n)*)", text, re.MULTILINE)
    lines = outcome[1].splitlines() if outcome else []
    return [line for line in lines if line.startswith(("status:", "guard:"))]
