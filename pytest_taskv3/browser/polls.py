"""Which requests go on by themselves, and so are no answer to an action."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from pytest_taskv3.browser.network import Exchange, Network
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.timeouts import Timeouts


class Polls:
    """A poll is a request that is still held open or repeated when a wait runs out, or one that
    is sent by a timer too slow to be waited for.

    A tool's wait is short, so it only makes a request a suspect, which tools stop waiting for.
    The wait for rest decides, and what it finds is neither waited for nor compared.
    """

    def __init__(
        self, network: Network, timeouts: Timeouts, signature: Callable[[Exchange], str]
    ) -> None:
        self._network, self._timeouts, self._signature = network, timeouts, signature
        self.known: set[str] = set()
        """The signatures of the polls, which the cassette keeps."""
        self.suspected: set[str] = set()
        """The kinds of request that outlasted a tool's wait."""
        self._endless: set[str] = set()
        self._told: list[list[Any]] = []
        self._from_slow_timers: set[Exchange] = set()
        self._noted = 0

    def __contains__(self, exchange: Exchange) -> bool:
        if exchange.navigates:
            return False
        return exchange in self._from_slow_timers or self._is_among(exchange, self.known)

    def is_suspect(self, exchange: Exchange) -> bool:
        return exchange.kind in self.suspected and not exchange.navigates

    def is_endless(self, exchange: Exchange) -> bool:
        """Whether it is not waited for. A stream that never ends is no poll, and is compared."""
        return exchange in self or self._is_among(exchange, self._endless)

    def _is_among(self, exchange: Exchange, signatures: set[str]) -> bool:
        # A signature starts with the kind, and takes reading the body.
        may_be = any(signature.startswith(exchange.kind) for signature in signatures)
        return may_be and self._signature(exchange) in signatures

    def suspect(self, *, out_of_time: bool) -> None:
        """A tool's wait has ended, perhaps only because its requests had had their time."""
        now, network = monotonic(), self._network
        open_now = network.under_way()
        overdue = [e for e in open_now if e.started < e.awaited_until <= now]
        watched = [e for e in network.since_action if e.started < e.awaited_until and out_of_time]
        self.suspected |= self._going_on(overdue, watched, lambda exchange: exchange.kind)

    def learn(self, recent: list[Exchange], awaited: Iterable[Exchange]) -> None:
        """The page has had its time to rest, and the `awaited` requests still keep it from that."""
        self._endless.update(map(self._signature, awaited))
        self.known |= self._going_on(recent, recent, self._signature)

    def _going_on(
        self, held: list[Exchange], repeated: list[Exchange], name: Callable[[Exchange], str]
    ) -> set[str]:
        """The names of those of `held` that have no answer, and of `repeated` that still repeat."""
        found = {name(e) for e in held if e.status is None and not (e.ended or e.navigates)}
        starts = defaultdict(list)
        for exchange in repeated:
            if not exchange.navigates:
                starts[name(exchange), exchange.action].append(exchange.started)
        now, at_once = monotonic(), self._timeouts.double_submit
        for (key, _), times in starts.items():
            span = times[-1] - times[0]
            if span > at_once and now - times[-1] < 2 * span / (len(times) - 1) + at_once:
                found.add(key)
        return found

    def note_slow_timers(self, told: Iterable[list[Any]], checkpoint: int) -> None:
        """Takes the method, URL and body of each request that the page says a slow timer sent.

        Only these very requests are polls. The same one counts when the page loads, since a quick
        run would never see the timer fire. `checkpoint` counts the requests before the last one.
        """
        self._told += told
        counted = self._network.counted
        # One may have been sent between the last reading and its checkpoint.
        start, self._noted = min(checkpoint, self._noted), len(counted)
        for exchange in reversed(counted[start:]) if self._told else ():
            request = exchange.request
            for poll in () if exchange in self._from_slow_timers else self._told:
                method, url, body = poll
                is_it = (method, url.partition("#")[0]) == (request.method, request.url)
                if is_it and (body is None or body.encode() == request.post_data_buffer):
                    self._from_slow_timers.add(exchange)
                    self._told.remove(poll)
                    break
