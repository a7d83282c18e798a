"""What only the page knows of its requests, as `js/watch/sendings.ts` and `files.ts` tell it."""

from __future__ import annotations

import base64
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from pytest_taskv3.page.digests import BYTES, digest_of, short
from pytest_taskv3.support.secrets import Secrets


@dataclass(eq=False)
class Sending:
    """One request of the page's script. A worker's request and a form's own have none."""

    id: str
    method: str
    url: str
    timer: int
    """The number of the timer's firing that led to it, or 0 if an input or an answer did."""
    is_typed: bool
    """The last input was the typing of a text."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    files: Sequence[list[str]] = ()
    """The field and the id of each."""
    order: int = 1
    """Its place in a chain of writes, each of which was sent when the last was answered."""
    answered_before: int = 0
    """How many of its document's writes had been answered when it was sent."""
    may_poll: bool = True


class Sendings:
    """Pairs what the page tells with what the browser reports. Either of them may come first."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self.of: dict[object, Sending] = {}
        """By the browser's request."""
        self.news: set[str] = set()
        """The ids of those whose answer had other words than the last one to the same request."""
        self.files: dict[str, dict[str, Any]] = {}
        """The digest of each file that has been read, by its id."""
        self._requests: dict[tuple[str, str], deque[object]] = defaultdict(deque)
        self._told: dict[tuple[str, str], deque[Sending]] = defaultdict(deque)

    def on_request(self, request: object, method: str, url: str) -> None:
        self._requests[method, url].append(request)
        self._pair((method, url))

    def on_told(self, told: dict[str, Any]) -> None:
        sending = Sending(**told)
        self._told[sending.method, sending.url].append(sending)
        self._pair((sending.method, sending.url))

    def _pair(self, address: tuple[str, str]) -> None:
        if self._requests[address] and self._told[address]:
            self.of[self._requests[address].popleft()] = self._told[address].popleft()

    def forget_unpaired(self) -> None:
        """One that only the page or only the browser saw must not get a later one's partner."""
        self._requests.clear()
        self._told.clear()

    def on_file(self, told: dict[str, Any]) -> None:
        digest = self.digest(base64.b64decode(told["content"]), is_chosen=told["is_chosen"])
        if told["checksum"] is not None:
            # The content was only the file's start.
            exact = {"checksum": short(told["checksum"])} if "checksum" in digest else {}
            digest = {BYTES: told["size"], **exact}
        self.files[told["id"]] = digest

    def digest(self, content: bytes, *, is_chosen: bool = False) -> dict[str, Any]:
        """A file `is_chosen` if a file input or a drop gave it to the page."""
        digest = digest_of(BytesIO(content), self._secrets)
        if digest.get("type", "").startswith("image/") and not is_chosen:
            # What a page draws or shrinks differs with the machine's fonts and its browser.
            del digest["checksum"]
        return digest
