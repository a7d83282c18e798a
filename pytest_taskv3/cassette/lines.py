"""A page as the lines of a file: its address, its title, and then each text and control."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from pytest_taskv3.page.element import Element, parse_line, quote
from pytest_taskv3.page.state import PageState

_ROLE = re.compile(r"[a-z][a-z-]*")
_ATTRIBUTES = re.compile(r"[a-z_]+(?: [a-z_]+)*")
_SIMPLE = re.compile(r'([a-z][a-z-]*) "([^"\\]*)"(?: ([a-z_]+)="([^"\\]*)")?')
"""Most lines, which need no JSON parser."""


class BadLine(ValueError):
    """A line of a block of text cannot be followed."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


def line_of(element: Element) -> str:
    """A page can make up a role that a line has no room for. That element is written as JSON."""
    keys = " ".join(element.attributes)
    if _ROLE.fullmatch(element.role) and (not keys or _ATTRIBUTES.fullmatch(keys)):
        return element.line
    return quote([element.role, element.name, element.attributes])


@lru_cache(maxsize=100_000)
def element_of(line: str) -> Element:
    """Raises `ValueError`. Most lines stand on page after page, and are parsed once."""
    if simple := _SIMPLE.fullmatch(line):
        return Element(simple[1], simple[2], {simple[3]: simple[4]} if simple[3] else {})
    element = parse_line(line)
    if element and not element.handle and element.line == line:
        return element
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case [str(role), str(name), dict(attributes)]:
                return Element(role, name, attributes)
    raise ValueError(f'`{line[:80]}` is not a line of a page, such as `button "Save" disabled`.')


def lines_of(page: PageState) -> list[str]:
    return [*map(line_of, (*page.header, *page.elements))]


def elements_of(lines: Sequence[str], written: Sequence[str]) -> tuple[Element, ...]:
    """`written` is the block that the lines came from, in which an error gives the bad one."""
    elements = []
    for line in lines:
        try:
            elements.append(element_of(line))
        except ValueError as error:
            index = next((at for at, text in enumerate(written) if text.endswith(line)), 0)
            raise BadLine(index, str(error)) from None
    return tuple(elements)


def page_of(lines: Sequence[str], written: Sequence[str]) -> PageState:
    elements = elements_of(lines, written)
    if [element.role for element in elements[:2]] != ["url", "title"]:
        raise BadLine(0, 'a page starts with the lines `url "..."` and `title "..."`.')
    return PageState(elements[0].name, elements[1].name, elements[2:])
