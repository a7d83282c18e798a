from __future__ import annotations

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Fact
from pytest_taskv3.loop.guard import Guard
from pytest_taskv3.loop.sensor import read_of

_MOST_DIGESTS = 512
_SIGHTINGS = 3


class StateRevisit(Guard):
    """Notes a run that keeps coming back to a page, however long the way round."""

    def start(self, run: LoopContext) -> None:
        self._novelties = 0
        self._seen: dict[str, tuple[int, int]] = {}
        """For each digest: how often it was seen, and `_novelties` when it last was."""
        self._fired = False

    async def observe(self, fact: Fact, run: LoopContext) -> None:
        if not isinstance(fact, Called) or not (read := read_of(fact.call, fact.result)):
            return
        sightings, novelties_then = self._seen.get(read.digest, (0, 0))
        if not sightings:
            self._novelties += 1
            if len(self._seen) >= _MOST_DIGESTS:
                return
        sightings += 1
        self._seen[read.digest] = sightings, self._novelties
        run.peak("peak_sightings", sightings)
        if sightings >= _SIGHTINGS and novelties_then == self._novelties and not self._fired:
            self._fired = True
            await run.record(self.name, "shadow")
