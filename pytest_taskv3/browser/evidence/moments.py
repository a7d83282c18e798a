"""Gathers what each `Sense` judges. A reading brings all of it but the cookies."""

from __future__ import annotations

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from playwright.sync_api import Error

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.checks.sense import Moment, Stored
from pytest_taskv3.checks.storage import flags_of
from pytest_taskv3.page.cutting import cut
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.urls import without_cache_busters

if TYPE_CHECKING:
    from pytest_taskv3.browser.state import Browser

_ID_IN_A_KEY = re.compile(r"(?<![^\W_])(?=[^\W_]*\d)[^\W_]{4,}|\d+")
_WORD = re.compile(r"[\w.:=+/%|~-]+")
_LONGEST_WORD, _LONGEST_KEY = 15, 80
_BY_SCRIPT = ("fetch", "xmlhttprequest")
_AT_ITS_OWN_PACE = ("video", "audio", "beacon", "ping")
_PICTURES = ("img", "image", "css")


class Moments:
    def __init__(self, browser: Browser, checks: Collection[str]) -> None:
        self._browser, self._reads_storage = browser, "storage" in checks
        self._last: Moment | None = None
        self._before: Moment | None = None
        self._earlier: list[Effect] = []
        self._loads: list[tuple[str, str, int]] = []
        self._sizes: dict[str, int] = {}
        """Of all that earlier steps have loaded. Whether it is asked for again is up to a cache."""
        self._new_sizes: dict[str, int] = {}
        self._local: dict[str, list[list[str]]] = {}
        self._unasked: set[str] = set()
        self._cookies: list[Any] = []
        self._cookies_as_of: object = None

    async def at(self, capture: Capture) -> Moment:
        files = self._weigh_loads(not self._before or self._before.document != capture.document)
        more_bytes = sum(size - self._sizes.get(url, 0) for url, size in self._new_sizes.items())
        storage = capture.senses["storage"]
        self._last = Moment(
            capture.document,
            capture.items,
            capture.senses["scrolls"],
            files + self._scripts_requests(),
            more_bytes // 1000,
            await self._stored(storage) if self._reads_storage else {},
            storage["is_set_back"],
            self._before,
            self._earlier,
        )
        return self._last

    def commit(self, findings: Sequence[Effect]) -> None:
        if self._last:
            self._before = replace(self._last, before=None)
        self._earlier = [*self._earlier, *(found for found in findings if found.subject)]
        self._sizes |= self._new_sizes
        self._loads, self._new_sizes = [], {}

    def _weigh_loads(self, is_new_document: bool) -> int:
        """Gives the number of new files. Pictures that load later depend on what is in view."""
        browser, files = self._browser, set()
        self._loads += browser.reader.take("loaded")
        for url, initiator, size in self._loads:
            is_steady = initiator not in _AT_ITS_OWN_PACE + (() if is_new_document else _PICTURES)
            if is_steady and browser.origins.is_own(url) and not browser.settings.ignores_url(url):
                url = without_cache_busters(url)
                self._new_sizes[url] = max(size, self._new_sizes.get(url, self._sizes.get(url, 0)))
                if url not in self._sizes and initiator not in _BY_SCRIPT:
                    files.add(url)
        return len(files)

    def _scripts_requests(self) -> int:
        """Of a request that timers repeat, or reloads do, only the largest round counts."""
        browser, documents, timed = self._browser, 0, 0
        rounds: dict[str, Counter[object]] = defaultdict(Counter)
        for exchange in browser.traffic.recent():
            documents += exchange.navigates
            sending = browser.network.sending_of(exchange)
            if sending and sending.timer:
                timed += 1
                rounds[exchange.kind][documents, sending.timer] += 1
            elif exchange.resource_type in ("fetch", "xhr"):
                rounds[without_cache_busters(exchange.url)][documents, timed] += 1
        return sum(max(counts.values()) for counts in rounds.values())

    async def _stored(self, told: dict[str, Any]) -> dict[str, Stored]:
        browser = self._browser
        answers = sum(exchange.status is not None for exchange in browser.network.counted)
        if self._cookies_as_of != (as_of := (answers, told["cookie"])):
            with contextlib.suppress(Error, ToolError):
                self._cookies = await browser.tabs.ask(browser.page.context.cookies())
                self._cookies_as_of = as_of
        if browser.origins.is_own(told["origin"]):
            self._local[told["origin"]] = told["local"]
        self._unasked.update(told["unasked"])
        stored: dict[str, Stored] = {}
        for where, key, value, flags in sorted(self._entries(), key=str):
            masked = _ID_IN_A_KEY.sub("*", browser.secrets.mask(key))
            name = f"{where} {quote(cut(masked, _LONGEST_KEY))}"
            others = stored[name].value if name in stored else ""
            stored[name] = Stored(others + _WORD.sub(_unless_generated, value), flags)
        return stored

    def _entries(self) -> Iterator[tuple[str, str, str, dict[str, Any]]]:
        for cookie in self._cookies:
            if self._is_own_host(cookie["domain"].lstrip(".")):
                yield "cookie", cookie["name"], cookie["value"], flags_of(cookie)
        for key, value in (entry for local in self._local.values() for entry in local):
            if key not in self._unasked:
                yield "local storage", key, value, {}

    def _is_own_host(self, domain: str) -> bool:
        hosts = (urlsplit(origin).hostname or "" for origin in self._local)
        is_visited = any(f".{host}".endswith(f".{domain}") for host in hosts)
        return is_visited or self._browser.origins.is_own(f"https://{domain}")


def _unless_generated(word: re.Match[str]) -> str:
    """Whether a time, a count or a token is written anew depends on the pace."""
    return "#" if len(word[0]) > _LONGEST_WORD or re.search(r"\d", word[0]) else word[0]
