"""Follows the edits that turn one page into the next.

    after LINE, before LINE, at end     move on, keeping what is passed
    - LINE                              removes it
    - ... LINE                          removes all up to it, and it
    ~ LINE                              replaces the line that has the same role and name
    + LINE                              adds it here

Each LINE is looked for from the place of the edit before it. Its start is enough to find it, and
`LINE #3` is the third such line. After `~`, a value may start with `…` for all of its old self,
and `...` stands for the remaining state.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice

from pytest_taskv3.cassette.lines import BadLine

_HEAD = re.compile(r'url=|title=|[a-z-]+ "(?:[^"\\]|\\.)*"')
_STATE = re.compile(r' [a-z_]+(?:=(?:"(?:[^"\\]|\\.)*"|[^ "]|(?<=[,:]) )+)?')
_NTH = re.compile(r"(.*) #([1-9]\d{0,6})")
_RANGE = "- ..."
_END = "at end"
_REST, _AS_IT_WAS = " ...", "=…"
_FURTHEST_GUESS = 500


def head(line: str) -> str:
    """What stays of a line when its state changes."""
    found = _HEAD.match(line)
    return found[0] if found else line


def _state(line: str) -> list[str]:
    """Each flag or `key=value` after the name, with the space before it."""
    pieces = _STATE.findall(line, len(head(line)))
    return pieces if head(line) + "".join(pieces) == line else []


def _in_full(old: str, new: str) -> str:
    if not new.endswith(_REST) and _AS_IT_WAS not in new:
        return new
    was = {piece.partition("=")[0]: piece for piece in _state(old)}
    pieces = _state(new.removesuffix(_REST))
    if not pieces:
        return new
    for position, piece in enumerate(pieces):
        key, _, value = piece.partition("=")
        if value.startswith("…"):
            pieces[position] = was.get(key, f'{key}=""')[:-1] + (value[2:] or '"')
    if new.endswith(_REST):
        given = {piece.partition("=")[0] for piece in pieces}
        keys = list(was)
        last = max((keys.index(key) for key in given if key in was), default=-1)
        pieces += [was[key] for key in keys[last + 1 :]]
    return head(new) + "".join(pieces)


def _names(start: str, line: str) -> bool:
    return line.startswith(start) and line[len(start) : len(start) + 1] in ("", " ")


def apply(old: Sequence[str], edits: Sequence[str], *, forgiving: bool = False) -> list[str]:
    """With `forgiving`, an edit whose line is gone takes the most similar one, or is left out.

    The page is then a guess, which a replay checks like any other and healing can put right.
    """
    new: list[str] = []
    at, removing = 0, False
    for index, edit in enumerate(edits):
        verb, _, line = edit.partition(" ")
        if edit.startswith(_RANGE + " "):
            removing, line = True, edit.removeprefix(_RANGE + " ")
        if verb == "+":
            new.append(line)
        elif edit == _RANGE:
            removing = True
        elif edit == _END:
            new += old[at:]
            at = len(old)
        elif verb in ("-", "~", "after", "before"):
            found = _find(old, at, verb, line)
            if found is None:
                if not forgiving:
                    raise BadLine(index, f"`{edit[:80]}` names a line that is not there.")
                heads = list(map(head, old[at : at + _FURTHEST_GUESS]))
                close = get_close_matches(head(line), heads, n=1, cutoff=0.7)
                if not close:
                    removing = False
                    continue
                found = at + heads.index(close[0])
            if not removing:
                new += old[at : found + (verb == "after")]
            if verb == "~":
                new.append(_in_full(old[found], line))
            at, removing = found + (verb != "before"), False
        else:
            raise BadLine(index, "an edit starts with +, -, ~, `after`, `before` or `at end`.")
    return [*new, *old[at:]]


def _find(lines: Sequence[str], start: int, verb: str, line: str) -> int | None:
    if verb == "~":
        wanted = head(line)
        return next((i for i in range(start, len(lines)) if lines[i].startswith(wanted)), None)
    nth = _NTH.fullmatch(line)
    wanted = nth[1] if nth else line
    found = (i for i in range(start, len(lines)) if _names(wanted, lines[i]))
    return next(islice(found, int(nth[2]) - 1 if nth else 0, None), None)
