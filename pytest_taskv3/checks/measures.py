"""What the checks have in common that measure the page as it stands."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from pytest_taskv3.page.cutting import cut
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

_LONGEST_NAME = 50


@dataclass(frozen=True, eq=False)
class Finding(Effect):
    """A live finding. Its box is for the report's screenshot, and is never stored."""

    box: Sequence[float] | None = field(default=None, repr=False, kw_only=True)
    """x, y, width and height, in the pixels of the window."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and (self.kind, self.line) == (other.kind, other.line)


def label_of(role: str, name: str, secrets: Secrets) -> str:
    return f"{role} {quote(cut(secrets.mask(name), _LONGEST_NAME))}"


def spelled(percents: Sequence[int]) -> str:
    """One text, so that a series takes one line of a cassette."""
    return " ".join(map(str, percents))


def percents_in(text: object) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d+", str(text))]
