"""A cassette's pages: the first in full, and the others as edits to an earlier one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from pytest_taskv3.cassette.lines import BadLine, page_of
from pytest_taskv3.cassette.migrations.format2 import edits
from pytest_taskv3.cassette.migrations.format2.parts import Parts
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.state import PageState

_LIKE = re.compile(r"like (url=.*?)(?: #([1-9]\d{0,6}))?")


class Pages:
    """The pages met so far, in the order in which they were written."""

    def __init__(self, site: str, parts: Parts) -> None:
        self._site, self._parts = site, parts
        self.previous: list[str] = []
        """What a block of edits applies to, unless it names another page."""
        self._by_url: dict[str, list[list[str]]] = defaultdict(list)

    def read(self, written: Sequence[str]) -> PageState:
        lines = self.previous = self._follow(self._parts.expanded(written))
        first, second = (*lines, "", "")[:2]
        if lines not in self._by_url[first]:
            self._by_url[first].append(lines)
        if not (first.startswith("url=") and second.startswith('title="')):
            raise BadLine(0, 'a page starts with the lines `url=...` and `title="..."`.')
        url = first.removeprefix("url=")
        url = url if url.startswith('"') else quote(self._site * url.startswith("/") + url)
        header = [f"url {url}", second.replace("=", " ", 1)]
        return page_of([*header, *lines[2:]], written)

    def _follow(self, block: list[str]) -> list[str]:
        if block[0].startswith("url="):
            return block
        if block == ["same"]:
            return self.previous
        # A merge can have brought a part from one branch and the cassette from another.
        forgiving = bool(self._parts.used)
        if not (like := _LIKE.fullmatch(block[0])):
            return edits.apply(self.previous, block, forgiving=forgiving)
        versions, nth = self._by_url[like[1]], int(like[2] or 0)
        if not versions or (nth > len(versions) and not forgiving):
            raise BadLine(0, f"no earlier page has `{like[1][:80]}`.")
        return edits.apply(versions[min(nth, len(versions)) - 1], block[1:], forgiving=forgiving)
