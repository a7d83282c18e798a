"""Loads and saves a test's cassettes.

vcrpy has a small part here: its `Cassette` loads the file, through a persister of ours, as
one interaction. It matches nothing and patches nothing, because what replay matches
is pages and not HTTP. Only this module imports vcrpy, which is slow to load: a test run does that
while the browser starts, and the commands use `files`.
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
from pytest_taskv3.support.files import write_together


@dataclass(frozen=True)
class _Response:
    cassette: Cassette = field(repr=False)

    def __deepcopy__(self, memo: object) -> _Response:
        """vcrpy copies each response, which would take longer than reading it."""
        return self


class _Persister:
    def load_cassette(self, path: Path, serializer: None) -> tuple[list[Request], list[_Response]]:
        return [Request("POST", "taskv3:run", None, {})], [_Response(files.read(path))]


def load(path: Path) -> Cassette:
    loaded = vcr.cassette.Cassette.load(
        path=path, persister=_Persister(), record_mode=RecordMode.NONE
    )
    response: _Response = loaded.responses[0]
    return response.cassette


def save(cassettes: Mapping[Path, Cassette], companions: Mapping[Path, str]) -> None:
    """Writes the cassettes and the snapshots that go with them: all, or none."""
    write_together({path: files.to_text(one) for path, one in cassettes.items()} | {**companions})
