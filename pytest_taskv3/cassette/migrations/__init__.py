"""Cassettes that earlier releases wrote. No code outside this folder knows their formats."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pytest_taskv3.cassette.migrations.format1.reader import from_document as read_format1
from pytest_taskv3.cassette.migrations.format1.stand_in import StandIn
from pytest_taskv3.cassette.migrations.format2 import parts, reader
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.cassette.outdated import Outdated
from pytest_taskv3.support import yamlio

__all__ = ["StandIn", "from_document"]


def from_document(
    document: yamlio.Document, path: Path | None, read: Callable[[Path], str | None]
) -> Cassette:
    if document.data["taskv3_cassette"] == 1:
        stand_in = partial(StandIn, read_format1(document))
        raise Outdated(f"{document.source} was written by release 0.1", stand_in)
    return reader.from_document(document, parts.Parts(path, read))
