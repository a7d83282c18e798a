"""A cassette's pages as text: the first in full, and the others as edits to an earlier one."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from pytest_taskv3.cassette import edits, tables
from pytest_taskv3.cassette.shapes import BadLine
from pytest_taskv3.page.element import Element, parse_line, quote
from pytest_taskv3.page.state import PageState

Lines = tuple[str, ...]

SAME = "same"
_LIKE = re.compile(r"like (url=.*?)(?: #([1-9]\d{0,6}))?")
_PLAIN_URL = re.compile(r'[^\s"]+')
_ROLE = re.compile(r"[a-z][a-z-]*")
_ATTRIBUTES = re.compile(r"[a-z_]+(?: [a-z_]+)*")
_SIMPLE = re.compile(r'([a-z][a-z-]*) "([^"\\]*)"(?: ([a-z_]+)="([^"\\]*)")?')
"""Most lines, which need no JSON parser."""
_RECENT = 20
_WORTH_NAMING = 200
"""The bytes that another page must save, to be taken in place of the page before."""


def line_of(element: Element) -> str:
    keys = " ".join(element.attributes)
    if _ROLE.fullmatch(element.role) and (not keys or _ATTRIBUTES.fullmatch(keys)):
        return element.line
    return quote([element.role, element.name, element.attributes])


def element_of(line: str) -> Element:
    if simple := _SIMPLE.fullmatch(line):
        return Element(simple[1], simple[2], {simple[3]: simple[4]} if simple[3] else {})
    element = parse_line(line)
    if element and not element.handle and element.line == line:
        return element
    match _json(line):
        case [str(role), str(name), dict(attributes)]:
            return Element(role, name, attributes)
    raise ValueError(f'`{line[:80]}` is not a line of a page, such as `button "Save" disabled`.')


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _lines_of(page: PageState, site: str) -> Lines:
    url = page.url.removeprefix(site) if page.url.startswith(site + "/") else page.url
    is_plain = _PLAIN_URL.fullmatch(url) and url.isprintable()
    if not is_plain or (site and page.url.startswith("/")):
        url = quote(page.url)
    return (f"url={url}", f"title={quote(page.title)}", *map(line_of, page.elements))


class Pages:
    """The pages met so far. A writer and a reader meet them in the same order."""

    def __init__(self, site: str) -> None:
        self._site = site
        """The start of every address that is written as a path."""
        self.previous: Lines = ()
        """What a block of edits applies to, unless it names another page."""
        self._by_url: dict[str, list[Lines]] = defaultdict(list)
        self._sets: dict[Lines, frozenset[str]] = {}
        self._spread: Counter[str] = Counter()
        self._elements: dict[str, Element] = {}
        self._parsed: dict[Lines, PageState] = {}

    def write(self, page: PageState) -> str:
        lines = _lines_of(page, self._site)
        own = frozenset(lines)
        base = self._base_for(lines, own)
        if not base:
            block = list(lines)
        else:
            block = edits.between(base, lines, self._spread)
            if base != self.previous:
                block.insert(0, self._name(base))
        if lines not in self._sets:
            self._sets[lines] = own
            self._by_url[lines[0]].append(lines)
            self._spread.update(own)
        self.previous = lines
        return "\n".join(tables.fold(block)) or SAME

    def _base_for(self, lines: Lines, own: frozenset[str]) -> Lines:
        if lines in self._sets:
            return lines
        if not self.previous:
            return ()

        def cost(base: Lines) -> int:
            return sum(map(len, own - self._sets[base])) + _WORTH_NAMING * (base != self.previous)

        others = [*self._by_url[lines[0]][-1:], *reversed(list(self._sets)[-_RECENT:])]
        if cost(self.previous) <= _WORTH_NAMING:
            return self.previous
        return min([self.previous, *others], key=cost)

    def _name(self, base: Lines) -> str:
        versions = self._by_url[base[0]]
        nth = "" if base == versions[-1] else f" #{versions.index(base) + 1}"
        return f"like {base[0]}{nth}"

    def read(self, block: Sequence[str], *, forgiving: bool = False) -> PageState:
        lines = self._follow(block, forgiving)
        if lines not in self._parsed:
            self._parsed[lines] = self._parse(lines, block)
            self._by_url[lines[0]].append(lines)
        self.previous = lines
        return self._parsed[lines]

    def _follow(self, block: Sequence[str], forgiving: bool) -> Lines:
        if not block or block[0].startswith("url="):
            return tuple(block)
        if list(block) == [SAME]:
            return self.previous
        if not (like := _LIKE.fullmatch(block[0])):
            return tuple(edits.apply(self.previous, block, forgiving=forgiving))
        versions, nth = self._by_url[like[1]], int(like[2] or 0)
        if not versions or (nth > len(versions) and not forgiving):
            raise BadLine(0, f"no earlier page has `{like[1][:80]}`.")
        base = versions[min(nth, len(versions)) - 1]
        try:
            return tuple(edits.apply(base, block[1:], forgiving=forgiving))
        except BadLine as error:
            raise BadLine(error.index + 1, str(error)) from None

    def _parse(self, lines: Lines, block: Sequence[str]) -> PageState:
        first, second = (*lines, "", "")[:2]
        url: object = self._site * first.startswith("url=/") + first.removeprefix("url=")
        url = _json(first[4:]) if first.startswith('url="') else url
        title = _json(second[6:]) if second.startswith("title=") else None
        if not (first.startswith("url=") and isinstance(url, str) and isinstance(title, str)):
            raise BadLine(0, 'a page starts with the lines `url=...` and `title="..."`.')
        known = self._elements
        for line in lines[2:]:
            if line not in known:
                try:
                    known[line] = element_of(line)
                except ValueError as error:
                    index = next((i for i, text in enumerate(block) if text.endswith(line)), 0)
                    raise BadLine(index, str(error)) from None
        return PageState(url, title, tuple(map(known.__getitem__, lines[2:])))
