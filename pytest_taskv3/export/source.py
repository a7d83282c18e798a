"""The lines of the test being written, and recorded text as Python expressions.

Text enters the source only through `literal` and `comment`, so it can never become code.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from pytest_taskv3.noise.spans import IDENTIFIERS, NAME, kind_of
from pytest_taskv3.support.secrets import PREFIX, TYPED
from pytest_taskv3.support.text import one_line

ORIGIN = re.compile(r"https?://[^/?#\s]+|<<site\d+>>")
_WIDTH = 92


def literal(text: str) -> str:
    plain = repr(text)
    return plain if '"' in text or "'" in text else f'"{plain[1:-1]}"'


def raw(pattern: str) -> str:
    is_plain = "\\" in pattern and pattern.isprintable() and '"' not in pattern
    return f'r"{pattern}"' if is_plain and not pattern.endswith("\\") else literal(pattern)


def escaped(text: str) -> str:
    """For a pattern that both Python and the browser will read."""
    text = re.sub(r"[\\^$.*+?()\[\]{}|/]", r"\\\g<0>", text)
    return re.sub("[\"'`>]", lambda mark: rf"\x{ord(mark[0]):02x}", text)


def bracketed(opening: str, items: Sequence[str], closing: str) -> str:
    """On one line if that fits, else an item a line."""
    line = f"{opening}{', '.join(items)}{closing}"
    if len(line) <= _WIDTH and "\n" not in line:
        return line
    inside = "".join(f"\n{item}," for item in items).replace("\n", "\n    ")
    return f"{opening}{inside}\n{closing}"


class Source:
    def __init__(self, secrets: Iterable[str]) -> None:
        self.lines: list[str] = []
        self.warnings: list[str] = []
        self.environment: list[str] = []
        self.bound: set[str] = set()
        """The volatile values that the test has read into variables of the same name."""
        self.origin = ""
        """The recorded start page's, for which --base-url stands."""
        longest_first = sorted(map(re.escape, secrets), key=len, reverse=True)
        self._hole = re.compile("|".join([NAME.pattern, *longest_first, TYPED]))

    def add(self, *lines: str) -> None:
        self.lines += lines

    def call(self, function: str, *arguments: str) -> None:
        self.add(*bracketed(f"{function}(", arguments, ")").split("\n"))

    def comment(self, text: str) -> None:
        self.add(f"# {one_line(text, _WIDTH - 2)}")

    def give_up(self, what: str) -> None:
        """Leaves a step that fails until a person writes it, so that the test cannot pass idly."""
        self.warnings.append(f"{what} cannot be exported. The test fails there until you write it.")
        self.call("pytest.fail", literal(f"Write this step: {what}"))

    def pieces(self, text: str) -> Iterator[tuple[str, str]]:
        """Each stretch of fixed text, and the volatile name or placeholder after it, if any."""
        fixed, position = "", 0
        for found in self._hole.finditer(text):
            fixed, position = fixed + text[position : found.start()], found.end()
            if found[1]:
                fixed += found[0].replace("!", "", 1)
            else:
                yield fixed, found[3] or found[0]
                fixed = ""
        yield fixed + text[position:], ""

    def is_known(self, text: str) -> bool:
        """Whether it can be asserted. A secret cannot, since a failure would print it."""
        return all(not name or name in self.bound for _, name in self.pieces(text))

    def text(self, text: str) -> str:
        """An expression. Secrets, and values that no page has shown, come from the environment."""
        parts = []
        for fixed, name in self.pieces(text):
            parts += [literal(fixed)] * bool(fixed)
            if name in self.bound:
                parts.append(name)
            elif name.startswith(PREFIX):
                parts.append(self.variable(f"SECRET_{name.removeprefix(PREFIX)}"))
            elif name:
                parts.append(self.variable(f"RUN_{name}"))
        return " + ".join(parts) or '""'

    def stretches(self, text: str) -> Iterator[str]:
        """An expression for each part of the text that can be asserted."""
        is_whole = self.is_known(text)
        parts: list[str] = []
        for fixed, name in self.pieces(text):
            fixed = fixed if parts else fixed.lstrip()
            if name in self.bound:
                parts += [*[literal(fixed)] * bool(fixed), name]
                continue
            # Beside a gap, punctuation alone would be found anywhere.
            if fixed.strip() and (parts or is_whole or re.search(r"\w\w", fixed)):
                parts.append(literal(fixed.rstrip()))
            if parts:
                yield " + ".join(parts)
            parts = []

    def variable(self, name: str) -> str:
        if name.upper() not in self.environment:
            self.environment.append(name.upper())
        return f"os.environ[{literal(name.upper())}]"

    def pattern(self, text: str, capture: str = "") -> str:
        """A regular expression for the text, with a group for the first of one name."""
        parts = []
        for fixed, name in self.pieces(text):
            parts.append(escaped(fixed))
            if name:
                shape = r"\S+" if kind_of(name) in IDENTIFIERS else r".+?"
                parts.append(f"({shape})" if name == capture else shape)
                capture = "" if name == capture else capture
        return "".join(parts)

    def relative(self, url: str) -> str:
        origin = ORIGIN.match(url)
        if not origin or origin[0] != self.origin:
            return url
        return "/" + url[origin.end() :].removeprefix("/")
