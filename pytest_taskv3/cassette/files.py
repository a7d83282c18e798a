"""A cassette's text, in whichever format it has."""

from __future__ import annotations

import re

from pytest_taskv3.cassette import format1, format2
from pytest_taskv3.cassette.model import FORMAT, Cassette
from pytest_taskv3.page.state import OBSERVATION_FORMAT
from pytest_taskv3.support import yamlio

MAX_BYTES = 50_000_000
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |\r?$)", re.MULTILINE)


def to_text(cassette: Cassette) -> str:
    if cassette.format == format1.FORMAT:
        return format1.to_text(cassette)
    return yamlio.dump(format2.to_data(cassette))


def from_text(text: str, source: str) -> Cassette:
    document = parse(text, source)
    if document.data["taskv3_cassette"] == format1.FORMAT:
        return format1.from_document(document)
    return format2.from_document(document)


def parse(text: str, source: str) -> yamlio.Document:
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


def refuse_conflict(text: str, source: str) -> None:
    if conflict := _CONFLICT.search(text):
        raise yamlio.YamlError(
            source,
            text.count("\n", 0, conflict.start()) + 1,
            "a merge conflict is left in the file. Take either side whole "
            "(`git checkout --ours FILE`), then run `pytest --taskv3-heal`, which needs no model.",
        )
