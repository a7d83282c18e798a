"""The requests that a checkpoint holds, whatever the pace at which they were sent and answered."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from pytest_taskv3.browser.network import Exchange, Network
from pytest_taskv3.browser.observation import digest
from pytest_taskv3.loop.outcome import PageRequest
from pytest_taskv3.page.state import CANCELLED, Effect
from pytest_taskv3.support.clock import monotonic

_ID = re.compile(r"[\w-]*\d[\w-]*")
_CACHE_BUSTER = re.compile(r"\d{10,}(\.\d+)?|0\.\d{6,}")
_ID_FIELD = re.compile(r"(?i:(?:^|_)(?:u?u?id|pk|key|slug|path)s?)$|[a-z](?:Id|ID|Key)s?$")
_AT_ONCE = 0.2
"""Two like requests that start within this time are a double submit, and not a poll."""


@dataclass
class _Sent:
    exchange: Exchange
    path: str
    fields: dict[str, Any]
    times: int = 1
    """How often in a row the page has sent just this since the last checkpoint."""
    content: str = field(init=False)
    signature: str = field(init=False)
    """A poll is known by its body as well as its path, since one address may serve both."""

    def __post_init__(self) -> None:
        self.content = _CACHE_BUSTER.sub("", json.dumps([self.path, self.fields]))
        self.signature = f"{self.exchange.kind} {digest([_ID.sub('*', self.content)])[:6]}"

    @property
    def is_read(self) -> bool:
        return self.exchange.request.method in ("GET", "HEAD", "OPTIONS")

    @property
    def effect(self) -> Effect:
        subject = f"{self.exchange.request.method} {self.path} → {_answer(self.exchange)}"
        # A second PUT stores what the first did, but a second POST may charge twice.
        is_repeated = self.times > 1 and not (self.is_read or self.replaces)
        return Effect("request", subject, self.fields, "repeatedly" if is_repeated else "once")

    @property
    def replaces(self) -> str | None:
        """What a PUT stores anew. Some APIs name that in the body, and not in the address."""
        if self.exchange.request.method != "PUT":
            return None
        names = {key: _ID_FIELD.search(key) and value for key, value in self.fields.items()}
        return json.dumps([_CACHE_BUSTER.sub("", self.path), names], sort_keys=True)


class Traffic:
    def __init__(self, network: Network) -> None:
        self._network = network
        self.background: set[str] = set()
        self._sent: dict[Exchange, _Sent] = {}
        self._start = 0
        self._timer_polls: list[list[Any]] = []
        self._polled: set[Exchange] = set()
        self._noted = 0
        self._failed_reads: set[str] = set()
        self._committed: list[Exchange] = []
        self._stored: dict[str, str] = {}

    def _of(self, exchange: Exchange) -> _Sent:
        sent = self._sent.get(exchange)
        # The page tells of a form with a file in it a moment after the browser does.
        if sent is None or not (sent.fields or sent.is_read):
            path, fields = self._network.describe(exchange)
            sent = self._sent[exchange] = _Sent(exchange, path, fields)
        return sent

    def note_polls(self, polls: Iterable[list[Any]]) -> None:
        """The method, URL and body of requests that a slow timer sent.

        Only these very requests are left out. The same one counts when the page loads, since a
        quick run would not have learned that it is a poll.
        """
        self._timer_polls += polls
        counted = self._network.counted
        # One may have been sent between the last reading and its checkpoint.
        start, self._noted = min(self._start, self._noted), len(counted)
        for exchange in reversed(counted[start:]) if self._timer_polls else ():
            request = exchange.request
            for poll in () if exchange in self._polled else self._timer_polls:
                method, url, body = poll
                is_it = (method, url.partition("#")[0]) == (request.method, request.url)
                if is_it and (body is None or body.encode() == request.post_data_buffer):
                    self._polled.add(exchange)
                    self._timer_polls.remove(poll)
                    break

    def _recent(self) -> list[_Sent]:
        recent = map(self._of, self._network.counted[self._start :])
        return [s for s in recent if s.exchange.navigates or not self._is_background(s)]

    def _is_background(self, sent: _Sent) -> bool:
        return sent.exchange in self._polled or sent.signature in self.background

    def outstanding(self, *, with_bodies: bool) -> set[str]:
        """The requests still under way. A streamed body may never end, so it is optional."""
        now, waiting = monotonic(), set()
        for exchange in self._network.under_way():
            resource = exchange.request.resource_type
            if not exchange.counts or resource == "media":
                is_due = exchange.awaited_until > now
            else:
                is_stream = resource == "eventsource" or (resource == "fetch" and exchange.status)
                is_due = with_bodies or not is_stream
            if is_due and not self._is_background(sent := self._of(exchange)):
                waiting.add(sent.signature)
        return waiting

    def unshown(self, taken: float, bodies: Collection[str]) -> set[str]:
        """The answers that came too late for a reading, or whose `bodies` were still being read."""
        now = monotonic()

        def is_unshown(exchange: Exchange) -> bool:
            if exchange.request.resource_type not in ("fetch", "xhr"):
                return False
            if exchange.request.url in bodies:
                return bool(exchange.ended) or exchange.awaited_until > now
            return (exchange.ended or 0) > taken

        return {sent.signature for sent in self._recent() if is_unshown(sent.exchange)}

    def times(self) -> list[float]:
        """When each request started and ended."""
        exchanges = (sent.exchange for sent in self._recent())
        return [time for e in exchanges for time in (e.started, e.ended) if time]

    def progress(self) -> int:
        return len({sent.signature for sent in self._recent() if sent.exchange.ended})

    def learn_background(self) -> None:
        """The page has had its time to rest. What it still holds open, or repeats, is a poll."""
        starts = defaultdict(list)
        for sent in self._recent():
            exchange = sent.exchange
            if not exchange.navigates:
                starts[sent.signature, exchange.action].append(exchange.started)
                if exchange.status is None and not exchange.ended:
                    self.background.add(sent.signature)
        now = monotonic()
        for (signature, _), times in starts.items():
            period = (times[-1] - times[0]) / max(len(times) - 1, 1)
            if times[-1] - times[0] > _AT_ONCE and now - times[-1] < 2 * period + _AT_ONCE:
                self.background.add(signature)

    def _listed(self) -> list[_Sent]:
        """A request that is sent again is listed once, and says so. How often depends on the pace.

        Of an autosave's drafts, only the last is listed.
        """
        drafts: dict[str, Exchange] = {}
        listed: dict[Exchange, _Sent] = {}
        last: dict[tuple[str, str, int], Exchange] = {}
        for sent in self._recent():
            exchange = sent.exchange
            key = (exchange.request.method, sent.content, 0 if sent.is_read else exchange.action)
            earlier, sent.times = last.get(key), 1
            if earlier and (
                sent.is_read
                or exchange.started - earlier.started > _AT_ONCE
                or (earlier.ended and earlier.ended <= exchange.started)
            ):
                sent.times += listed.pop(earlier).times if earlier in listed else 0
            last[key] = exchange
            if stored := sent.replaces:
                if (draft := drafts.get(stored)) and not draft.failed:
                    listed.pop(draft, None)
                drafts[stored] = exchange
            if not sent.is_read or (exchange.failed and sent.content not in self._failed_reads):
                listed[exchange] = sent
        return sorted(listed.values(), key=_order)

    def effects(self) -> list[Effect]:
        return [sent.effect for sent in self._listed()]

    def repeats(self) -> list[Effect]:
        """The PUTs that only stored again what the server had at the last checkpoint."""
        if not self._stored:
            return []
        writes = (sent for sent in self._recent() if not sent.is_read)
        puts = takewhile(lambda sent: sent.replaces and not sent.exchange.failed, writes)
        same = {sent.exchange for sent in puts if sent.content in self._stored.values()}
        return [sent.effect for sent in self._listed() if sent.exchange in same] if same else []

    def commit(self, left_out: Collection[Effect]) -> None:
        listed = self._listed()
        self._committed += (sent.exchange for sent in listed if sent.effect not in left_out)
        for sent in self._recent():
            if sent.replaces and not sent.exchange.failed:
                self._stored[sent.replaces] = sent.content
            elif not sent.is_read:
                # Any other write may have changed or deleted what a PUT stored.
                self._stored.clear()
        # A picture that is missing is asked for again or not, as the cache decides.
        self._failed_reads.update(sent.content for sent in listed if sent.is_read)
        self._start = len(self._network.counted)
        self._sent = {e: sent for e, sent in self._sent.items() if not e.ended}

    def take_requests(self) -> list[PageRequest]:
        """Those of the checkpoints since this was last asked, as the outcome lists them."""
        committed, self._committed = self._committed, []
        return self._network.records_of(e for e in committed if e.status or e.broke)


def _order(sent: _Sent) -> tuple[object, ...]:
    exchange = sent.exchange
    return exchange.action, exchange.navigates, _ID.sub("*", sent.content), sent.content


def _answer(exchange: Exchange) -> str:
    if exchange.status:
        return str(exchange.status)
    return "failed" if exchange.broke else CANCELLED if exchange.cancelled else "no answer"
