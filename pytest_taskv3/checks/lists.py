"""The rows that a list offers. One call opens and closes it, so no checkpoint's page has them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pytest_taskv3.checks.check import Check, Difference, Tap, Terms, Watcher
from pytest_taskv3.page.state import Effect


class Lists(Check):
    kind, name = "option", "lists"
    change_kind = "state"

    def watch(self, tap: Tap) -> Watcher:
        return _Offered(tap)

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """A list that gets its rows over a socket may have been searched before they came."""
        return super().compare(recorded, live, terms) if recorded and live else iter(())


class _Offered:
    def __init__(self, tap: Tap) -> None:
        self._secrets = tap.secrets
        self._rows: list[str] = []
        tap.hear("rows", self._on_rows)

    def _on_rows(self, labels: list[str]) -> None:
        # A call that makes several choices may open its list again, less the rows that it chose.
        self._rows = self._rows or labels

    def effects(self) -> list[Effect]:
        return [Effect("option", self._secrets.mask(label)) for label in self._rows]

    def commit(self) -> None:
        self._rows = []
