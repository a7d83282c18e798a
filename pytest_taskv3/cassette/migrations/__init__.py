"""Cassettes that earlier releases wrote. No code outside this folder knows their formats."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from pytest_taskv3.cassette.migrations.format2 import parts, reader
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.support import yamlio


def from_document(
    document: yamlio.Document, path: Path | None, read: Callable[[Path], str | None]
) -> Cassette:
    if document.data["taskv3_cassette"] == 1:
        problem = "release 0.1 wrote this cassette. Convert it with `pytest --taskv3-upgrade`."
        raise document.error(("taskv3_cassette",), problem)
    return reader.from_document(document, parts.Parts(path, read))
