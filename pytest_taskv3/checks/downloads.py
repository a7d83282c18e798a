"""Downloaded files. Their names are always compared, and their content unless that is off."""

from __future__ import annotations

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_taskv3.checks.check import Check, Difference, Terms
from pytest_taskv3.page.changes import Equality
from pytest_taskv3.page.cutting import measure
from pytest_taskv3.page.digests import BYTES, LARGE, digest_of, is_about_as_large, type_of
from pytest_taskv3.page.long_text import condensed
from pytest_taskv3.page.payloads import as_fields, parse_json
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

_LONGEST_LISTED = 8000
_LARGEST_TEXT = 20_000_000
_PDF = "application/pdf"
_HAS_LINES = re.compile(r"/(pdf|zip|gzip|x-tar)$|spreadsheetml")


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

    def is_same(self, old: Effect, new: Effect, equality: Equality) -> bool:
        is_same = super().is_same
        return is_same(old, new, equality) or is_same(_unwrapped(old), _unwrapped(new), equality)

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        return field == f"download:{BYTES}" and is_about_as_large(recorded, live)

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        for download in filter(_has_content, effects):
            if lines := download.fields.get("lines"):
                yield from (f"{download.subject}:", *(f"  {line}" for line in lines))
            else:
                yield download.line


def _has_content(download: Effect) -> bool:
    return bool(download.fields.keys() - {"failed", "empty"})


def _inside(path: Path, file_type: str, secrets: Secrets) -> dict[str, Any]:
    from pytest_taskv3.page.documents import lines_in

    text = "\n".join(lines_in(path))
    if len(text) > LARGE:
        return {"text": digest_of(io.BytesIO(text.encode("utf-8", "replace")), secrets)}
    text = secrets.mask(text)
    if measure(text) > _LONGEST_LISTED:
        return {"text": condensed(text.replace("\n", " ") if file_type == _PDF else text)}
    return {"lines": text.split("\n")} if text else {}


def _unwrapped(download: Effect) -> Effect:
    """Where the lines of a PDF break depends on the fonts of the machine that made it."""
    if download.fields.get("type") != _PDF or "lines" not in download.fields:
        return download
    words = " ".join(map(str, download.fields["lines"]))
    return replace(download, fields={**download.fields, "lines": [words]})


def content_fields(path: Path, secrets: Secrets, *, digests: bool = True) -> dict[str, Any]:
    """A text whole. A document or an archive holds dates, so it gives its type, size and lines."""
    size = path.stat().st_size
    with path.open("rb") as file:
        file_type = type_of(file.read(LARGE))
        file.seek(0)
        if digests and (file_type == "unknown" or (file_type == "text" and size > LARGE)):
            return digest_of(file, secrets)
        if file_type != "text" or size > _LARGEST_TEXT:
            outside = {"type": "unknown" if file_type == "text" else file_type, BYTES: size}
            is_read = digests and _HAS_LINES.search(file_type)
            return outside | (_inside(path, file_type, secrets) if is_read else {})
        content = file.read()
    # Without the mark, a spreadsheet program garbles every accent of a CSV file.
    mark = {"bom": True} if digests and content.startswith(BOM_UTF8) else {}
    return _text_fields(content.decode("utf-8-sig", "backslashreplace"), secrets) | mark


def _text_fields(text: str, secrets: Secrets) -> dict[str, Any]:
    if measure(text[: 100 * _LONGEST_LISTED]) > _LONGEST_LISTED:
        return {"text": condensed("\n".join(secrets.mask(text).splitlines()))}
    data = parse_json(text)
    if isinstance(data, str):
        return {"lines": secrets.mask(text).splitlines()}
    return as_fields({"json": data}, secrets)
