"""The requests that a checkpoint holds, whatever the pace at which they were sent and answered."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import inf
from typing import Any
from urllib.parse import parse_qsl

from pytest_taskv3.browser.network import READS, Exchange, Network
from pytest_taskv3.browser.observation import digest
from pytest_taskv3.browser.polls import Polls
from pytest_taskv3.checks.requests import counted, ordered
from pytest_taskv3.loop.outcome import PageRequest
from pytest_taskv3.page.state import CANCELLED, Effect, Sent
from pytest_taskv3.support.timeouts import Timeouts
from pytest_taskv3.support.urls import without_cache_busters

_ID = re.compile(r"[\w-]*\d[\w-]*")
_LONG_NUMBER = re.compile(r"(?<![\d.])\d{10,}")
_TIME = re.compile(r"(1[5-9]|2[01])\d{8}(\d{3})*|20\d{12}")
_ID_FIELD = re.compile(r"(?i:(?:^|_)(?:u?u?id|pk|key|slug|path)s?)$|[a-z](?:Id|ID|Key)s?$")


@dataclass
class _Sent:
    exchange: Exchange
    path: str
    fields: dict[str, Any]
    content: str = field(init=False)
    outline: str = field(init=False)
    signature: str = field(init=False)
    """A poll is known by its body as well as its path, since one address may serve both."""

    def __post_init__(self) -> None:
        self.content = without_cache_busters(json.dumps([self.path, self.fields]))
        self.outline = _ID.sub("*", self.content)
        self.signature = f"{self.exchange.kind} {digest([self.outline])[:6]}"

    @property
    def is_read(self) -> bool:
        return self.exchange.method in READS

    @property
    def ids(self) -> list[str]:
        """The long numbers that `content` lacks, such as a phone number, unless they are times."""
        path, _, query = self.path.partition("?")
        named = [value for name, value in parse_qsl(query) if _ID_FIELD.search(name)]
        numbers = _LONG_NUMBER.findall(json.dumps([path, named, self.fields]))
        return [number for number in numbers if not _TIME.fullmatch(number)]

    @property
    def replaces(self) -> str | None:
        """What a PUT stores anew. Some APIs name that in the body, and not in the address."""
        if self.exchange.method != "PUT":
            return None
        names = {key: _ID_FIELD.search(key) and value for key, value in self.fields.items()}
        return json.dumps([without_cache_busters(self.path), names], sort_keys=True)


@dataclass
class _Listed:
    """A request, and those before it that sent just the same."""

    sent: _Sent
    times: int = 1
    how: Sent = "counted"


class RequestLog:
    def __init__(self, network: Network, timeouts: Timeouts) -> None:
        self._network, self._timeouts = network, timeouts
        self.polls = Polls(network, timeouts, lambda exchange: self._of(exchange).signature)
        self._sent: dict[Exchange, _Sent] = {}
        self._start = 0
        self._failed_reads: set[str] = set()
        self._committed: list[Exchange] = []
        self._stored: dict[str, str] = {}
        self._autosaved: set[str] = set()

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
        network = self._network
        # The page does not tell of a link's ping, nor of a beacon that it sends as it closes.
        told = (
            e for e in network.counted[self._start :] if not e.is_beacon or network.sending_of(e)
        )
        return [exchange for exchange in told if exchange not in self.polls]

    def _recent(self) -> list[_Sent]:
        return [self._of(exchange) for exchange in self.recent()]

    def times(self) -> list[float]:
        """When each request started and ended."""
        return [time for e in self.recent() for time in (e.started, e.ended) if time]

    def progress(self) -> int:
        """How many requests have ended that were no round of a poll.

        A request that is like an earlier one is another round if a timer has sent anything since,
        or if it only reads the same thing again. But a batch may pause between its writes, so each
        new write counts that an action has led to without loading a page.
        """
        network, recent = self._network, self._recent()
        may_be_batch = network.has_acted and not any(sent.exchange.navigates for sent in recent)
        rounds, progress, timers = dict[str, int](), 0, 0
        for sent in recent:
            sending, is_new = network.sending_of(sent.exchange), sent.content not in rounds
            timers += bool(sending and sending.timer)
            is_unbroken = rounds.get(sent.content, rounds.get(sent.signature, timers)) == timers
            if sending and not sent.is_read:
                is_progress = is_unbroken or (is_new and may_be_batch)
            else:
                is_progress = is_unbroken and is_new
            progress += bool(sent.exchange.ended) and is_progress
            rounds[sent.content] = rounds[sent.signature] = timers
        return progress

    def _reported(self) -> list[Exchange]:
        """The requests that a tool's result may speak of.

        A long poll's last request is always open. One that was merely slow has its answer.
        """
        requests = [exchange for exchange in self._network.counted if not exchange.is_beacon]
        last = {exchange.kind: exchange for exchange in requests}
        return [
            e
            for e in requests
            if not self.polls.is_suspect(e) or (e is last[e.kind] and (e.status or e.broke))
        ]

    def failures(self) -> list[Exchange]:
        return [exchange for exchange in self._reported() if exchange.failed]

    def accepted_writes(self) -> int:
        """How many requests that change something the site has accepted so far."""
        writes = (e for e in self._reported() if e.method not in READS)
        return sum(0 < (exchange.status or 0) < 400 for exchange in writes)

    def _listed(self) -> list[_Listed]:
        """A request that follows itself is listed once, and of an autosave only the last draft."""
        drafts: dict[str, Exchange] = {}
        listed: dict[Exchange, _Listed] = {}
        last: dict[tuple[str, str, int], _Sent] = {}
        recent = self._recent()
        self._autosaved.update(filter(None, map(self._autosaves, recent)))
        for sent in recent:
            exchange, entry = sent.exchange, _Listed(sent)
            key = (exchange.method, sent.content, 0 if sent.is_read else exchange.action)
            earlier = last.get(key)
            if earlier and earlier.exchange in listed and self._follows(earlier, sent):
                before = listed.pop(earlier.exchange)
                entry = _Listed(sent, before.times + 1, self._how(before, exchange))
            last[key] = sent
            if (stored := sent.replaces) and stored in self._autosaved:
                if (draft := drafts.get(stored)) and not draft.failed:
                    listed.pop(draft, None)
                drafts[stored], entry = exchange, _Listed(sent)
            if not sent.is_read or (exchange.failed and sent.content not in self._failed_reads):
                listed[exchange] = entry
        return sorted(listed.values(), key=lambda entry: _order(entry.sent))

    def _autosaves(self, sent: _Sent) -> str | None:
        """What a PUT stores, if typing or a timer sent it. Their count depends on the pace."""
        sending = self._network.sending_of(sent.exchange)
        is_unasked = sending and (sending.timer or sending.is_typed)
        return sent.replaces if is_unasked or not self._network.has_whole_traffic else None

    def _follows(self, earlier: _Sent, sent: _Sent) -> bool:
        """Whether it repeats an earlier request, whose content is the same but for the time."""
        first, exchange = earlier.exchange, sent.exchange
        if sent.is_read:
            return True
        if self._network.has_whole_traffic:
            if self._is_from_another_timer(first, exchange) and earlier.ids == sent.ids:
                return True
            if self._effect(_Listed(earlier)) != self._effect(_Listed(sent)):
                return False
        is_later = exchange.started - first.started > self._timeouts.double_submit
        return is_later or (first.answered or first.ended or inf) <= exchange.started

    def _is_from_another_timer(self, earlier: Exchange, exchange: Exchange) -> bool:
        first, sending = map(self._network.sending_of, (earlier, exchange))
        return bool(first and sending and sending.timer not in (0, first.timer))

    def _how(self, before: _Listed, exchange: Exchange) -> Sent:
        earlier, sending = before.sent.exchange, self._network.sending_of(exchange)
        if not (sending and self._is_from_another_timer(earlier, exchange)):
            return before.how
        # 202 or 404 and then 200 is news of a job. A refusal is not, nor is a retry that worked.
        has_new_status = exchange.status not in (None, earlier.status)
        is_news = has_new_status or sending.id in self._network.sendings.news
        has_failed = exchange.failed or earlier.broke or (earlier.status or 0) >= 500
        is_done = before.how == "until done" or (is_news and sending.may_poll and not has_failed)
        return "until done" if is_done else "from a timer"

    def _effect(self, entry: _Listed) -> Effect:
        sent, network = entry.sent, self._network
        exchange = sent.exchange
        subject = f"{exchange.method} {sent.path} → {_answer(exchange)}"
        if sent.is_read or not network.has_whole_traffic:
            return Effect("request", subject, sent.fields)
        effect = Effect("request", subject, sent.fields | network.attachments(exchange), entry.how)
        return counted(effect, entry.times)

    def effects(self) -> list[Effect]:
        """Writes that were sent at once are counted just as if they had followed one another."""
        entries = self._listed()
        if not self._network.has_whole_traffic:
            return [*map(self._effect, entries)]
        merged: dict[tuple[int, object], _Listed] = {}
        contents = Counter(entry.sent.content for entry in entries)
        for entry in entries:
            sent = entry.sent
            is_alone = contents[sent.content] == 1
            key = sent.exchange.action, id(sent) if is_alone else self._effect(_Listed(sent)).line
            if (first := merged.setdefault(key, entry)) is not entry:
                first.times += entry.times
                first.how = entry.how if first.how == "counted" else first.how
        writes = (self._network.sending_of(e) for e in self.recent() if e.method not in READS)
        at_first = min((sending.answered_before for sending in writes if sending), default=0)
        return [self._in_its_chain(entry, at_first) for entry in merged.values()]

    def _in_its_chain(self, entry: _Listed, answered_at_first: int = 0) -> Effect:
        effect, sending = self._effect(entry), self._network.sending_of(entry.sent.exchange)
        # A write that is sent several times has no one place.
        if not (sending and entry.times == 1 and self._network.has_whole_traffic):
            return effect
        answers = max(sending.order - 1, sending.answered_before - answered_at_first)
        return replace(ordered(effect, sending.order), follows_answers=answers)

    def repeats(self) -> list[Effect]:
        """The PUTs that only stored again what the server had at the last checkpoint."""
        if not self._stored:
            return []
        listed = self._listed()
        writes = (sent for sent in self._recent() if not sent.is_read)
        puts = takewhile(
            lambda sent: sent.replaces in self._autosaved and not sent.exchange.failed, writes
        )
        same = {sent.exchange for sent in puts if sent.content in self._stored.values()}
        return [self._in_its_chain(e) for e in listed if e.sent.exchange in same]

    def commit(self, left_out: Collection[Effect]) -> None:
        listed = self._listed()
        kept = (entry for entry in listed if self._in_its_chain(entry) not in left_out)
        self._committed += (entry.sent.exchange for entry in kept)
        for sent in self._recent():
            if sent.replaces and not sent.exchange.failed:
                self._stored[sent.replaces] = sent.content
            elif not sent.is_read:
                # Any other write may have changed or deleted what a PUT stored.
                self._stored.clear()
        # A picture that is missing is asked for again or not, as the cache decides.
        self._failed_reads.update(e.sent.content for e in listed if e.sent.is_read)
        self._start = len(self._network.counted)
        self._sent = {e: sent for e, sent in self._sent.items() if not e.ended}

    def take_requests(self) -> list[PageRequest]:
        """Those of the checkpoints since this was last asked, as the outcome lists them."""
        committed, self._committed = self._committed, []
        return self._network.records_of(e for e in committed if e.status or e.broke)


def _order(sent: _Sent) -> tuple[object, ...]:
    exchange = sent.exchange
    return exchange.action, exchange.navigates, sent.outline, sent.content


def _answer(exchange: Exchange) -> str:
    if exchange.status:
        return str(exchange.status)
    return "failed" if exchange.broke else CANCELLED if exchange.cancelled else "no answer"
