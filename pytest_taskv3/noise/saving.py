"""Adds rules to the rules file, and leaves what people wrote there as it is."""

from __future__ import annotations

import json
import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_taskv3.noise.rulesfile import MAX_BYTES, PatternRule, Region, Rule, parse, read
from pytest_taskv3.noise.spans import digest
from pytest_taskv3.page.changes import ShownChange
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.files import write_together
from pytest_taskv3.support.text import one_line

_HEADER = """\
# What differs from run to run in the tests of this folder, and is not compared.
# In a pattern, the part in brackets is the noise. Commit this file, and edit it as you see fit.
"""


def add(path: Path, rules: Sequence[Rule]) -> list[Rule]:
    """Returns the rules that were new. Several processes may add at once."""
    from filelock import FileLock

    # An ignored change holds on every page, so the file does not say where it was met.
    rules = [replace(rule, where="") if isinstance(rule, ShownChange) else rule for rule in rules]
    # A lock beside the file would end up in commits.
    with FileLock(Path(tempfile.gettempdir()) / f"taskv3-{digest(str(path.resolve()))}.lock"):
        text = yamlio.read_text(path, MAX_BYTES) if path.exists() else _HEADER
        known = parse(text, str(path)).rules
        new = [rule for rule in dict.fromkeys(rules) if rule not in known]
        ending = "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n")
        for rule in new:
            text = _with(text, rule, str(path))
        if new:
            write_together({path: text.replace("\n", ending)})
    return new


def copy(source: Path, target: Path) -> bool:
    """Gives one rules file the rules of another, and returns whether it lacked any."""
    if not source.exists():
        return False
    if not target.exists():
        write_together({target: yamlio.read_text(source, MAX_BYTES)})
        return True
    return bool(add(target, sorted(read(source).rules, key=describe)))


def describe(rule: Rule) -> str:
    if isinstance(rule, str):
        return one_line(f"unordered: {_scalar(rule)}")
    section, entry = _entry(rule)
    return one_line(f"{section}: " + ", ".join(f"{k}: {_scalar(v)}" for k, v in entry.items()))


def _entry(rule: PatternRule | Region | ShownChange) -> tuple[str, dict[str, Any]]:
    if isinstance(rule, Region):
        return "unordered", {**rule.place._asdict(), "lines": rule.lines}
    if isinstance(rule, PatternRule):
        entry: dict[str, Any] = {"field": rule.field} if rule.field else {}
        entry |= {"pattern": rule.pattern, **(rule.place._asdict() if rule.place else {})}
        return "identifiers" if rule.binds else "quantities", entry
    sides = {"kind": rule.kind, "before": rule.before, "after": rule.after}
    return "ignored", {key: value for key, value in sides.items() if value}


def _scalar(value: str | int) -> str:
    if isinstance(value, str) and value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value)


def _with(text: str, rule: Rule, source: str) -> str:
    if isinstance(rule, str):
        section, pairs = "unordered", [_scalar(rule)]
        in_a_line = pairs[0]
    else:
        section, entry = _entry(rule)
        pairs = [f"{key}: {_scalar(value)}" for key, value in entry.items()]
        in_a_line = f"{{{', '.join(pairs)}}}"
    head = re.search(rf"""^[ {{]*["']?{section}["']? *:(?:(\s*\[)|.*\n?)""", text, re.MULTILINE)
    if head and head[1]:
        edited = f"{text[: head.end()]}{in_a_line}, {text[head.end() :]}"
    else:
        above = text[: head.end()] if head else f"{text.rstrip()}\n\n{section}:".lstrip()
        below = text[head.end() :] if head else ""
        # The section runs on to its last indented line or list item.
        own = re.match(r"(?:(?:[ \t]*(?:#.*)?\n)*[ -].*(?:\n|\Z))*", below)
        members = own[0] if own else ""
        first = re.search(r"^( *)-", members, re.MULTILINE)
        indent = first[1] if first else "  "
        item = f"{indent}- " + f"\n{indent}  ".join(pairs)
        edited = f"{(above + members).rstrip()}\n{item}\n{below[len(members) :]}"
    with suppress(Taskv3Error):
        if parse(edited, source).rules == {*parse(text, source).rules, rule}:
            return edited
    raise Taskv3Error(
        f"Cannot add a rule to {source} in its present layout. Add it yourself: {describe(rule)}"
    )
