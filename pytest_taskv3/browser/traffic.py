"""The requests that a checkpoint holds, whatever the pace at which they were sent and answered."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile
from math import inf
from typing import Any

from pytest_taskv3.browser.network import READS, Exchange, Network
from pytest_taskv3.browser.observation import digest
from pytest_taskv3.browser.polls import Polls
from pytest_taskv3.loop.outcome import PageRequest
from pytest_taskv3.page.state import CANCELLED, Effect
from pytest_taskv3.support.timeouts import Timeouts

_ID = re.compile(r"[\w-]*\d[\w-]*")
_CACHE_BUSTER = re.compile(r"\d{10,}(\.\d+)?|0\.\d{6,}")
_ID_FIELD = re.compile(r"(?i:(?:^|_)(?:u?u?id|pk|key|slug|path)s?)$|[a-z](?:Id|ID|Key)s?$")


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
        return self.exchange.method in READS

    @property
    def effect(self) -> Effect:
        subject = f"{self.exchange.method} {self.path} → {_answer(self.exchange)}"
        # A second PUT stores what the first did, but a second POST may charge twice.
        is_repeated = self.times > 1 and not (self.is_read or self.replaces)
        return Effect("request", subject, self.fields, "repeatedly" if is_repeated else "once")

    @property
    def replaces(self) -> str | None:
        """What a PUT stores anew. Some APIs name that in the body, and not in the address."""
        if self.exchange.method != "PUT":
            return None
        names = {key: _ID_FIELD.search(key) and value for key, value in self.fields.items()}
        return json.dumps([_CACHE_BUSTER.sub("", self.path), names], sort_keys=True)


class RequestLog:
    def __init__(self, network: Network, timeouts: Timeouts) -> None:
        self._network, self._timeouts = network, timeouts
        self.polls = Polls(network, timeouts, lambda exchange: self._of(exchange).signature)
        self._sent: dict[Exchange, _Sent] = {}
        self._start = 0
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

    def note_slow_timers(self, told: list[Any]) -> None:
        self.polls.note_slow_timers(told, self._start)

    def recent(self) -> list[Exchange]:
        """The site's requests since the last checkpoint, polls aside."""
        return [e for e in self._network.counted[self._start :] if e not in self.polls]

    def _recent(self) -> list[_Sent]:
        return [self._of(exchange) for exchange in self.recent()]

    def times(self) -> list[float]:
        """When each request started and ended."""
        return [time for e in self.recent() for time in (e.started, e.ended) if time]

    def progress(self) -> int:
        """How many different requests have ended."""
        return len({sent.signature for sent in self._recent() if sent.exchange.ended})

    def _reported(self) -> list[Exchange]:
        """The requests that a tool's result may speak of.

        A long poll's last request is always open. One that was merely slow has its answer.
        """
        counted = self._network.counted
        last = {exchange.kind: exchange for exchange in counted}
        return [
            e
            for e in counted
            if not self.polls.is_suspect(e) or (e is last[e.kind] and (e.status or e.broke))
        ]

    def failures(self) -> list[Exchange]:
        return [exchange for exchange in self._reported() if exchange.failed]

    def accepted_writes(self) -> int:
        """How many requests that change something the site has accepted so far."""
        writes = (e for e in self._reported() if e.method not in READS)
        return sum(0 < (exchange.status or 0) < 400 for exchange in writes)

    def _listed(self) -> list[_Sent]:
        """A request that is sent again is listed once, and says so. How often depends on the pace.

        Of an autosave's drafts, only the last is listed.
        """
        drafts: dict[str, Exchange] = {}
        listed: dict[Exchange, _Sent] = {}
        last: dict[tuple[str, str, int], Exchange] = {}
        for sent in self._recent():
            exchange = sent.exchange
            key = (exchange.method, sent.content, 0 if sent.is_read else exchange.action)
            earlier, sent.times = last.get(key), 1
            if earlier and (
                sent.is_read
                or exchange.started - earlier.started > self._timeouts.double_submit
                or (earlier.answered or earlier.ended or inf) <= exchange.started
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
