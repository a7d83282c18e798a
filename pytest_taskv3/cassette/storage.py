"""Cassettes on disk, through vcrpy's cassette, serializer and persister. Nothing is patched.

vcrpy's own serializer and persister would keep headers, repeat the whole history in each request,
save in place and read a damaged file as empty. Only this module imports vcrpy, which is slow to
load: a test run does that while the browser's driver starts, and the commands use `files`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import vcr.cassette
from vcr.record_mode import RecordMode
from vcr.request import Request

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.cassette.parts import MAX_BYTES as MAX_BYTES
from pytest_taskv3.cassette.parts import Parts
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.files import write_together


@dataclass(frozen=True)
class _Response:
    """A run is one interaction, since its pages are written as edits to each other."""

    cassette: Cassette = field(repr=False)

    def __deepcopy__(self, memo: object) -> _Response:
        """vcrpy copies each response, which would take longer than reading it."""
        return self


@dataclass(frozen=True)
class _Serializer:
    path: Path

    def serialize(self, response: _Response) -> str:
        return files.text_for(self.path, response.cassette)

    def deserialize(self, text: str) -> _Response:
        return _Response(files.from_text(text, str(self.path), Parts.beside(self.path)))


class _Persister:
    def load_cassette(
        self, path: Path, serializer: _Serializer
    ) -> tuple[list[Request], list[_Response]]:
        response = serializer.deserialize(yamlio.read_text(path, MAX_BYTES))
        return [Request("POST", "taskv3:run", None, {})], [response]


def load(path: Path) -> Cassette:
    loaded = vcr.cassette.Cassette.load(
        path=path, serializer=_Serializer(path), persister=_Persister(), record_mode=RecordMode.NONE
    )
    response: _Response = loaded.responses[0]
    return response.cassette


def save(cassettes: Mapping[Path, Cassette], companions: Mapping[Path, str]) -> None:
    """Writes the cassettes and the snapshots that go with them: all, or none.

    No shared part is written, so xdist's workers can do this side by side. See `packing`.
    """
    texts = {path: _Serializer(path).serialize(_Response(one)) for path, one in cassettes.items()}
    write_together({**texts, **companions})
