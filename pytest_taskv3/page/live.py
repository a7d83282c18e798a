"""Text that keeps changing with no input, such as a clock or a placeholder that types itself."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import LIVE, PageState

_Place = tuple[str, str, str, int]
_WORK_UNDER_WAY = re.compile(
    r"^.{0,40}(…|\.\.\.)$|please wait|^\W*(loading|saving|sending|processing|uploading)\W*$",
    re.IGNORECASE,
)
_LONGEST_PAUSE = 2.5
"""Text still changes if it last did so within this many times its longest pause."""


def shows_work(element: Element) -> bool:
    """Whether it tells a person to wait: a spinner, "Loading…", a busy button."""
    if element.role == "progressbar" or "busy" in element.attributes:
        return "value" not in element.attributes or element.role != "progressbar"
    is_text = not element.is_control or "disabled" in element.attributes
    return is_text and bool(_WORK_UNDER_WAY.search(element.name))


class LiveText:
    """Watches a page, and learns which stretches of its text never stand still."""

    def __init__(self) -> None:
        self._templates: dict[_Place, Element] = {}
        self._history: dict[int, list[tuple[float, Element]]] = defaultdict(list)

    def marked(self, page: PageState) -> PageState:
        """The page with `LIVE` in place of each stretch that has been learned."""
        if not self._templates:
            return page
        return replace(page, elements=tuple(element for _, element in self._placed(page)))

    def _placed(self, page: PageState) -> Iterator[tuple[_Place, Element]]:
        """A text has no identity of its own, so it is known by the line before it."""
        counts: Counter[tuple[str, str]] = Counter()
        before = ""
        for element in page.elements:
            counts[element.role, before] += 1
            place = (page.title, element.role, before, counts[element.role, before])
            if template := self._templates.get(place):
                element = _marked(element, template)
            yield place, element
            before = element.label

    def note(self, before: PageState, after: PageState, now: float) -> None:
        """Both are marked already."""
        if len(before.elements) != len(after.elements):
            return
        for at, (old, new) in enumerate(zip(before.elements, after.elements, strict=True)):
            if old != new and old.role == new.role:
                history = self._history[at]
                history += [(now, old), (now, new)] if not history else [(now, new)]

    def forget(self) -> None:
        """Input has been sent, which explains the changes that follow."""
        self._history.clear()

    def learn(self, page: PageState, now: float) -> bool:
        """Marks what is still changing, and says whether there was any."""
        learned = False
        for at, history in sorted(self._history.items()):
            times, versions = [time for time, _ in history], [element for _, element in history]
            if len(history) < 3 or at >= len(page.elements):
                continue
            pause = max(later - earlier for earlier, later in pairwise(times))
            if now - times[-1] <= _LONGEST_PAUSE * pause:
                place, element = list(self._placed(page))[at]
                self._templates[place] = _template([element, *versions])
                learned = True
        self.forget()
        return learned


def _template(versions: Sequence[Element]) -> Element:
    attributes = {
        name: _steady([version.attributes.get(name, "") for version in versions])
        for version in versions
        for name, value in version.attributes.items()
        if isinstance(value, str)
    }
    return Element(versions[0].role, _steady([v.name for v in versions]), attributes)


def _steady(texts: Sequence[Any]) -> str:
    """The words that all versions share, with `LIVE` for the others."""
    split = [str(text).split(" ") for text in texts]
    if len(set(map(len, split))) == 1:
        return " ".join(w[0] if len(set(w)) == 1 else LIVE for w in zip(*split, strict=True))
    room = min(map(len, split)) - 1
    head = _shared_start(split)[:room]
    tail = _shared_start([words[::-1] for words in split])[: room - len(head)]
    return " ".join([*head, LIVE, *tail[::-1]])


def _shared_start(split: Sequence[list[str]]) -> list[str]:
    columns = takewhile(lambda words: len(set(words)) == 1, zip(*split, strict=False))
    return [words[0] for words in columns]


def _marked(element: Element, template: Element) -> Element:
    def mark(text: Any, pattern: str | None) -> Any:
        if not (isinstance(text, str) and pattern and LIVE in pattern):
            return text
        fits = re.fullmatch(".*".join(map(re.escape, pattern.split(LIVE))), text, re.DOTALL)
        return pattern if fits else text

    attributes = {k: mark(v, template.attributes.get(k)) for k, v in element.attributes.items()}
    return replace(element, name=mark(element.name, template.name), attributes=attributes)
