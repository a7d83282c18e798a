"""Downloaded files. Their names are always compared, and their content unless that is off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pytest_taskv3.checks.check import Check, Difference, Terms
from pytest_taskv3.page.state import Effect

_SIZE_TOLERANCE = 0.25


class Downloads(Check):
    kind = "download"
    name = "downloads"
    change_kind = "download"
    section = "Download contents"

    def is_on(self, terms: Terms) -> bool:
        return True

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        for old, new in super().compare(recorded, live, terms):
            is_unread = self.name not in terms.checks and new and not new.fields
            if not (is_unread and old and _has_content(old)):
                yield old, new

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        """A document's size moves with its dates and its fonts."""
        if field == "download:bytes" and isinstance(recorded, int) and isinstance(live, int):
            return abs(recorded - live) <= _SIZE_TOLERANCE * max(recorded, live)
        return False

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        for download in filter(_has_content, effects):
            if lines := download.fields.get("lines"):
                yield from (f"{download.subject}:", *(f"  {line}" for line in lines))
            else:
                yield download.line


def _has_content(download: Effect) -> bool:
    return bool(download.fields.keys() - {"failed", "empty"})
