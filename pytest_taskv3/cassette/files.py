"""A cassette as text, and as a file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from pytest_taskv3.cassette import reader, writer
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.cassette.schema import FORMAT
from pytest_taskv3.page.state import OBSERVATION_FORMAT
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.files import write_together
from pytest_taskv3.support.garbage import collector_paused

ROOT = "__taskv3__"
SUFFIX = ".cassette.yaml"
MAX_BYTES = 50_000_000

ReadFile = Callable[[Path], str | None]
"""Gives a file's text, or None if there is no such file."""

_AFTER_A_CONFLICT = (
    "Take either side whole (`git checkout --ours FILE`), run the test, and accept what it lists."
)


def read_file(path: Path) -> str | None:
    return yamlio.read_text(path, MAX_BYTES) if path.exists() else None


@collector_paused()
def to_text(cassette: Cassette) -> str:
    text = yamlio.dump(writer.to_data(cassette))
    if len(text.encode("utf-8", "replace")) > MAX_BYTES:
        raise Taskv3Error("The cassette would pass the limit of 50 MB. Split the run.")
    return text


@collector_paused()
def from_text(
    text: str, source: str, path: Path | None = None, read: ReadFile = read_file
) -> Cassette:
    """`source` names the text in an error. An earlier format may need the files beside `path`."""
    document = parse(text, source)
    if document.data["taskv3_cassette"] == FORMAT:
        return reader.from_document(document)
    # Imported late, since a suite that has been upgraded never needs it.
    from pytest_taskv3.cassette import migrations

    return migrations.from_document(document, path, read)


def read(path: Path) -> Cassette:
    return from_text(yamlio.read_text(path, MAX_BYTES), str(path), path)


def save(cassettes: Mapping[Path, Cassette], companions: Mapping[Path, str]) -> None:
    """Writes the cassettes and the snapshots that go with them: all, or none."""
    write_together({path: to_text(one) for path, one in cassettes.items()} | {**companions})


def parse(text: str, source: str) -> yamlio.Document:
    """The YAML of a whole cassette, of a version that this release knows."""
    yamlio.refuse_conflict(text, source, _AFTER_A_CONFLICT)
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
