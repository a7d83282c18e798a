"""A cassette's text, in whichever format it has."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from pytest_taskv3.cassette import format1, format2
from pytest_taskv3.cassette.carrying import carry_over
from pytest_taskv3.cassette.model import FORMAT, Cassette
from pytest_taskv3.cassette.parts import MAX_BYTES, Block, Parts, read_file, refuse_conflict
from pytest_taskv3.page.state import OBSERVATION_FORMAT
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.garbage import collector_paused

SUFFIX = ".cassette.yaml"


def to_text(cassette: Cassette) -> str:
    """The cassette on its own, with no shared parts."""
    if cassette.format == format1.FORMAT:
        return format1.to_text(cassette)
    return yamlio.dump(format2.to_data(cassette))


def text_for(path: Path, cassette: Cassette) -> str:
    """The text that is to replace the file. It uses the shared parts that the file uses now."""
    text = to_text(cassette)
    if len(text.encode("utf-8", "replace")) > MAX_BYTES:
        raise Taskv3Error(f"{path} would pass the limit of 50 MB. Split the run.")
    parts = Parts.beside(path)
    # Recording again is the remedy for a damaged file, so that must not stop it.
    with suppress(Taskv3Error):
        old = Written.of(read_file(path) or "", str(path), parts) if parts.root else None
        if old and parts.bodies and (new := Written.of(text, str(path), parts)):
            carry_over(*([piece for b in side.blocks for piece in b.pieces] for side in (old, new)))
            return new.new_text(parts) or text
    return text


@collector_paused()
def from_text(text: str, source: str, parts: Parts | None = None) -> Cassette:
    document = _parse(text, source)
    if document.data["taskv3_cassette"] == format1.FORMAT:
        return format1.from_document(document)
    return format2.from_document(document, parts or Parts())


def read(path: Path) -> Cassette:
    return from_text(yamlio.read_text(path, MAX_BYTES), str(path), Parts.beside(path))


class Written:
    """A format 2 cassette as it is written, so that its pages can be written another way."""

    def __init__(self, document: yamlio.Document, parts: Parts) -> None:
        self._data = document.data
        self._pages: list[tuple[dict[str, Any], str, Block]] = list(
            format2.blocks_in(document, parts)
        )
        self.blocks = [block for _, _, block in self._pages]

    @classmethod
    def of(cls, text: str, source: str, parts: Parts) -> Written | None:
        document = _parse(text, source)
        return None if document.data["taskv3_cassette"] == format1.FORMAT else cls(document, parts)

    def new_text(self, parts: Parts) -> str | None:
        """None if no page reads differently, so that the file's own layout is left alone."""
        is_changed = False
        for event, key, block in self._pages:
            text = block.text(parts)
            is_changed |= text != event[key].rstrip("\n")
            event[key] = text
        return yamlio.dump(self._data) if is_changed else None


def _parse(text: str, source: str) -> yamlio.Document:
    """The YAML of a whole cassette of a version that this release reads."""
    refuse_conflict(text, source)
    document = yamlio.load(text, source)
    data = document.data
    if not isinstance(data, dict) or "taskv3_cassette" not in data:
        raise document.error((), "this is not a cassette: it lacks `taskv3_cassette`.")
    for key, newest in (("taskv3_cassette", FORMAT), ("observation_format", OBSERVATION_FORMAT)):
        version = data.get(key, 1)
        if type(version) is not int:
            raise document.error((key,), "expected a whole number.")
        if not 1 <= version <= newest:
            raise document.error(
                (key,),
                f"`{key}` is {version}, and this release reads 1 to {newest}. "
                "If a newer release wrote it, upgrade pytest-taskv3.",
            )
    if "turn_count" not in data:
        last = text.rstrip().count("\n") + 1
        raise yamlio.YamlError(source, last, "the file is cut short: `turn_count` should end it.")
    return document
