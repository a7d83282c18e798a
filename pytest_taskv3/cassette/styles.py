"""The styles of a cassette's checkpoints as text, with each style and each part of a page once.

An element is the number of its style, its marks, and its words after a `'`. Its children follow in
brackets. `@3` stands for the part with that number.
"""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

from pytest_taskv3.cassette.lines import BadLine
from pytest_taskv3.cassette.schema import StylesEntry
from pytest_taskv3.page.styles import Styled, Styles, children, declared

_TOKEN = re.compile(r"@(\d+)|(\d+)([A-Za-z]*)(?:'([^\s()]+))?(\()?|(\))|\S")
_MOST_ELEMENTS, _MOST_LEVELS = 50_000, 400
_NO_PAGE = "0"
_MISMERGED = (
    "as can happen when two branches change the same styles. Take the file whole from either "
    "branch, run the test, and accept what it lists."
)

_Shape = tuple[str, tuple[int, ...]]
"""An element's text, and the shapes of its children by their numbers."""


class _Numbers:
    """Gives each thing a number by its kind and not by its place in the file.

    So a new style or part renumbers no other, and an edited one keeps its number.
    """

    def __init__(self) -> None:
        self._kinds: Counter[str] = Counter()
        self._taken = {_NO_PAGE}

    def next_of(self, kind: str) -> str:
        self._kinds[kind] += 1
        digest = int(hashlib.sha256(ascii((kind, self._kinds[kind])).encode()).hexdigest(), 16)
        ever_longer = (str(digest % 10**digits) for digits in count(3))
        number = next(number for number in ever_longer if number not in self._taken)
        self._taken.add(number)
        return number


def written(pages: Sequence[Styles]) -> StylesEntry:
    if not any(pages):
        return StylesEntry()
    style_numbers, part_numbers = _Numbers(), _Numbers()
    styles: dict[str, str] = {}
    shapes: dict[_Shape, int] = {}

    def shape_of(page: Styles, at: int) -> int:
        one = page[at]
        if one.style not in styles:
            styles[one.style] = style_numbers.next_of(" ".join([one.tag, *declared(one.style)]))
        text = f"{styles[one.style]}{one.marks}"
        inner = tuple(shape_of(page, child) for child in children(page, at))
        return shapes.setdefault((text + (one.words and f"'{one.words}"), inner), len(shapes))

    roots = [shape_of(page, 0) if page else None for page in pages]
    uses = Counter(child for _, inner in shapes for child in inner)
    texts: list[str] = []
    parts: list[str] = []
    for shape, (text, inner) in enumerate(shapes):
        texts.append(f"{text}({' '.join(texts[child] for child in inner)})" if inner else text)
        if shape in roots or (uses[shape] > 1 and len(texts[-1]) > len("@123 ") * 3):
            number = part_numbers.next_of(text)
            parts.append(f"{number} {texts[-1]}")
            texts[-1] = f"@{number}"
    return StylesEntry(
        checkpoints=" ".join(_NO_PAGE if root is None else texts[root][1:] for root in roots),
        # Git cannot merge changes to two lines that touch.
        parts="\n\n".join(parts),
        distinct="\n".join(f"{number} {style}" for style, number in styles.items()),
    )


def parts_in(lines: Sequence[str], distinct: str) -> dict[str, Styles]:
    """By their numbers."""
    entries = {line.partition(" ") for line in distinct.split("\n")}
    meanings = Counter(number for number, _, _ in entries)
    styles = {number: style for number, _, style in entries if style and meanings[number] == 1}
    parts: dict[str, Styles] = {_NO_PAGE: ()}
    for index, line in enumerate(lines):
        number, _, text = line.partition(" ")
        if not line:
            continue
        if number in parts:
            raise BadLine(index, f"another part has this number, {_MISMERGED}")
        found: list[Styled] = []
        opened: list[int] = []
        for part, style, marks, words, opens, closes in _TOKEN.findall(text):
            if part in parts:
                found += parts[part]
            elif style in styles:
                opened += [len(found)] * bool(opens)
                found.append(Styled(styles[style], 0, words, marks))
            elif closes and opened:
                at = opened.pop()
                found[at] = found[at]._replace(size=len(found) - at - 1)
            else:
                problem = "this part names a style or a part that the file lacks or has twice"
                raise BadLine(index, f"{problem}, {_MISMERGED}")
            if len(found) > _MOST_ELEMENTS or len(opened) > _MOST_LEVELS:
                raise BadLine(index, "this part is larger than any page's.")
        if opened or not found or found[0].size != len(found) - 1:
            raise BadLine(index, "the brackets of this part do not match.")
        parts[number] = tuple(found)
    return parts
