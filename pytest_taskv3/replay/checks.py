"""Which evidence a replay compares with its recording."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.page.changes import Equality
from pytest_taskv3.page.state import Checkpoint, Effect

_CHECK_OF = {"socket": "sockets", "chart": "charts", "layout": "layout"}


def evidence_in(events: Iterable[Event]) -> list[Effect]:
    """What the checkpoints of these events hold that comes of an optional check."""
    checkpoints = (event.checkpoint for event in events if event.checkpoint)
    found = (effect for one in checkpoints for effect in (*one.effects, *one.findings))
    return [effect for effect in found if effect.kind in (*_CHECK_OF, "console", "download")]


class Checks:
    def __init__(self, recorded: Cassette, enabled: Collection[str]) -> None:
        self._enabled = enabled
        self._logged = [e.subject for e in evidence_in(recorded.events) if e.kind == "console"]

    def as_compared(self, live: Checkpoint, recorded: Checkpoint, equality: Equality) -> Checkpoint:
        """`live`, with the recorded evidence standing in for that of each check that is off.

        When a script logs an error often depends on timing, so only one counts that the recording
        has nowhere.
        """

        def is_off(effect: Effect) -> bool:
            return effect.kind in _CHECK_OF and _CHECK_OF[effect.kind] not in self._enabled

        def is_known(effect: Effect) -> bool:
            same = (equality.same(old, effect.subject, "console") for old in self._logged)
            return effect.kind == "console" and any(same)

        effects = [effect for effect in live.effects if not is_known(effect)]
        if "downloads" not in self._enabled:
            effects = [_with_recorded_content(effect, recorded, equality) for effect in effects]
        effects += (e for e in recorded.effects if is_off(e) or e.kind == "console")
        findings = [e for e in live.findings if not is_off(e)]
        findings += filter(is_off, recorded.findings)
        return replace(live, effects=tuple(effects), findings=tuple(findings))


def _with_recorded_content(effect: Effect, recorded: Checkpoint, equality: Equality) -> Effect:
    if effect.kind != "download" or effect.fields:
        return effect
    for old in recorded.effects:
        has_content = old.kind == "download" and not old.fields.keys() & {"failed", "empty"}
        if has_content and equality.same(old.subject, effect.subject, "download"):
            return old
    return effect
