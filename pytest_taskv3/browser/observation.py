"""The text of an observation: what is kept within the caps, and how it is written."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from pytest_taskv3.browser.capture import LONGEST_NAME, Capture, Node
from pytest_taskv3.page.cutting import cut, measure
from pytest_taskv3.page.element import quote

MOST_CONTROLS = 250
MOST_TEXT = 8000
_LONGEST_PARAGRAPH = 2000
_LONGEST_URL = 500
_LEAST_WEIGHT_OF_A_LINE = 8
_ALL = slice(None)


@dataclass(frozen=True)
class Selection:
    items: list[Node]
    controls_cut: int
    texts_cut: int

    @cached_property
    def lines(self) -> list[str]:
        return [item.line() for item in self.items]

    @property
    def controls(self) -> list[Node]:
        return [item for item in self.items if item.id]


def select(view: Capture, start: int = 0, asked: slice = _ALL) -> Selection:
    """What fits, from item `start` on. Only what is missing from `asked` counts as cut.

    Alerts, errors and dialogs are served first, and a grid's cells last, as their rows show them.
    """
    controls, text = MOST_CONTROLS, MOST_TEXT
    kept: dict[Node, Node] = {}
    rest = sorted(view.items[start:], key=lambda item: item.role == "gridcell")
    for item in [*filter(_is_urgent, view.items), *rest]:
        if controls <= 0 and text <= 0:
            break
        if item in kept:
            continue
        if item.id:
            if controls > 0:
                kept[item] = item
            controls -= 1
        elif text > 0:
            name = cut(item.name, min(max(text, LONGEST_NAME), _LONGEST_PARAGRAPH))
            kept[item] = item if name == item.name else replace(item, name=name)
            text -= max(measure(name), _LEAST_WEIGHT_OF_A_LINE)
    left_out = [item for item in view.items[asked] if kept.get(item) is not item]
    controls_cut = sum(1 for item in left_out if item.id)
    items = [kept[item] for item in view.items if item in kept]
    return Selection(items, controls_cut, len(left_out) - controls_cut)


def _is_urgent(item: Node) -> bool:
    return item.in_dialog or item.role in ("alert", "status") or "invalid" in item.state


def header(view: Capture) -> list[str]:
    lines = [f"url={cut(view.url, _LONGEST_URL)}"]
    if view.title:
        lines.append(f"title={quote(cut(view.title, LONGEST_NAME))}")
    return lines


def render(view: Capture, selection: Selection, refs: dict[Node, int], *, live: bool) -> str:
    """`live` adds what may differ from run to run, such as the digits of a clock."""
    lines = header(view)
    if any("modal" in item.state for item in selection.items):
        lines.append("[a dialog covers the rest of the page]")
    for item, steady in zip(selection.items, selection.lines, strict=True):
        line = item.line(live=True) if live and (item.ticking or item.scrolls) else steady
        lines.append(f"ref={refs[item]} {line}" if item.id else line)
    if selection.controls_cut or selection.texts_cut:
        lines.append(
            f"[cut: {selection.controls_cut} controls, {selection.texts_cut} lines of text. "
            "Reach them with observe(selector) or get_html(format=text)]"
        )
    return "\n".join(lines)


def whole_page(view: Capture) -> list[str]:
    """Everything, uncapped and without refs."""
    return [f"url={view.url}", *header(view)[1:], *(item.line(whole=True) for item in view.items)]


def digest(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode("utf-8", "replace")).hexdigest()[:16]
