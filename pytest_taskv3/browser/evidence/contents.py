"""What a downloaded file holds."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pytest_taskv3.browser.payloads import as_fields, binary_type, is_binary, parse_json
from pytest_taskv3.page.cutting import measure
from pytest_taskv3.page.long_text import condensed
from pytest_taskv3.support.secrets import Secrets

_LONGEST_LISTED = 8000
_LARGEST_TEXT = 20_000_000


def content_fields(path: Path, secrets: Secrets) -> dict[str, Any]:
    """A text whole. Documents and archives hold dates, so they give their type and size."""
    size = path.stat().st_size
    with path.open("rb") as file:
        content = file.read(_LARGEST_TEXT)
    if is_binary(content) or size > _LARGEST_TEXT:
        return {"type": binary_type(content) or "unknown", "bytes": size}
    text = content.decode("utf-8-sig", "backslashreplace")
    if measure(text[: 100 * _LONGEST_LISTED]) > _LONGEST_LISTED:
        return {"text": condensed("\n".join(secrets.mask(text).splitlines()))}
    data = parse_json(text)
    if isinstance(data, str):
        return {"lines": secrets.mask(text).splitlines()}
    return as_fields({"json": data}, secrets)
