"""Recordings on disk, through vcrpy's cassette, serializer and persister. Nothing is patched.

A turn is one interaction: the request stands for its place in the conversation, and the response
holds it. vcrpy's own serializer and persister would keep headers, repeat the whole history in each
request, save in place and read a damaged file as empty.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import vcr.cassette
from vcr.record_mode import RecordMode
from vcr.request import Request

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.files import MAX_BYTES as MAX_BYTES
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.files import write_together


class _Serializer:
    def __init__(self, source: Path) -> None:
        self._source = str(source)

    def serialize(self, cassette: Mapping[str, Any]) -> str:
        return files.to_text(replace(cassette["metadata"]["header"], turns=cassette["responses"]))

    def deserialize(self, text: str) -> dict[str, Any]:
        return _interactions(files.from_text(text, self._source))


class _Persister:
    def load_cassette(self, path: Path, serializer: _Serializer) -> tuple[Any, Any, Any]:
        cassette = serializer.deserialize(yamlio.read_text(path, MAX_BYTES))
        return cassette["requests"], cassette["responses"], cassette["metadata"]


def _interactions(recording: Cassette) -> dict[str, Any]:
    return {
        "requests": [
            Request("POST", f"taskv3:turns/{number}", None, {})
            for number in range(len(recording.turns))
        ],
        "responses": recording.turns,
        "metadata": {"header": replace(recording, turns=[])},
    }


def load(path: Path) -> Cassette:
    cassette = vcr.cassette.Cassette.load(
        path=path,
        serializer=_Serializer(path),
        persister=_Persister(),
        record_mode=RecordMode.NONE,
    )
    header: Cassette = cassette.get_metadata("header", None)
    return replace(header, turns=cassette.responses)


def save(recordings: Mapping[Path, Cassette], companions: Mapping[Path, str]) -> None:
    """Writes the cassettes and the snapshots that go with them: all, or none."""
    texts = {}
    for path, recording in recordings.items():
        texts[path] = _Serializer(path).serialize(_interactions(recording))
        if len(texts[path].encode()) > MAX_BYTES:
            raise Taskv3Error(f"{path} would pass the limit of 50 MB. Split the run.")
    write_together({**texts, **companions})
