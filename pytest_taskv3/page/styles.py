"""How a page looks, as the style of each of its elements. None of it depends on a system font."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pytest_taskv3.page.element import Element

ANY = "*"
"""In place of a value that is not compared."""
UNSET = "unset"
"""In place of the value of a property that an element does not have."""
UNNAMED = "…"
"""In place of the words of a control that has none, or of a text whose words are noise."""
MARKS = "marks"
"""In a patch, the key of the marks to add."""
INHERITED = frozenset(
    """color color-scheme direction font-family font-size font-style font-variant-caps font-weight
    letter-spacing line-height overflow-wrap text-align text-indent text-shadow text-transform
    visibility web-font white-space word-break""".split()  # noqa: SIM905
)
_STATE_ALL = ("::marker", "::placeholder")
"""A reading gives their few properties whether or not they inherit them."""
_WORD = re.compile(r"(?<![\w<])[^\W\d_]+(?!\w)")
_MOST_WORDS, _LONGEST_WORD = 2, 3

Values = Mapping[str, str]
Patch = Mapping[int, Values]
"""New values for the elements at these positions."""


class Styled(NamedTuple):
    """An element or a pseudo-element. A page is a tuple of them, each before its descendants."""

    style: str
    """Its tag and its declarations, without what is initial and what it merely inherits."""
    size: int
    """The number of its descendants."""
    words: str = ""
    """The start of its own text, by which it is found again. Empty if it is no text or control."""
    marks: str = ""
    """`h` and `f` say that it is a row or a control with the pointer or the focus, and `H` and `F`
    that a rule styles it for those. `i` says that it has ink besides text. Which children it has is
    not compared with `l`, nor is its own style with `v`."""

    @property
    def tag(self) -> str:
        return self.style.partition(" ")[0]


Styles = tuple[Styled, ...]


@lru_cache(maxsize=4096)
def declared(style: str) -> Values:
    parts = (part.partition(": ") for part in style.partition(" ")[2].split("; ") if part)
    return {name: value for name, _, value in parts}


def children(styles: Sequence[Styled], at: int) -> Iterator[int]:
    child = at + 1
    while child <= at + styles[at].size:
        yield child
        child += styles[child].size + 1


def inherited(styles: Sequence[Styled]) -> list[Values]:
    """For each element, the inherited properties that it gets from its parent."""
    found: list[Values] = [{}] * len(styles)
    for at, one in enumerate(styles):
        own = {name: value for name, value in declared(one.style).items() if name in INHERITED}
        handed_down = {**found[at], **own} if own else found[at]
        for child in children(styles, at):
            found[child] = handed_down
    return found


def patched(styles: Styles, *patches: Patch) -> Styles:
    """A copy with these values, spelled as a new reading of such a page would be."""

    def spelled(one: Styled, values: Values) -> Styled:
        stated = (f"{k}: {v}" for k, v in sorted(values.items()) if v != UNSET and k != MARKS)
        marks = "".join(dict.fromkeys(one.marks + values.get(MARKS, "")))
        return one._replace(style=f"{one.tag} {'; '.join(stated)}".rstrip(), marks=marks)

    if not any(patches):
        return styles
    new = list(styles)
    for at, values in (item for patch in patches for item in patch.items()):
        new[at] = spelled(new[at], {**declared(new[at].style), **values})
    for at, given in enumerate(inherited(new)):
        own = declared(new[at].style)
        repeated = {name: UNSET for name in own if own[name] == given.get(name)}
        if repeated and new[at].tag not in _STATE_ALL:
            new[at] = spelled(new[at], {**own, **repeated})
    return tuple(new)


def anchored(styles: Styles, lines: Sequence[Element]) -> Styles:
    """Cuts each live text to the start of its first words that the stored lines have too.

    So the styles hold no secret and no noise, as those lines hold none.
    """
    stored = set(_WORD.findall(" ".join(line.name for line in lines).lower()))

    return tuple(Styled(s, n, text and anchor(text, stored), marks) for s, n, text, marks in styles)


def anchor(text: str, allowed: Container[str] | None = None) -> str:
    words = [word for word in _WORD.findall(text.lower()) if allowed is None or word in allowed]
    return "_".join(word[:_LONGEST_WORD] for word in words[:_MOST_WORDS]) or UNNAMED
