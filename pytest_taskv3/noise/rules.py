"""The rules of one run: the built-in kinds, the `volatile` patterns and the rules file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pytest_taskv3.noise.rulesfile import RulesFile, read
from pytest_taskv3.noise.spans import KINDS, Span
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.support.urls import origin_of

FILE_NAME = "noise.yaml"


def rules_file(folder: Path) -> Path:
    """The rules file of a `__taskv3__` folder."""
    return folder / FILE_NAME


@dataclass(frozen=True)
class Rules:
    volatile: Sequence[re.Pattern[str]] = ()
    kinds: frozenset[str] = frozenset(KINDS)
    site: str = ""
    timezone: str | None = None
    locale: str | None = None
    file: RulesFile = field(default_factory=RulesFile)

    @classmethod
    def of(
        cls,
        *,
        volatile: Sequence[re.Pattern[str]] = (),
        kinds: Sequence[str] | None = None,
        base_url: str = "",
        timezone: str | None = None,
        locale: str | None = None,
        file: Path | None = None,
    ) -> Rules:
        chosen = frozenset(KINDS if kinds is None else kinds)
        saved = read(file) if file else RulesFile()
        return cls(tuple(volatile), chosen, origin_of(base_url), timezone, locale, saved)

    @property
    def unordered(self) -> list[str]:
        """CSS selectors of the regions whose order means nothing."""
        return list(self.file.unordered)

    def ignores(self, change: PageChange) -> bool:
        """Whether a person chose to ignore this change as a whole."""
        return any(change.id == ignored.id for ignored in self.file.ignored)

    def spans(self, text: str, field: str) -> Iterator[Span]:
        for rule in self.file.patterns:
            yield from rule.spans(text, field)
