"""Masks what an upgrade stores as format 2 masks it, while the old cassette is being followed.

The browser goes on masking as release 0.1 did, since that is what the old cassette expects.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pytest_taskv3.cassette.model import TASK, Event
from pytest_taskv3.loop.conversation import Reply, map_reply
from pytest_taskv3.loop.outcome import LoopOutcome, PageRequest
from pytest_taskv3.page.state import Effect
from pytest_taskv3.replay.player import Answer
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.support.jsondata import map_values

_SCHEMAS = ("output", "tools")


class RemaskingSite:
    """A site whose readings are masked in full."""

    def __init__(self, site: Site) -> None:
        self._site, self._secrets = site, site.session.secrets

    def __getattr__(self, name: str) -> Any:
        return getattr(self._site, name)

    async def read(self) -> Any:
        return self._masked(await self._site.read())

    async def rest(self, handles: Sequence[str]) -> Any:
        return self._masked(await self._site.rest(handles))

    async def delivered(self) -> Any:
        return self._masked(await self._site.delivered())

    async def findings(self) -> Any:
        return self._masked(await self._site.findings())

    def locate(self, handle: str) -> Any:
        return self._masked(self._site.locate(handle))

    async def finish(self, outcome: LoopOutcome) -> LoopOutcome:
        outcome = await self._site.finish(outcome)
        return replace(outcome, requests=list(self._masked(tuple(outcome.requests))))

    def event(self, event: Event, is_own_tool: bool) -> Event:
        facts = event.facts
        with self._in_full():
            if event.kind == TASK or is_own_tool:
                given = {key: item for key, item in facts.items() if key not in _SCHEMAS}
                facts = facts | self._secrets.mask_given(given)
            return replace(event, facts=self._secrets.mask_data(facts))

    def answer(self, answer: Answer) -> Answer:
        if not isinstance(answer, Reply):
            return replace(answer, message=answer.message.partition(":")[0])
        with self._in_full():
            return map_reply(map_reply(answer, self._secrets.mask_reply), self._secrets.mask_found)

    def _masked(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._masked, value))
        if is_dataclass(value) and not isinstance(value, type):
            parts = {part.name: self._masked(getattr(value, part.name)) for part in fields(value)}
            if isinstance(value, Effect | PageRequest):
                with self._in_full():
                    parts["fields"] = self._secrets.mask_fields(value.fields)
            return replace(value, **parts)
        with self._in_full():
            return map_values(value, self._secrets.mask)

    @contextmanager
    def _in_full(self) -> Iterator[None]:
        self._secrets.as_format1 = False
        try:
            yield
        finally:
            self._secrets.as_format1 = True
